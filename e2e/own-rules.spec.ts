// A search with a heading, as a student would bring it: pasted, linked, embedded, and watched as a file.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { App, test as base, expect, PAGE_FILE } from "./app.ts";

const YARD = "terrain\n11111\n1#S#1\n11111\n1111G\n";
/** A turn costs half a move. */
const HEADINGS = "2 3 0 N\n2 3 0.5 E\n2 3 0.5 W\n1 3 1 N\n2 3 1 S\n3 3 2 S\n2 3 2.5 E\n";

const box = (app) => app.page.getByRole("textbox", { name: "Route or log" });
const ownRules = (app) => app.page.getByRole("checkbox", { name: "My own rules" });
const diagnosis = (app) => app.page.getByRole("status", { name: "Diagnosis" });
const SERVER = PAGE_FILE.replace("index.html", "mazescope-web.js");

const test = base.extend({
  /** Starts the real server in a folder of the test's own, and gives its address. */
  serve: async ({ errors: _, page }, use, { outputDir }) => {
    const servers = [];
    mkdirSync(outputDir, { recursive: true });
    writeFileSync(`${outputDir}/yard.txt`, YARD);
    await use(async (...options) => {
      servers.push(spawn("node", [SERVER, ...options, "--port", "0"], { cwd: outputDir }));
      return String(await once(servers.at(-1).stdout, "data")).match(/http\S+/)[0];
    });
    await page.close();
    for (const server of servers) server.kill();
  },
});

test("a log with a heading is offered its own rules, and plays under them", async ({ app, stranger }) => {
  await app.load(YARD);
  await app.tab("My program");
  await expect(ownRules(app)).toHaveCount(0);
  await box(app).fill(`Searching\nrow col cost dir\n${HEADINGS}`);
  await expect(app.panel).toContainText("This plays it, and judges nothing");
  await ownRules(app).check();
  await expect(diagnosis(app)).toContainText("Nothing is judged");
  await expect(app.panel).toContainText(
    "7 steps, and 1 of its steps takes a state again. 1 other line is skipped",
  );
  await app.slider.fill("2");
  await expect(app.sentence).toContainText(/Line 4 takes row.2, column.3, with dir E and cost 0.5\.$/);
  await app.tab("Search");
  await expect(app.panel).toContainText("next lines (it gives no frontier)");
  await expect(app.page.getByRole("list", { name: "Frontier" }).getByRole("listitem").first()).toContainText(
    "W · 0.5",
  );
  await app.page.getByRole("list", { name: "Frontier" }).getByRole("listitem").first().click();
  await expect(app.panel).toContainText(/taken by 2 of its 5 lines.*dir E, cost 2.5, again/);
  await expect(app.panel).not.toContainText("Parent");
  await expect(app.page.getByRole("table", { name: "Steps" })).toContainText(/StepTakendirg1\(2,.3\)N0/);
  expect(await app.copied(() => app.click("Copy the table"))).toContain(
    "step,row,column,dir,g\n1,2,3,N,0\n2,2,3,E,0.5\n",
  );

  await expect((await stranger(await app.link())).sentence).toContainText("with dir E");
  await app.tab("My program");
  await app.click("Compare with ours");
  await expect(app.panel).not.toContainText("could");
  await app.page.reload();
  await app.tab("My program");
  await expect(ownRules(app)).toBeChecked();
});

test("where two readings fit a short log, the page asks", async ({ app }) => {
  await app.load("terrain\nS11\n111\n11G");
  await app.tab("My program");
  await box(app).fill("1 1 0\n2 1 1");
  await app.click("Column, row, from 1");
  await expect(app.panel).not.toContainText("Two readings");
  await app.slider.fill("2");
  await expect(app.sentence).toContainText(/row.1, column.2/);
});

test("the element plays a log that has its own rules", async ({ blank: { page } }) => {
  await page.setContent(`<!doctype html><maze-scope step="2">${YARD}</maze-scope>`);
  await page.addScriptTag({ type: "module", path: PAGE_FILE.replace("index.html", "element.js") });
  const app = new App(page.locator("maze-scope"));
  const setLog = (log) => app.page.evaluate((element, log) => Object.assign(element, { log }), log);
  await setLog(HEADINGS);
  await expect(app.sentence).toContainText("with E and cost 0.5");
  await setLog("2 3 0\n4 5 1");
  await expect(app.sentence).toContainText("no move from an earlier line");
  await app.page.evaluate((element) => element.setAttribute("own-rules", ""));
  await expect(app.sentence).toContainText("with cost 1. The log ends here.");
});

test("a watched log plays whenever it is written, with the settings kept", async ({ blank: app, serve }, {
  outputDir,
}) => {
  const log = `${outputDir}/search.log`;
  await app.visit(await serve("yard.txt", "--watch", "search.log"));
  await expect(app.result).toHaveText("cost 4");
  await expect(app.page.getByText("Waiting for search.log").first()).toBeAttached();
  writeFileSync(log, HEADINGS);
  await expect(app.select("Algorithm")).toHaveValue("log");
  await app.tab("My program");
  await ownRules(app).check();

  writeFileSync(log, "");
  await expect(box(app)).toHaveValue("");
  writeFileSync(log, "2 3 N\n4 5 E\n");
  await expect(app.panel).toContainText("Your log has 2 steps. It has no costs.");
  await app.click("Compare with ours");
  writeFileSync(`${log}.new`, "2 3 N\n4 5 E\n4 5 S\n");
  renameSync(`${log}.new`, log);
  await expect(app.panel).toContainText("Your log has 3 steps");

  await app.page.reload();
  writeFileSync(`${outputDir}/yard.txt`, YARD.replace("1G", "G1"));
  await expect(app.result).toHaveText("cost 3");
  await expect(app.panel).toContainText("Your log has 3 steps");
  await expect(app.select("Against")).toBeVisible();
});

test("the server gives two files to its own page, and nothing else to anyone", async ({ serve }, {
  outputDir,
}) => {
  const address = await serve("yard.txt");
  const status = async (path, headers) =>
    (await once(get(address, { path, headers }), "response"))[0].resume().statusCode;
  const own = { "sec-fetch-site": "same-origin" };
  expect(await status("/files/maze", own)).toBe(200);
  for (const headers of [
    {},
    { "sec-fetch-site": "same-site" },
    { ...own, origin: "null" },
    { ...own, host: "other.test" },
  ])
    for (const path of ["/files/maze", "/files/stamps"]) expect(await status(path, headers)).toBe(403);
  for (const path of ["/files/log", "/yard.txt", "/files/../yard.txt", "/element.js"])
    expect(await status(path, own)).toBe(404);

  const plain = readFileSync(PAGE_FILE, "utf8");
  expect(plain).not.toContain("connect-src");
  expect(await (await fetch(await serve())).text()).toBe(plain);
  for (const options of [["missing.txt"], ["--watch", "."], ["yard.txt", "yard.txt"]])
    expect(spawnSync("node", [SERVER, ...options], { cwd: outputDir, timeout: 20_000 }).status).toBe(2);
});
