// <maze-scope> in somebody else's page.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { App, expect, test } from "./app.ts";

const SCRIPT = readFileSync(new URL("../dist/element.js", import.meta.url), "utf8");

// Each penguin walks straight to the heart, at 5 s a step.
const NEAR = ".H.\n1 1\n1 3";
const FAR = "..H..\n1 1\n1 5";
const OPEN = `${"S".padEnd(40, ".")}\n${`${".".repeat(39)}#\n`.repeat(30)}${"G".padStart(40, ".")}`;

/** Gives an App for each element. */
async function visit(page, html) {
  await page.setContent(`<!doctype html>${html}`);
  await page.addScriptTag({ type: "module", content: SCRIPT });
  return (await page.locator("maze-scope").all()).map((element) => new App(element));
}

const set = (app, name, value) =>
  app.page.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);

test("two elements edit, play and are removed apart from each other", async ({ blank: { page } }) => {
  const [first, second] = await visit(
    page,
    `<maze-scope step="0" editable>${FAR}</maze-scope><maze-scope step="0">${FAR}</maze-scope>`,
  );
  await page.evaluate("heard = []; addEventListener('keydown', ({ key }) => heard.push(key))");
  await first.click("Step forward", "Step back");
  await page.keyboard.press("ArrowRight");
  await expect(first.slider).toHaveValue("1");
  await expect(second.slider).toHaveValue("0");
  expect(await page.evaluate("heard")).toEqual([]);

  await page.mouse.click(...(await first.mapping(1, 5))([1.5, 0.5]));
  await expect(first.result).toHaveText(/no route/i);
  await expect(second.result).toHaveText("10 s");
  await expect(second.button("Board")).toHaveCount(0);
  await first.click("Undo");
  await expect(first.result).toHaveText("10 s");
  await first.click("Redo");
  await expect(first.slider).not.toHaveValue("0");
  await first.page.evaluate((element) => document.body.prepend(element));
  await expect(first.slider, "a move starts the viewer anew").toHaveValue("0");
  await expect(first.result, "a move keeps the edits").toHaveText(/no route/i);
  await first.click("Undo");
  await expect(first.result).toHaveText("10 s");

  await first.page.evaluate((element) => element.remove());
  const remaining = new App(page.locator("maze-scope"));
  await remaining.click("Play");
  await expect(remaining.page.getByRole("timer")).toHaveText("10 s");
});

test("it follows its text and attributes, and names the line of a fault", async ({ blank: { page } }) => {
  const [app] = await visit(page, "<maze-scope>\n    .H.\n    1 1\n    1 9\n  </maze-scope>");
  await expect(app.alert).toContainText("Line 3");
  await app.page.evaluate((element, text) => element.replaceChildren(text), FAR);
  await expect(app.result).toHaveText("10 s");
  await set(app, "step", "1");
  await set(app, "algorithm", "astar");
  await expect(app.page.getByText("A* as Gurin")).toBeVisible();
  await expect(app.slider).toHaveValue("1");
  await set(app, "editable", "");
  await expect(app.button("Board")).toBeVisible();
  await set(app, "algorithm", "magic");
  await expect(app.alert).toContainText('"magic" is not one of');
});

test("it waits for text that is parsed after it is upgraded", async ({ blank: { page } }) => {
  await visit(page, "");
  await page.waitForFunction("customElements.get('maze-scope')");
  await page.evaluate("document.open(); document.write('<maze-scope>\\n  +---+---+---+\\n')");
  await page.evaluate(
    "document.write('  | S       G |\\n  +---+---+---+\\n</maze-scope>'); document.close()",
  );
  await expect(new App(page).result).toHaveText(/^2 /);
});

test("it plays only while in view", async ({ blank, page }) => {
  await blank.allowMotion();
  const [above, below] = await visit(
    page,
    `<maze-scope>${OPEN}</maze-scope><p style="height: 200vh"></p><maze-scope>${OPEN}</maze-scope>`,
  );
  await expect(above.slider).not.toHaveValue("0");
  await expect(below.slider).toHaveValue("0");
  await below.page.scrollIntoViewIfNeeded();
  await expect(below.slider).not.toHaveValue("0");
  const rested = await above.slider.inputValue();
  const playing = await below.slider.inputValue();
  await expect(below.slider).not.toHaveValue(playing);
  await expect(above.slider).toHaveValue(rested);
});

test("a removed element frees its memory, and works again when it is put back", async ({
  blank: { page },
}) => {
  await page.evaluate(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      globalThis.memory = (made.instance ?? made).exports.memory;
      return made;
    };
  });
  const row = `${".".repeat(499)}#\n`;
  const [app] = await visit(page, `<maze-scope step="1">SG${row.slice(2)}${row.repeat(499)}</maze-scope>`);
  const sizes = [];
  for (let round = 0; round < 8; round++) {
    await expect(app.result).toHaveText(/^1 /);
    await expect(app.slider).toHaveValue("1");
    expect(page.workers()).toHaveLength(1);
    sizes.push(await page.evaluate("memory.buffer.byteLength"));
    await page.evaluate("element = document.querySelector('maze-scope'); element.remove()");
    await expect.poll(() => page.workers().length).toBe(0);
    await page.evaluate("document.body.append(element)");
  }
  expect(sizes.at(-1)).toBe(sizes[4]);
});

test("styles pass neither in nor out, and the layout follows its own width", async ({ blank: { page } }) => {
  const [narrow, wide] = await visit(
    page,
    `<style>* { letter-spacing: 5px; --ink: red } button { display: none }</style>
    <maze-scope style="width: 360px; height: 400px">${NEAR}</maze-scope><maze-scope>${NEAR}</maze-scope>`,
  );
  await expect(wide.page.getByText("at each step")).toBeVisible();
  await expect(narrow.button("Step forward")).toBeVisible();
  await expect(narrow.page.getByText("at each step")).toBeHidden();
  await expect(narrow.sentence).toHaveCSS("letter-spacing", "normal");
  await expect(narrow.sentence).not.toHaveCSS("color", "rgb(255, 0, 0)");
  await expect(narrow.board).toHaveCSS("touch-action", "pan-x pan-y");
  await expect(narrow.page.locator(".app")).toHaveCSS("height", "400px");
  await expect(page.locator("body")).toHaveCSS("margin", "8px");
  await expect(page.getByRole("main")).toHaveCount(0);
});

test("it can be imported twice, and in Node", async ({ blank: { page } }) => {
  const [app] = await visit(page, `<maze-scope>${NEAR}</maze-scope>`);
  await page.addScriptTag({ type: "module", content: SCRIPT });
  await expect(app.result).toHaveText("5 s");
  const program = "await import('mazescope/element'); console.log('imported')";
  expect(String(execFileSync("node", ["--input-type=module", "-e", program]))).toBe("imported\n");
});

test("it plays a log that is set before or after it is defined", async ({ blank: { page } }) => {
  await page.setContent(`<!doctype html><maze-scope step="2">${FAR}</maze-scope>`);
  const app = new App(page.locator("maze-scope"));
  const setLog = (log) => app.page.evaluate((element, log) => Object.assign(element, { log }), log);
  await setLog("1 1 1 5 0\n1 2 1 4 5\n1 3 1 3 10");
  await page.addScriptTag({ type: "module", content: SCRIPT });
  await expect(app.sentence).toContainText("Line 2 takes Gurin (1, 2)");
  await setLog("1 1 1 5 0\n1 2 1 4 4");
  await expect(app.sentence).toContainText("too low");
  await setLog("");
  await expect(app.sentence).toContainText("Took");
});

test("it keeps the keys that it handles, and gives all back once it is out of view", async ({
  blank: { page },
}) => {
  const [app] = await visit(
    page,
    `<maze-scope step="0" editable>${FAR}</maze-scope><p style="height: 900vh"></p>`,
  );
  await page.evaluate(
    "heard = []; for (const name of ['keydown', 'keyup']) addEventListener(name, ({ key }) => heard.push(key))",
  );
  await app.click("Step forward");
  for (const key of ["2", "+", "x"]) await page.keyboard.press(key);
  expect(await page.evaluate("heard")).toEqual(["x", "x"]);

  await page.evaluate("scrollTo(0, 2000)");
  await expect(app.button("Step forward")).not.toBeFocused();
  await page.keyboard.press("End");
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(2000);
  await expect(app.slider).toHaveValue("1");
});

test("a finger scrolls past an editable one, until a drawing tool is chosen", async ({ blank: { page } }) => {
  const [app] = await visit(
    page,
    `<maze-scope step="1" editable style="width: 600px">${FAR}</maze-scope><p style="height: 900vh"></p>`,
  );
  await expect(app.page.getByText("pair just taken")).toBeVisible();
  await expect(app.page.getByText(/^Step 1/)).toBeVisible();
  const [x, y] = (await app.mapping(1, 5))([1.5, 0.5]);
  const input = await page.context().newCDPSession(page);
  await input.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  for (const [type, up] of [
    ["touchStart", 0],
    ["touchMove", 40],
    ["touchMove", 80],
    ["touchMove", 120],
  ])
    await input.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: y - up }] });
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
  await expect(app.result).toHaveText("10 s");
  await app.click("Web");
  await expect(app.board).toHaveCSS("touch-action", "none");
  await app.tool("Look");
  await expect(app.board).toHaveCSS("touch-action", "pan-x pan-y");
});

test("moved into another document, it keeps its styles and its keys", async ({ blank: { page } }) => {
  await visit(page, `<maze-scope step="0">${FAR}</maze-scope><iframe width="800" height="700"></iframe>`);
  await expect(new App(page).result).toHaveText("10 s");
  await page.evaluate("frames[0].document.body.append(document.querySelector('maze-scope'))");
  const app = new App(page.frameLocator("iframe"));
  await expect(app.page.locator("maze-scope")).toHaveCSS("height", "560px");
  await app.click("Step forward");
  await page.keyboard.press("ArrowRight");
  await expect(app.slider).toHaveValue("2");
});
