// The ways to lose work, or one's place, that only a browser shows.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import puppeteer from "puppeteer-core";
import { onPath } from "../scripts/browser.ts";
import { expect, PAGE_FILE, test } from "./app.ts";

const LAND = "1\n.......\n...H...\n.......\n2 1\n2 7\n";
const DRAWING = LAND.replace(".......", "X......");

const cards = (app) => app.dialog.getByRole("list", { name: "Edited mazes" }).getByRole("listitem");
const title = (app, name) => app.page.getByRole("heading", { name, exact: true });

/** Leaves a `DRAWING` of each name in My mazes, and the last on show. */
async function draw(app, ...names) {
  for (const name of names) {
    await app.load(LAND, name);
    await app.drag([3, 7], [0.5, 0.5]);
    await expect(app.text).toHaveValue(DRAWING);
  }
}

test("Firefox with cookies blocked works, and says that it is not saving", async () => {
  const executablePath = onPath(["firefox-esr", "firefox"]);
  test.skip(!executablePath, "Firefox is not installed");
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: 90_000,
    extraPrefsFirefox: { "network.cookie.cookieBehavior": 2 },
  });
  const server = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE_FILE)),
  );
  try {
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    const page = await firefox.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1440, height: 900 });
    const read = (selector) =>
      page.evaluate((selector) => document.querySelector(selector)?.textContent, selector);
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await expect.poll(() => read("output")).toBe("140 s");
    await page.click(".tab-text");
    await page.locator("textarea").fill(".H.\n1 1\n1 3");
    await expect.poll(() => read("output")).toBe("5 s");
    expect(await read("body")).toContain("Not saving");
    expect(errors).toEqual([]);
  } finally {
    server.closeAllConnections();
    server.close();
    await firefox.close();
  }
});

test("the Text panel", async ({ app }) => {
  await test.step("on a file with a warning, a stroke lands on the row that was pressed", async () => {
    const grid = `H...\n${"....\n".repeat(19)}`;
    await app.load(`A title\n\n${grid}20 1\n20 4\n`);
    await expect(app.page.locator(".warnings")).toContainText("A title");
    const at = await app.mapping(20, 4);
    await app.page.mouse.move(...at([0.5, 2.5]));
    await app.page.mouse.down();
    await expect(app.text).toHaveValue(/X/);
    await app.frames();
    await app.page.mouse.move(...at([3.5, 2.5]));
    await app.page.mouse.up();
    await expect(app.text).toHaveValue(`1\nH...\n....\nXXXX\n${"....\n".repeat(17)}20 1\n20 4\n`);
  });
  await test.step("a long right answer is copied whole", async () => {
    await app.load(`+${"-+".repeat(300)}\n|S${" ".repeat(597)}G|\n+${"-+".repeat(300)}\n`);
    await expect(app.panel.locator(".letters")).toHaveText("E".repeat(299));
    expect(await app.copied(() => app.click("Copy the answer"))).toBe("E".repeat(299));
  });
  await test.step("in a scrolled text box, the red mark is on the faulty line", async () => {
    await app.load(`H.\n${"..\n".repeat(79)}1 1\n1 2`);
    await app.text.press("ControlOrMeta+End");
    await app.keys(...Array(4).fill("ArrowUp"), "End", "Backspace", "0");
    await expect(app.alert).toContainText(/line 78\b/i);
    const { top, height, scrolled } = await app.text.evaluate((box) => {
      const { lineHeight, paddingTop } = getComputedStyle(box);
      const first = box.getBoundingClientRect().top + box.clientTop + Number.parseFloat(paddingTop);
      return { top: first - box.scrollTop, height: Number.parseFloat(lineHeight), scrolled: box.scrollTop };
    });
    expect(scrolled).toBeGreaterThan(height);
    const mark = await app.page.locator(".editor mark").boundingBox();
    expect(Math.ceil((mark.y + mark.height / 2 - top) / height)).toBe(78);
  });
});

test("another puzzle, pasted over all the text, opens apart", async ({ app }) => {
  await draw(app, "Mine");
  await app.copied(() => app.page.evaluate(() => navigator.clipboard.writeText("#####\n#S.G#\n#####\n")));
  await app.text.focus();
  await app.keys("ControlOrMeta+a", "ControlOrMeta+v");
  await expect(app.result).toHaveText("2 moves");
  await app.button("Go back").click();
  await expect(title(app, "Mine")).toBeVisible();
  await expect(app.text).toHaveValue(DRAWING);
});

test("a double click on Delete deletes one maze", async ({ app }) => {
  await draw(app, "First", "Second", "Third");
  await app.openDialog("My mazes");
  await app.button("Delete Third").hover();
  await app.page.mouse.down();
  await app.page.mouse.up();
  await expect(cards(app)).toHaveCount(2);
  // The next card has moved up, and the second click may land on its button.
  await app.button("Delete Second").hover();
  await app.page.mouse.down({ clickCount: 2 });
  await app.page.mouse.up({ clickCount: 2 });
  // Writes keep their order, so a second deletion would show before this one is undone.
  await app.button("Undo delete").first().click();
  await expect(cards(app)).toHaveText([/Third/, /Second/, /First/]);
});

test("the cards of My mazes", async ({ app }) => {
  await draw(app, "First", "Second");
  await app.openDialog("My mazes");
  await test.step("a long name does not stretch its row", async () => {
    await expect(cards(app).locator("canvas")).toHaveCount(2);
    const sizes = () =>
      cards(app).evaluateAll((all) => all.map((card) => [card.scrollWidth, card.offsetHeight]));
    const before = await sizes();
    await app.button("Rename First").click();
    await app.dialog.getByRole("textbox", { name: "Name" }).fill("W".repeat(80) + " and so on".repeat(12));
    await app.keys("Enter");
    await expect(cards(app).last()).toContainText("and so on");
    expect(await sizes()).toEqual(before);
  });
  await test.step("in My mazes the focus outlasts Rename and Delete", async () => {
    await app.dialog.getByRole("button", { name: /^Rename WWW/ }).press("Enter");
    await app.page.keyboard.type("Best\n");
    await expect(app.button("Rename Best")).toBeFocused();
    await app.button("Delete Best").press("Enter");
    await expect(app.button("Undo delete")).toBeFocused();
    await app.keys("Enter");
    await expect(cards(app)).toHaveCount(2);
    await expect(app.page.locator("dialog:focus-within")).toHaveCount(1);
  });
});

test("My mazes warns until the browser promises to keep them, and asks only when told to", async ({
  blank,
}) => {
  await blank.page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  const app = await blank.open();
  await draw(app, "Mine");
  await app.openDialog("My mazes");
  await expect(app.dialog).toContainText(/not promised.*seven days.*backup/);
  expect(await app.page.evaluate("asked")).toBe(0);
  await app.click("Ask the browser to keep them");
  await expect(app.dialog).not.toContainText("not promised");
});

test("Back returns to the maze before, also across an opened link", async ({ app }) => {
  await app.load(".H.\n1 1\n1 3", "Linked");
  const link = await app.link();
  await draw(app, "First", "Second");
  await app.open(link);
  await expect(app.result).toHaveText("5 s");
  for (const name of ["Second", "First"]) {
    await app.page.goBack();
    await expect(title(app, name)).toBeVisible();
    await expect(app.text).toHaveValue(DRAWING);
  }
  await app.page.goForward();
  await expect(title(app, "Second")).toBeVisible();
  await app.page.goForward();
  await expect(app.result).toHaveText("5 s");
});
