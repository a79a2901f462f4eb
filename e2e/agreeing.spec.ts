// What the page says of a step agrees with what it shows.
import { expect, test } from "./app.ts";
import { inkOf } from "./ink.ts";

const chartOf = (app) => app.page.getByRole("img", { name: "Search chart", exact: true });
const nextStates = (app) => app.page.getByRole("list", { name: "Frontier" });
const legend = (app) => app.page.getByRole("list", { name: "Legend", exact: true });

test("a mouse that rests on the list or the chart does not hold the board on an old pair", async ({
  blank,
}) => {
  const app = await blank.visit();
  await app.slider.fill("21");
  const following = await app.picture();
  for (const place of ["list", "chart"]) {
    await app.slider.fill("20");
    if (place === "list") await nextStates(app).getByRole("listitem").last().hover();
    else await app.page.mouse.move(...(await inkOf(app, "frontier", chartOf(app)))[0]);
    await expect(legend(app), place).toContainText("chosen pair");
    await app.keys("ArrowRight");
    await expect(app.slider).toHaveValue("21");
    await expect(legend(app), place).toContainText("pair just taken");
    expect(await app.picture(), place).toBe(following);
  }
});

test("the chart marks the inspected state, also at a later step", async ({ blank }) => {
  const app = await blank.visit();
  await app.slider.fill("21");
  const plain = await app.picture(chartOf(app));
  await app.slider.fill("20");
  await nextStates(app).getByRole("listitem").last().click();
  await app.tab("Search");
  await app.slider.fill("21");
  expect(await app.picture(chartOf(app))).not.toBe(plain);
});

test("the inspector opens and closes", async ({ app }) => {
  await test.step("the focus stays in the panel after Enter on Let go", async () => {
    await app.tab("Explain");
    await app.drag([10, 15], [0.5, 0.5]);
    await app.button("Let go").press("Enter");
    await expect(app.panel).toBeFocused();
  });
  await test.step("a click on a penguin inspects the pair on show, at the top of the panel", async () => {
    await app.page.setViewportSize({ width: 1024, height: 600 });
    await app.load(".......\n...H...\n.......\n2 1\n2 7\n");
    await app.slider.fill("6");
    const [, pair, row, column] = (await app.sentence.textContent()).match(
      /Took (Gurin\s\((\d),\s(\d)\).*?):/,
    );
    await app.tab("Explain");
    await app.panel.evaluate((panel) => panel.scrollBy(0, 999));
    expect(await app.panel.evaluate((panel) => panel.scrollTop)).toBeGreaterThan(0);
    await app.drag([3, 7], [column - 0.5, row - 0.5]);
    await expect(app.panel.getByRole("heading").first()).toHaveText(pair);
    await expect(app.button("Let go")).toBeInViewport({ ratio: 1 });
  });
});

test("A*'s sentences", async ({ blank }) => {
  const app = await blank.visit();
  await test.step("a step's sentence names every move that reached a state", async () => {
    await app.algorithm("astar");
    await app.slider.fill("17");
    await expect(app.sentence).toContainText(
      /East reaches a new pair\. North cuts a waiting pair from 30 to 20\ss/,
    );
  });
  await test.step("with the heart walled in, A* says that its heuristic rules out every move", async () => {
    await app.load("..XHX..\n..XXX..\n.......\n3 1\n3 7\n");
    await app.algorithm("astar");
    await app.toEnd();
    await expect(app.sentence).toContainText(/no route.*heuristic.*rules out every move/);
    await expect(legend(app)).toContainText("explored");
  });
});

test.describe("on a narrow phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("everything fits", async ({ blank }) => {
    const app = await blank.visit();
    await test.step("a route that is not the best is called so", async () => {
      await app.algorithm("greedy");
      await app.toEnd();
      await expect(app.page.getByText("which is not the best")).toBeInViewport({ ratio: 1 });
    });
    await app.algorithm("dijkstra");
    await test.step("a comparison's sentences are whole, and the step number shows", async () => {
      await app.mode("Compare");
      await app.slider.fill("20");
      await expect(app.page.getByText(/^Step 20 of/)).toBeInViewport({ ratio: 1 });
      await expect(app.sentence).toHaveCount(2);
      for (const sentence of await app.sentence.all()) {
        await expect(sentence).toBeInViewport({ ratio: 1 });
        expect(await sentence.evaluate((each) => each.scrollHeight - each.clientHeight)).toBeLessThanOrEqual(
          1,
        );
      }
    });
    await app.mode("Watch");
    await test.step("no control of the header or the tools lies under another", async () => {
      await app.puzzle("Terrain");
      const rows = [
        [app.select("Puzzle"), app.button("Mazes"), app.button("Share")],
        ["Erase", "Undo", "Redo", "Board"].map((name) => app.button(name)),
      ];
      for (const controls of rows) {
        let edge = 0;
        for (const control of controls) {
          const { x, width } = await control.boundingBox();
          expect(x).toBeGreaterThanOrEqual(edge);
          edge = x + width;
        }
        expect(edge).toBeLessThanOrEqual(320);
      }
    });
  });
});
