import { expect, test } from "./app.ts";

const OPEN = "+-+-+-+\n|S    |\n+ + + +\n|    G|\n+-+-+-+\n";
const rows = (app) => app.panel.getByRole("list", { name: "Frontier" }).getByRole("listitem");

test("the list of waiting states", async ({ app }) => {
  await app.load(OPEN);
  await test.step("a row lights its cell, and a cell its row", async () => {
    await app.tab("Search");
    await app.slider.fill("1");
    const plain = await app.picture();
    await rows(app).last().hover();
    expect(await app.picture()).not.toBe(plain);
    await app.page.mouse.move(...(await app.mapping(2, 3))([1.5, 0.5]));
    await expect(rows(app).and(app.page.locator("[data-lit=true]"))).toHaveAccessibleName(
      /column\s2, row\s1/,
    );
  });
  await app.page.mouse.move(0, 0);
  await test.step("the frontier lists states in the order in which they are taken", async () => {
    await app.tab("Search");
    await app.slider.fill("1");
    await expect(app.sentence).toContainText("East and south reach new cells");
    await expect(rows(app)).toHaveText([/^\(2,\s1\)1 move$/, /^\(1,\s2\)1 move$/]);
    await app.algorithm("astar");
    await expect(rows(app)).toHaveText([/^\(2,\s1\)f = 3$/, /^\(1,\s2\)f = 3$/]);
    await expect(rows(app).first()).toHaveAccessibleName(/column\s2, row\s1, .*1 \+ 2 = 3/);
    await app.click("Step forward");
    await expect(app.sentence).toContainText(/column\s2, row\s1: g \+ h = 1 \+ 2 = 3/);
  });
});

test("Explain", async ({ app }) => {
  await app.load(OPEN);
  await test.step("the pseudocode lights the lines of this step, and a panel never loses the place", async () => {
    await app.slider.fill("0");
    await app.tab("Explain");
    const lit = app.panel.locator("li[aria-current]");
    await expect(lit).toHaveText([/a queue of start/]);
    await app.slider.fill("6");
    await expect(lit.last()).toHaveText(/return the route/);
    for (const name of ["Search", "Explain", "Text"]) await app.tab(name);
    await expect(app.slider).toHaveValue("6");
  });
  await test.step("playing on lets go of an inspected state, so that the board follows the clock", async () => {
    await app.toEnd();
    const ended = await app.picture();
    await app.tab("Explain");
    await app.drag([2, 3], [0.5, 1.5]);
    await expect(app.button("Let go")).toBeVisible();
    await app.click("Play");
    await expect(app.page.getByRole("timer")).toHaveText("3 moves");
    await expect(app.button("Play")).toBeVisible();
    await expect(app.button("Let go")).toHaveCount(0);
    expect(await app.picture()).toBe(ended);
  });
  await test.step("the inspector gives a cell's cost, parent and moments, and jumps to them", async () => {
    await app.toEnd();
    await app.tab("Explain");
    await app.drag([2, 3], [1.5, 1.5]);
    await expect(app.panel).toContainText(/Cost2 moves.*column\s2, row\s1, by S.*RouteES/);
    await expect(app.panel.getByRole("button", { name: /Go to step/ })).toHaveText([/2$/, /5$/]);
    await app.click("Go to step 2");
    await expect(app.slider).toHaveValue("2");
    await expect(app.panel).toContainText("waiting");
  });
});

test("Binary Land's timeline and its two picks", async ({ app }) => {
  await test.step("the timeline's marks never pile up", async () => {
    for (const number of [1, 2, 4, 5]) {
      await app.case(number);
      await expect(app.page.locator(".mark").first()).toHaveText("heart");
      const boxes = await Promise.all(
        (await app.page.locator(".mark span").all()).map((mark) => mark.boundingBox()),
      );
      boxes.sort((first, second) => first.x - second.x);
      for (const [place, { x }] of boxes.slice(1).entries())
        expect(x).toBeGreaterThan(boxes[place].x + boxes[place].width);
    }
  });
  await test.step("the two picks run side by side", async () => {
    await app.mode("Compare");
    await app.choose("Against", "other-pick");
    await app.toEnd();
    await expect(app.page.locator(".caption")).toHaveText([/as Gurin.*99 s/, /as Malon.*108 s/]);
  });
});

test("an edit updates both sides of a comparison, and a link restores it", async ({ app, stranger }) => {
  await app.load(OPEN);
  await app.mode("Compare");
  await app.toEnd();
  const captions = ({ page }) => page.locator(".caption");
  await expect(captions(app)).toHaveText([/BFS.*3 moves in 6 steps/, /A\*.*3 moves in 4 steps/]);
  await expect(app.panel.locator("tbody tr")).toHaveCount(6);
  await expect(app.panel.locator("tbody tr").first()).toHaveText(/BFS3 moves6/);
  await app.drag([2, 3], [2.5, 1.5], [1.5, 0.5]);
  await expect(captions(app)).toHaveText([/1 move in 2 steps/, /1 move in 2 steps/]);
  await expect(captions(await stranger(await app.link()))).toHaveText([/BFS.*1 move/, /A\*.*1 move/]);
});
