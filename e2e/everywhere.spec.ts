import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import puppeteer from "puppeteer-core";
import { onPath } from "../scripts/browser.ts";
import { App, expect, PAGE_FILE, PAGE_URL, test as withApp } from "./app.ts";

/** A static host: the page lies under a sub-path, and any other path is `blog`. */
const test = withApp.extend({
  host: async ({ errors: _ }, use) => {
    const host = { asked: [], blog: "" };
    const server = createServer((request, response) => {
      host.asked.push(request.url);
      response.setHeader("Content-Type", "text/html");
      response.end(request.url.startsWith("/course/week-3/") ? readFileSync(PAGE_FILE) : host.blog);
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    host.origin = `http://127.0.0.1:${server.address().port}`;
    await use(host);
    server.closeAllConnections();
    server.close();
  },
});

test("under a sub-path it asks for nothing but itself, and its policy allows nothing else", async ({
  blank,
  host,
  errors,
}) => {
  const app = await blank.open(`${host.origin}/course/week-3/`);
  await app.example("Loops");
  await app.tab("Search");
  await expect(app.panel.locator("tbody tr").last()).toContainText("69 moves");
  expect(await app.link()).toContain("/course/week-3/#v3.");
  expect(
    await app.page.evaluate(() =>
      fetch("/data").then(
        () => "fetched",
        () => "refused",
      ),
    ),
  ).toBe("refused");
  expect(host.asked).toEqual(["/course/week-3/"]);
  expect(errors.splice(0).join()).toContain("Content Security Policy");
  expect(readFileSync(PAGE_FILE, "utf8").match(/Content-Security-Policy" content="(.*?)"/)[1]).not.toMatch(
    /'unsafe-|\*/,
  );
});

test("the embed code gives a compact player that names its algorithm and leaves storage alone", async ({
  blank,
  host,
  browser,
}) => {
  const app = await blank.open(`${host.origin}/course/week-3/`);
  await app.algorithm("astar");
  host.blog = await app.copied(() => app.share("Copy embed code"));
  const reader = await browser.newPage();
  await reader.goto(`${host.origin}/blog`);
  const player = new App(reader.frameLocator("iframe"));
  await expect(player.result).toHaveText("140 s");
  await expect(player.page.getByText("A* as ").first()).toBeVisible();
  await player.toEnd();
  await expect(player.page.getByRole("timer")).toHaveText("140 s");
  await expect(player.button("Mazes")).toHaveCount(0);
  const stored = async () => [
    (await indexedDB.databases()).length,
    localStorage.length,
    sessionStorage.length,
  ];
  expect(await reader.evaluate(stored)).toEqual([0, 0, 0]);
  await reader.close();
});

test("where workers are forbidden, the long work still gets done", async ({ blank }) => {
  await blank.page.addInitScript(() => delete globalThis.Worker);
  const app = await blank.open();
  await expect(app.panel.getByRole("button")).toHaveText([/35 s/, /140 s/, /No route/, /40 s/, /99 s/]);
});

test("Firefox plays, edits, works in the background and saves", async () => {
  const executablePath = onPath(["firefox-esr", "firefox"]);
  test.skip(!executablePath, "Firefox is not installed");
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
  try {
    const page = await firefox.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1440, height: 900 });
    const read = (selector, property = "textContent") =>
      page.evaluate((selector, property) => document.querySelector(selector)?.[property], selector, property);
    const picture = () => page.evaluate(() => document.querySelector("canvas.maze").toDataURL());

    await page.goto(PAGE_URL);
    await expect.poll(() => read("output")).toBe("140 s");
    const first = await picture();
    await expect.poll(picture).not.toBe(first);
    await page.click(".tab-text");
    await expect.poll(() => read(".cases")).toContain("99 s");
    const before = await read("textarea", "value");
    const { x, y, width, height } = await (await page.$("canvas.maze")).boundingBox();
    await page.mouse.click(x + width * 0.3, y + height * 0.5);
    await expect.poll(() => read("textarea", "value")).not.toBe(before);
    const edited = await read("textarea", "value");
    await page.click("header button::-p-text(Mazes)");
    await page.locator("[aria-label='My mazes']").click();
    await expect.poll(() => read(".saved")).toContain("Five penguin mazes");
    await page.reload();
    await expect.poll(() => read("textarea", "value")).toBe(edited);
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});
