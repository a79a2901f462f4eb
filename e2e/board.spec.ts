import { expect, test } from "./app.ts";
import { inkOf, inkOnBoard, middleOf } from "./ink.ts";

const CORRIDOR = "+-+-+-+-+-+-+\n|S         G|\n+-+-+-+-+-+-+\n";
const legend = (app) => app.page.getByRole("list", { name: "Legend", exact: true });
const lastStep = async (app) => app.slider.fill(await app.slider.getAttribute("max"));

/** A square Moving AI map. */
function map(side, isBlocked) {
  const line = (_, row) => Array.from({ length: side }, (_, column) => (isBlocked(row, column) ? "@" : "."));
  const lines = Array.from({ length: side }, line).map((cells) => cells.join(""));
  return `type octile\nheight ${side}\nwidth ${side}\nmap\n${lines.join("\n")}\n`;
}

test("the board follows the clock", async ({ app }) => {
  await test.step("at the last step the penguins are on the heart, as the sentence says", async () => {
    // Only a penguin that is drawn solid has a beak of the full colour.
    const columns = async () =>
      [...new Set((await inkOnBoard(app, "beak", 1, 5)).map(([x]) => Math.ceil(x)))].sort();
    await app.load("..H..\n1 1\n1 5");
    await app.toStart();
    expect(await columns()).toEqual([1, 5]);
    await lastStep(app);
    await expect(app.sentence).toContainText(/Gurin\s\(1,\s3\) with Malon\s\(1,\s3\).*That is the heart/);
    expect(await columns()).toEqual([3]);
  });
  await test.step("a step along the route lets go of a held state, so that the board follows the clock", async () => {
    await app.load(CORRIDOR);
    await app.tab("Explain");
    await lastStep(app);
    await app.click("Step forward");
    const walked = await app.picture();
    await lastStep(app);
    await app.drag([1, 6], [3.5, 0.5]);
    await expect(app.button("Let go")).toBeVisible();
    await app.click("Step forward");
    await expect(app.page.getByRole("timer")).toHaveText("1 move");
    expect(await app.picture()).toBe(walked);
  });
});

test("bidirectional BFS", async ({ app }) => {
  await test.step("bidirectional BFS says which half is walled in, while the other still waits", async () => {
    await app.load("+-+-+-+-+\n|S    |G|\n+ + + +-+\n|       |\n+-+-+-+-+\n");
    await app.algorithm("bidirectional");
    await app.toEnd();
    await expect(app.sentence).toContainText("the goal's half is walled in");
    await expect(app.sentence).not.toContainText("nothing is left");
    await expect(legend(app)).toContainText("frontier");
  });
  await test.step("at the meeting step, the sentence, the counters and the pseudocode agree on a new cell", async () => {
    // From the start, E finds a cell before S meets the other half.
    await app.load("+-+-+\n|S  |\n+ + +\n|G  |\n+-+-+\n");
    await app.algorithm("bidirectional");
    await app.tab("Explain");
    await app.slider.fill("0");
    await expect(app.panel.locator(".counters")).toContainText("Reached2");
    await app.slider.fill("1");
    await expect(app.sentence).toContainText(/East reaches a new cell.*South meets the other half/);
    await expect(app.panel.locator(".counters")).toContainText("Reached3");
    await expect(app.panel.locator("[aria-current]", { hasText: "add t at the back" })).toBeVisible();
    await expect(app.panel.locator("li[aria-current]").last()).toHaveText(/return the joined routes/);
  });
  await test.step("bidirectional BFS names the end that a cost is from, and has both halves in its legend", async () => {
    await app.load(CORRIDOR);
    await app.algorithm("bidirectional");
    await app.slider.fill("3");
    await expect(app.sentence).toContainText(/column\s2, row\s1: 1 move from the start/);
    await app.slider.fill("4");
    await expect(app.sentence).toContainText(/column\s5, row\s1: 1 move from the goal/);
    await expect(legend(app)).toContainText(/from the start.*from the goal/);
    await app.tab("Explain");
    await app.drag([1, 6], [4.5, 0.5]);
    await expect(app.panel).toContainText(/Cost.{0,20}from the goal/i);
  });
});

test("no wall of a fitted map is pale or lost, even where a cell is smaller than a pixel", async ({
  app,
}) => {
  await app.page.setViewportSize({ width: 1280, height: 680 });
  await app.load(map(512, (row, column) => column % 32 === 16 && row > 8));
  await app.toStart();
  const across = (await inkOnBoard(app, "wall", 512, 512))
    .filter(([x, y]) => x > 4 && x < 508 && Math.abs(y - 256) < 2)
    .map(([x]) => Math.floor(x / 32));
  expect(new Set(across).size).toBe(16);
});

test("a large open map", async ({ app }) => {
  await app.load(map(512, () => false));
  await test.step("the frontier of a large map shows without zooming", async () => {
    await app.algorithm("bfs");
    await expect(app.slider).toHaveAttribute("max", String(512 * 512));
    // From the corner, the first 300 diagonals hold 300 × 301 / 2 cells, and the next one waits.
    await app.slider.fill("45150");
    const waiting = await inkOnBoard(app, "frontier", 512, 512);
    const diagonal = waiting.filter(([x, y]) => Math.abs(x + y - 301) < 4);
    expect(new Set(diagonal.map(([x]) => Math.floor(Math.abs(x) / 31))).size).toBe(10);
  });
  await test.step("the wheel zooms on the cell under the pointer, also near the edge of a large map", async () => {
    await app.toEnd();
    await app.tab("Explain");
    await app.page.mouse.move(...(await app.mapping(512, 512))([19.5, 39.5]));
    for (let notch = 0; notch < 12; notch++) await app.page.mouse.wheel(0, -120);
    await expect(app.button("Fit to view")).toBeEnabled();
    await app.page.mouse.down();
    await app.page.mouse.up();
    // Fitted, a cell is about one pixel, so the pointer may be on its neighbour.
    await expect(app.panel).toContainText(/column\s(19|20|21), row\s(39|40|41)(?!\d)/i);
  });
});

test("What if? marks the one door of a 64×64 maze without zooming", async ({ app }) => {
  await app.load(map(64, (row, column) => column === 32 && row !== 20));
  await app.toStart();
  const inkAtDoor = async () =>
    (await inkOnBoard(app, "ink", 64, 64)).filter(([x, y]) => Math.hypot(x - 32.5, y - 20.5) < 1).length;
  expect(await inkAtDoor()).toBe(0);
  await app.whatIf();
  await expect(legend(app)).toContainText("no route");
  await expect.poll(inkAtDoor).toBeGreaterThan(0);
});

test("the move that first lost time is marked where it was made", async ({ app }) => {
  await app.load("+-+-+-+\n|S   G|\n+-+ +-+\n|     |\n+-+-+-+\n");
  await app.mode("Play it");
  await app.click("Go east", "Go south", "Go north");
  expect(await inkOf(app, "bad")).toEqual([]);
  await app.click("Go east");
  await expect(legend(app)).toContainText("move 2 first lost time");
  const [x, y] = middleOf(await inkOnBoard(app, "bad", 2, 3));
  expect(x).toBeCloseTo(1.5, 1);
  expect(y).toBeCloseTo(1, 1);
});

test("a video is saved, and films neither the tool under the pointer nor the keyboard's cursor", async ({
  app,
}) => {
  await app.load(CORRIDOR);
  await app.page.evaluate(() => {
    globalThis.VideoFrame = new Proxy(VideoFrame, {
      construct(Frame, [canvas, init]) {
        globalThis.filmed = canvas;
        return new Frame(canvas, init);
      },
    });
  });
  const lastFrame = async (meanwhile) => {
    const { name, bytes } = await app.downloaded(() => app.share("Video").then(meanwhile));
    expect(name).toMatch(/\.webm$/);
    expect(bytes.subarray(0, 64).toString("latin1")).toMatch(/webm/);
    // Matroska's Duration element, a float of milliseconds. The last picture alone stays for a second.
    const duration = bytes.readDoubleBE(bytes.indexOf(Buffer.from([0x44, 0x89, 0x88])) + 3);
    expect(duration).toBeGreaterThan(1000);
    expect(duration).toBeLessThan(60_000);
    // The container alone is a few hundred bytes.
    expect(bytes.length).toBeGreaterThan(1000);
    return app.picture(await app.page.evaluateHandle(() => globalThis.filmed));
  };
  const alone = await lastFrame(() => app.page.mouse.move(0, 0));
  const board = await app.picture();
  const pointedAt = await lastFrame(async () => {
    await app.board.focus();
    await app.page.mouse.move(...(await app.mapping(1, 6))([2.9, 0.5]));
  });
  expect(await app.picture()).not.toBe(board);
  expect(pointedAt).toBe(alone);
});

test("a pinned penguin shows its partner's wave, by mouse and by keyboard", async ({ app }) => {
  await app.load("...H...\n.......\n1 1\n1 7");
  await app.tab("Explain");
  await app.toStart();
  const whole = await app.picture();
  await app.drag([2, 7], [0.5, 0.5]);
  await expect(legend(app)).toContainText(/Gurin is pinned.*Malon waits/);
  expect(middleOf(await inkOnBoard(app, "second-walker", 2, 7))[0]).toBeCloseTo(6.5, 1);
  await app.click("Unpin");
  expect(await app.picture()).toBe(whole);
  await app.board.press("Enter");
  await expect(app.page.locator(".legend")).toContainText("Gurin is pinned");
  await app.keys("Escape");
  await expect(app.page.locator(".legend")).not.toContainText("pinned");
});

test("pointing at a waiting cell chooses it, and a step comes to rest on the same picture", async ({
  app,
}) => {
  await app.load(CORRIDOR);
  await app.slider.fill("2");
  const still = await app.picture();
  await app.page.mouse.move(...(await app.mapping(1, 6))([2.5, 0.5]));
  await expect(legend(app)).toContainText("chosen");
  await app.page.mouse.move(0, 0);
  await app.allowMotion();
  await app.slider.fill("1");
  await app.slider.fill("2");
  await expect.poll(() => app.picture()).toBe(still);
});

test("under a CSS scale, a click paints the cell under the pointer", async ({ app }) => {
  await app.load("..H..\n.....\n1 1\n1 5");
  const [x, y] = (await app.mapping(2, 5))([3.5, 1.5]);
  await app.page.evaluate(() =>
    Object.assign(document.documentElement.style, { transform: "scale(0.5)", transformOrigin: "0 0" }),
  );
  await app.page.mouse.click(x / 2, y / 2);
  await expect(app.text).toHaveValue(/^\.\.\.X\.$/m);
});

test("Compare draws in a window with next to no room", async ({ app }) => {
  await app.mode("Compare");
  for (const height of [400, 300]) {
    await app.page.setViewportSize({ width: 360, height });
    await app.slider.fill(String(height / 100));
    await app.frames();
  }
});
