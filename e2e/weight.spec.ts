import { expect, test } from "./app.ts";

const weigh = (app, weight) => app.inMenu("Options", async () => (await app.weight()).fill(weight));
const warningOf = (app) => app.page.getByRole("note").filter({ hasText: "times the best" });

// The best route goes over the top in 10 moves. The one that sets out towards the goal takes 12.
const MAZE = `
+-+-+-+-+-+-+-+
|             |
+ +-+-+-+-+-+ +
| |         | |
+ +-+-+-+-+-+ +
|S        | |G|
+-+-+-+-+ +-+ +
|       | |   |
+-+-+-+-+ + +-+
|       | | | |
+-+-+-+-+ + +-+
|       |   | |
+-+-+-+-+-+-+-+
`;

async function watchAStar(app) {
  await app.load(MAZE);
  await app.algorithm("astar");
  await app.toEnd();
}

test("weighted A*", async ({ app }) => {
  await test.step("the search follows the slider, and above 1 the page gives the bound and both costs", async () => {
    await expect(await app.weight()).toHaveCount(0);
    await app.keys("Escape");
    await watchAStar(app);
    await app.openMenu("Options");
    await expect(warningOf(app)).toHaveCount(0);
    await (await app.weight()).press("ArrowRight");
    await expect(warningOf(app)).toContainText("up to 1.1 times the best");
    const shortfall = app.page.getByText("which is not the best");
    await expect(app.sentence).toContainText("Move 10 of 10");
    await expect(shortfall).toHaveCount(0);
    await weigh(app, "5");
    await expect(shortfall).toHaveText("A* × 5 finds 12 moves, which is not the best.");
    await expect(app.result).toHaveText("10 moves");
    await expect(app.sentence).toContainText("Move 12 of 12");
    await app.slider.fill("2");
    await expect(app.sentence).toContainText("g + 5×h = 1 + 5×5 = 26");
  });
  await test.step("weighted A* can be compared with plain A*", async () => {
    await app.mode("Compare");
    await app.choose("Against", "astar");
    await expect(app.page.getByRole("row", { name: /^A\* × 5 12 moves/ })).toBeAttached();
    await expect(app.page.getByRole("row", { name: /^A\* 10 moves/ })).toBeAttached();
    await app.toEnd();
    await expect(app.page.locator(".caption")).toHaveText([/^A\* × 512 moves/, /^A\*10 moves/]);
  });
});

test("the inspector works out the estimate in the puzzle's words", async ({ app }) => {
  await watchAStar(app);
  await weigh(app, "1.5");
  await app.slider.fill("1");
  await app.tab("Explain");
  await app.drag([6, 7], [0.5, 1.5]);
  await expect(app.panel).toContainText("1 row + 6 columns to the nearest goal = 7");
  await expect(app.panel).toContainText("1 + 1.5×7 = 11.5");

  // Gurin is two steps from the heart at 2 s each, and Malon one at 3 s.
  await app.load("..H.\n1 1\n1 4", "land.txt");
  await app.pick("Gurin");
  await app.slider.fill("0");
  await app.tab("Search");
  await app.panel.getByRole("listitem").first().click();
  await app.tab("Explain");
  await expect(app.panel).toContainText("Gurin 4 s + Malon 3 s = 7 s");
});
