import { expect, test } from "./app.ts";
import { inkOf, inkOnBoard, middleOf } from "./ink.ts";

const CORRIDOR = "+-+-+-+-+-+-+\n|S         G|\n+-+-+-+-+-+-+\n";
const chartOf = (app, name = "Search chart") => app.page.getByRole("img", { name, exact: true });

/** Steps along the corridor, and gives the place of its second cell's dot: it is the one that waits at step 1. */
async function secondDot(app) {
  await app.load(CORRIDOR);
  await app.tab("Search");
  await app.slider.fill("1");
  const dot = middleOf(await inkOf(app, "frontier", chartOf(app)));
  await app.slider.fill("5");
  return dot;
}

test("the board and the chart point at each other", async ({ app }) => {
  const dot = await secondDot(app);
  await test.step("pointing at a cell rings its dot", async () => {
    const [x, y] = dot;
    const ring = async () =>
      (await inkOf(app, "ink", chartOf(app))).filter((at) => Math.hypot(at[0] - x, at[1] - y) < 14).length;
    const toScreen = await app.mapping(1, 6);
    await app.page.mouse.move(...toScreen([1.5, 0.5]));
    expect(await ring()).toBeGreaterThan(0);
    await app.page.mouse.move(...toScreen([3.5, 0.5]));
    expect(await ring()).toBe(0);
  });
  await app.page.mouse.move(0, 0);
  await test.step("pointing at a dot shows its state on the board, and a click inspects it", async () => {
    const routeEnd = async () =>
      Math.floor(Math.max(...(await inkOnBoard(app, "route", 1, 6)).map(([x]) => x - 0.2))) + 1;
    expect(await routeEnd()).toBe(5);
    await app.page.mouse.move(...dot);
    expect(await routeEnd()).toBe(2);
    await app.page.mouse.move(0, 0);
    expect(await routeEnd()).toBe(5);
    await app.page.mouse.click(...dot);
    await expect(app.panel).toContainText(/column\s2, row\s1.*Cost1 move/i);
  });
});

for (const puzzle of ["Binary Land", "Wall Maze"]) {
  test(`${puzzle}: with every algorithm, a step has the same chart however it is reached`, async ({
    app,
  }) => {
    await app.puzzle(puzzle);
    await app.tab("Search");
    const at = async (step) => {
      await app.slider.fill(String(step));
      return app.picture(chartOf(app));
    };
    for (const label of await app.select("Algorithm").getByRole("option").allTextContents()) {
      await app.algorithm({ label });
      const pictures = [await at(0), await at(8), await at(9)];
      expect(new Set(pictures).size, label).toBe(3);
      await app.toEnd();
      expect([await at(9), await at(8), await at(0)].reverse(), label).toEqual(pictures);
    }
  });
}

test("the chart keeps its size, however few states wait in the strip under it", async ({ app }) => {
  await app.tab("Search");
  await app.slider.fill("0");
  const box = await chartOf(app).boundingBox();
  await app.slider.fill("500");
  await expect(app.panel.locator(".strip li").nth(2)).toBeAttached();
  expect(await chartOf(app).boundingBox()).toEqual(box);
});

test("a comparison charts both sides on the same axes, and says whose each figure is", async ({ app }) => {
  // DFS comes round in 5 moves, where BFS goes straight down in 1.
  await app.load("+-+-+-+\n|S    |\n+ + + +\n|G    |\n+-+-+-+\n");
  await app.algorithm("dfs");
  await app.mode("Compare");
  await app.toEnd();
  await expect(app.select("Against")).toHaveValue("bfs");
  const waitingAt = async (name) => {
    const chart = chartOf(app, name);
    return middleOf(await inkOf(app, "frontier", chart))[0] - (await chart.boundingBox()).x;
  };
  // Both have only the start's neighbours waiting. On axes of their own, BFS's would lie further right.
  await app.slider.fill("1");
  expect(
    Math.abs((await waitingAt("Search chart")) - (await waitingAt("Second search's chart"))),
  ).toBeLessThan(3);
  await app.toEnd();
  await expect(app.select("Against").getByRole("option", { name: "DFS" })).toHaveCount(0);
  await expect(app.sentence).toHaveText([/^DFS Move 5 of 5/, /^BFS Move 1 of 1/]);
  // BFS ends at step 3, and DFS at step 6.
  await app.slider.fill("2");
  await expect(app.page.locator(".strip-title")).toHaveText([/^DFS.* a stack/, /^BFS.* a queue/]);
  await expect(app.page.locator('.strip [data-mark="next"]')).toHaveCount(2);
  await app.slider.fill("4");
  await expect(app.page.locator('.strip [data-mark="next"]')).toHaveCount(1);
  await app.toEnd();
  await app.tab("Explain");
  await app.drag([2, 3], [0.5, 1.5]);
  await expect(app.page.getByRole("region", { name: "As DFS knows it" })).toContainText("Cost5 moves");
  await expect(app.page.getByRole("region", { name: "As BFS knows it" })).toContainText("Cost1 move");
  await expect(app.panel.locator(".counters")).toHaveText([/^Explored6/, /^Explored3/]);
});
