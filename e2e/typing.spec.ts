// Typing, mending and going back, with real keys and a real history.
import { App, expect, test } from "./app.ts";

const LAND = "1\n.......\n...H...\n.......\n2 1\n2 7\n";
const titles = (app) => app.dialog.getByRole("list", { name: "Edited mazes" }).locator("b");

/** A new tab has the storage, and nothing else of the old one. */
async function restarted({ page }) {
  const context = page.context();
  await page.close({ runBeforeUnload: true });
  return new App(await context.newPage()).open();
}

async function drawWallMaze(app, rows, columns) {
  const edge = `+${"-+".repeat(columns)}`;
  const inside = Array(2 * rows - 1)
    .fill()
    .map((_, line) => (line % 2 ? `+${" +".repeat(columns)}` : `|${" ".repeat(2 * columns - 1)}|`));
  await app.load([edge, ...inside, edge].join("\n").replace("|   ", "|S G"), "Mine");
  const empty = await app.text.inputValue();
  await app.drag([rows, columns], [0.5, 2], [1.5, 2]);
  await expect(app.text).not.toHaveValue(empty);
  return app.text.inputValue();
}

async function expectKept(app, drawing) {
  const later = await restarted(app);
  await later.openDialog("My mazes");
  await titles(later).getByText("Mine", { exact: true }).click();
  await expect(later.text).toHaveValue(drawing);
}

test("two cases typed over a drawing leave it whole", async ({ app }) => {
  const drawing = await drawWallMaze(app, 15, 20);
  await app.text.press("ControlOrMeta+a");
  await app.page.keyboard.type(`${"1 6\n2 6\n0 0 1 0\n1 5 1 6\n1 5 3 5\n".repeat(2)}0 0`);
  await app.click("Open it as a new maze");
  await expect(app.page.getByText("“Mine” is kept in My mazes.")).toBeVisible();
  await expectKept(app, drawing);
});

test("a paste into a box that was backspaced empty leaves the drawing whole", async ({ app }) => {
  const drawing = await drawWallMaze(app, 3, 3);
  await app.copied(() => app.page.evaluate((text) => navigator.clipboard.writeText(text), LAND));
  await app.text.press("ControlOrMeta+End");
  await app.keys(...Array(drawing.length).fill("Backspace"), "ControlOrMeta+v");
  await expect(app.result).toHaveText("15 s");
  await expectKept(app, drawing);
});

test("a wall that is drawn over a slip stays when typing goes on", async ({ app }) => {
  await app.load(LAND);
  await app.text.press("ControlOrMeta+Home");
  await app.keys("ArrowDown", "Delete", "q");
  await app.drag([3, 7], [6.5, 0.5]);
  await expect(app.page.getByText("Your unfinished text is set aside.")).toBeVisible();
  await app.text.press("ControlOrMeta+Home");
  await app.keys("ArrowDown", "Delete", "O");
  await expect(app.text).toHaveValue(LAND.replace(".......", "O.....X"));
});

test("the first key in Mend spares the row, and the draft outlasts the dialog and a restart", async ({
  app,
}) => {
  const short = LAND.replace("...H...", "...H..");
  await app.openFile("short.txt", short);
  await app.click("Mend it here");
  await expect(app.dialog.getByRole("textbox")).toBeFocused();
  await app.keys(".");
  await app.closeDialog();
  await app.openFile("short.txt", short);
  await app.click("Mend it here");
  await expect(app.dialog.getByRole("textbox")).toHaveValue(LAND);
  const later = await restarted(app);
  await (await later.openMenu("Mazes")).getByRole("button", { name: "Go on mending" }).click();
  await expect(later.dialog.getByRole("textbox")).toHaveValue(LAND);
});

test("Back crosses reloads, and finds a link paused at its step", async ({ app }) => {
  await app.slider.fill("40");
  const link = await app.link();
  await app.allowMotion();
  await app.page.goto("about:blank");
  await app.open(link);
  const texts = [LAND, LAND.replace(".", "X")];
  for (const text of texts) {
    await app.click("New maze");
    await app.text.fill(text);
    await app.page.reload();
    await expect(app.text).toHaveValue(text);
  }
  await app.page.goBack();
  await expect(app.text).toHaveValue(texts[0]);
  await app.page.goBack();
  await expect(app.slider).toHaveValue("40");
  await expect(app.button("Play")).toBeVisible();
});

test("a thin wall outlasts a block beside it and a reload", async ({ app }) => {
  const maze = "+---+---+---+\n| S |       |\n+   +   +---+\n|         G |\n+---+---+---+\n";
  await app.load(maze);
  await app.tool("Block");
  await app.drag([2, 3], [1.5, 0.5]);
  await expect(app.text).not.toHaveValue(maze);
  await app.page.reload();
  await app.tool("Block");
  await app.drag([2, 3], [1.5, 0.5]);
  await expect(app.text).toHaveValue(maze);
});

test("two tabs, and a backup restored twice, leave cards that differ", async ({ app }) => {
  await app.load(LAND, "Mine");
  await app.drag([3, 7], [0.5, 0.5]);
  const other = await new App(await app.page.context().newPage()).open();
  await other.drag([3, 7], [6.5, 0.5]);
  await app.openDialog("My mazes");
  await expect(titles(app)).toHaveText(["Mine", "Mine (2)"]);
  const { name, bytes } = await app.downloaded(() => app.click("Download a backup"));
  await app.click("Delete Mine");
  for (const report of ["Brought back 1 of 2", "Here already: 2"]) {
    await app.dialog
      .getByLabel("Restore a backup")
      .setInputFiles({ name, mimeType: "text/plain", buffer: bytes });
    await expect(app.dialog).toContainText(report);
  }
  expect((await titles(app).allTextContents()).sort()).toEqual(["Mine", "Mine (2)"]);
});
