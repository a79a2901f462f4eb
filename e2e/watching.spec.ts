import { expect, test } from "./app.ts";

test("it opens on the second sample and its chart, playing, and ends with the route walked", async ({
  blank,
}) => {
  await blank.allowMotion();
  const app = await blank.visit();
  await expect(app.result).toHaveText("140 s");
  await expect(app.page.locator(".result")).toContainText(/Best route.*worked out beforehand/);
  await expect(app.page.getByRole("heading", { name: /two penguins to the heart/ })).toBeVisible();
  const chart = app.page.getByRole("img", { name: "Search chart" });
  await expect(chart).toBeInViewport({ ratio: 1 });
  const first = await app.picture(chart);
  await expect.poll(() => app.picture(chart)).not.toBe(first);
  await expect(app.page.getByRole("tab")).toHaveCount(4);
  await expect(app.button("Pause")).toBeVisible();
  await expect(app.button("Wall")).toHaveAttribute("aria-pressed", "true");
  await app.hurry();
  await expect(app.page.getByRole("timer")).toHaveText("140 s", { timeout: 60_000 });
  await expect(app.button("Play")).toBeVisible();
});

for (const puzzle of ["Binary Land", "Wall Maze"]) {
  test(`${puzzle}: the picture changes with each step, and scrubbing back restores it`, async ({ app }) => {
    await app.puzzle(puzzle);
    await app.toStart();
    const pictures = [await app.picture()];
    for (let step = 1; step <= 5; step++) {
      await app.click("Step forward");
      pictures.push(await app.picture());
    }
    expect(new Set(pictures).size).toBe(6);
    await app.toEnd();
    await app.slider.fill("5");
    expect(await app.picture()).toBe(pictures[5]);
    await app.click("Step back");
    expect(await app.picture()).toBe(pictures[4]);
    await app.slider.fill("0");
    expect(await app.picture()).toBe(pictures[0]);
  });
}

test("the keys belong to the player", async ({ app }) => {
  await test.step("Space and the arrows drive the player, across the join to the route", async () => {
    await app.keys("Space");
    await expect(app.button("Pause")).toBeVisible();
    await app.keys("Space");
    await expect(app.button("Play")).toBeVisible();
    await app.keys("Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
    await expect(app.slider).toHaveValue("2");
    await app.slider.fill(await app.slider.getAttribute("max"));
    await expect(app.sentence).toContainText("That is the heart");
    await app.click("Step forward");
    await expect(app.sentence).toContainText("Move 1 of");
    await expect(app.page.getByRole("timer")).toHaveText(/^[235] s$/);
  });
  await test.step("after a click on Algorithm the arrows step, and after Tab they choose", async () => {
    await app.toStart();
    await app.select("Algorithm").click();
    await app.keys("Escape", "ArrowRight");
    await expect(app.slider).toHaveValue("1");
    await expect(app.select("Algorithm")).toHaveValue("dijkstra");
    await app.keys("Shift+Tab", "Tab", "ArrowDown");
    await expect(app.select("Algorithm")).toHaveValue("astar");
  });
  await test.step("after a dialog was used by mouse, Space belongs to the player", async () => {
    await app.example("1. BFS works");
    await app.keys("Home", " ");
    await expect(app.button("Pause")).toBeVisible();
    await expect(app.dialog).toHaveCount(0);
  });
});

test("the samples at their ends", async ({ app }) => {
  await test.step("the route tells of a rescue, and its moves add up to the answer", async () => {
    await app.toEnd();
    const chips = app.page.getByRole("list", { name: "Route" }).getByRole("listitem");
    const seconds = (await chips.allTextContents()).map((chip) => Number(chip.slice(1)));
    expect(seconds.reduce((sum, each) => sum + each)).toBe(99);
    await chips.filter({ hasText: "R" }).first().click();
    await expect(app.sentence).toContainText(/rescues .* from the web: \+11 s/);
  });
  await test.step("the other pick can be watched, and the Result stays the best", async () => {
    await app.pick("Malon");
    await app.toEnd();
    await expect(app.page.getByRole("timer")).toHaveText("108 s");
    await expect(app.result).toHaveText("99 s");
  });
  await test.step("with no route it says so, and shows what was reached", async () => {
    await app.case(3);
    await app.toStart();
    const untouched = await app.picture();
    await app.toEnd();
    await expect(app.sentence).toContainText("There is no route");
    await expect(app.page.getByRole("list", { name: "Legend" })).not.toContainText("route found");
    expect(await app.picture()).not.toBe(untouched);
  });
  await test.step("a Wall Maze lists the moves of its route", async () => {
    await app.example("POJ 2935 sample");
    await expect(app.result).toHaveText("7 moves");
    await app.toEnd();
    await expect(app.page.getByRole("list", { name: "Route" })).toHaveText("NEEESWW");
  });
});

test("a paused page", async ({ app }) => {
  await test.step("a paused page asks for no frames", async () => {
    await app.toEnd();
    await app.frames();
    const asked = await app.page.evaluate(async () => {
      const ask = requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (callback) => {
        count++;
        return ask(callback);
      };
      for (let frame = 0; frame < 30; frame++) await new Promise(ask);
      return count;
    });
    expect(asked).toBe(0);
  });
  await test.step("no control of the player overprints another, at any width", async () => {
    await app.slider.fill("20");
    for (let width = 870; width < 1400; width += 40) {
      await app.page.setViewportSize({ width, height: 768 });
      const parts = [
        app.button("Step forward"),
        app.slider,
        app.page.getByText(/^Step 20 of/),
        app.select("Algorithm"),
      ];
      const [step, slider, count, choice] = await Promise.all(parts.map((part) => part.boundingBox()));
      expect(step.x + step.width, `at ${width} px`).toBeLessThanOrEqual(slider.x);
      expect(slider.y + slider.height, `at ${width} px`).toBeLessThanOrEqual(count.y);
      expect(slider.x + slider.width, `at ${width} px`).toBeLessThanOrEqual(choice.x);
    }
  });
});

test("a million cells can be watched and zoomed, and an edit starts the search anew", async ({ app }) => {
  await app.puzzle("Wall Maze");
  await app.clear();
  await app.openDialog("Size");
  await app.fill({ Rows: 1000, Columns: 1000 });
  await app.click("Resize");
  await app.tool("Goal");
  await app.drag([1000, 1000], [900, 900], [1001, 1001]);
  await expect(app.result).toHaveText(/^\d{4} moves$/);
  await app.toEnd();
  await expect(app.sentence).toContainText("That is the goal");
  await app.page.mouse.move(0, 0);
  const whole = await app.picture();
  await app.click("Zoom in");
  expect(await app.picture()).not.toBe(whole);
  await app.click("Fit to view");
  expect(await app.picture()).toBe(whole);
  await expect(app.button("Download")).toBeVisible();
});

test("while it plays, the board is redrawn in every frame", async ({ blank, page }) => {
  // This clock gives a frame every 16 ms, however busy the machine is.
  await page.clock.install({ time: 0 });
  const app = await blank.visit();
  await app.toEnd();
  await expect(page.getByRole("timer")).toBeVisible();
  await app.speed("1000");
  await page.clock.pauseAt(86_400_000);
  await app.click("Play");
  await page.clock.runFor(4 * 16);
  await app.board.locator("canvas").evaluate((canvas) => {
    const pen = canvas.getContext("2d");
    globalThis.redraws = 0;
    canvas.getContext = () => ++globalThis.redraws && pen;
  });
  await page.clock.runFor(10 * 16);
  expect(await page.evaluate("redraws")).toBe(10);
});

test("the focus stays in the page when its control goes away", async ({ app }) => {
  await app.slider.fill("20");
  await app.tab("Search");
  await app.panel.getByRole("listitem").first().press("Enter");
  await expect(app.panel).toBeFocused();
});
