import { expect, test } from "./app.ts";

const ROOM = "+-+-+-+\n|S    |\n+ + + +\n|     |\n+ + + +\n|    G|\n+-+-+-+\n";
const itemsOf = (app) => app.page.getByRole("list", { name: "Frontier", exact: true }).getByRole("listitem");

test("a queue and a stack hold the same step in their own order", async ({ app }) => {
  await app.load(ROOM);
  await app.tab("Search");
  // Both take the start and then the cell east of it. A cell is column, row.
  for (const [algorithm, name, cells] of [
    ["bfs", "queue", [/^\(1,\s2/, /^\(3,\s1/, /^\(2,\s2/]],
    ["dfs", "stack", [/^\(3,\s1/, /^\(2,\s2/, /^\(1,\s2/]],
  ]) {
    await app.algorithm(algorithm);
    await app.slider.fill("2");
    await expect(itemsOf(app)).toHaveText(cells);
    await expect(itemsOf(app).first()).toHaveAccessibleName(/next$/);
    await expect(app.page.locator(".strip")).toContainText(`is a ${name}`);
    await expect(app.page.locator(".strip")).toContainText("Took (2, 1) added (3, 1)(2, 2)");
  }
  await app.mode("Predict");
  await expect(itemsOf(app)).toHaveText([/^\(3,\s1/, /^\(1,\s2/, /^\(2,\s2/]);
  await expect(app.page.locator(".strip [data-mark]")).toHaveCount(0);
  await expect(app.page.locator(".strip")).not.toContainText("added");
});

test("the strip is one tab stop, whose arrows point and do not step", async ({ app }) => {
  await app.tab("Search");
  await app.slider.fill("20");
  await itemsOf(app).first().focus();
  await app.keys("Shift+Tab", "Tab");
  const board = await app.picture();
  await app.keys("ArrowRight");
  await expect(itemsOf(app).nth(1)).toBeFocused();
  await expect(app.slider).toHaveValue("20");
  expect(await app.picture()).not.toBe(board);
  await app.keys("Tab");
  await expect(app.page.locator(".strip :focus")).toHaveCount(0);
});
