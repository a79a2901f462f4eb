import AxeBuilder from "@axe-core/playwright";
import { COURSE } from "../www/examples/course.ts";
import { expect, MENU_NAMES, test } from "./app.ts";

const LAND = ".......\n...H...\n.......\n2 1\n2 7\n";
const MAZE = "+-+-+-+\n|S   G|\n+ + + +\n|     |\n+-+-+-+\n";
const PANELS = ["Search", "My program", "Explain", "Text"];
const spoken = (app) => app.page.locator("p.unseen[aria-live]");

/** Calls `look` in every panel, dialog and mode. */
async function tour(app, look) {
  await app.slider.fill("300");
  for (const name of PANELS) {
    await app.tab(name);
    await look(name);
  }
  for (const name of ["My mazes", "Examples", "Generate", "Rename", "Help", "Size"]) {
    await app.openDialog(name);
    await look(name);
    await app.closeDialog();
  }
  await app.text.fill("H0");
  await app.openFile("bad.txt", "H0\n1 1\n1 1");
  await app.button("Dismiss").waitFor();
  await look("errors");
  await app.click("Dismiss");
  await app.toEnd();
  await look("the end");
  for (const name of ["Compare", "Play it"]) {
    await app.mode(name);
    await look(name);
  }
  await app.puzzle("Wall Maze");
  await look("Wall Maze");
  for (const name of ["Watch", "Present"]) {
    await app.mode(name);
    await look(name);
  }
}

// A theme changes only colours, so the other rules run once.
for (const [colorScheme, rules] of [
  ["light", {}],
  ["dark", { runOnly: ["color-contrast", "link-in-text-block"] }],
]) {
  test(`axe finds no violation in the ${colorScheme} theme`, async ({ blank: app, page }) => {
    test.slow();
    // Describing each element that passes is much of axe's work.
    const axe = () =>
      new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"], ...rules });
    const check = async (place, builder = axe()) => {
      const { violations } = await builder.analyze();
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      expect.soft(found, place).toEqual([]);
    };
    await page.emulateMedia({ colorScheme });
    await app.open();
    await app.algorithm("astar");
    for (const name of MENU_NAMES)
      await app.inMenu(name, () => check(name, axe().include(":popover-open, [aria-expanded=true]")));
    await app.algorithm("dijkstra");
    await tour(app, check);
  });
}

test("the page follows the system's settings", async ({ blank }) => {
  const app = await blank.open();
  await test.step("with reduced motion nothing plays by itself", async () => {
    await expect(app.button("Play")).toBeVisible();
    await app.example("Loops");
    await expect(app.button("Play")).toBeVisible();
  });
  await test.step("the canvas follows the system's theme", async () => {
    await app.toEnd();
    const light = await app.picture();
    await app.page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(() => app.picture()).not.toBe(light);
  });
});

test("the keyboard alone edits both puzzles, and the cell under the cursor is spoken", async ({ app }) => {
  await app.load(LAND);
  await app.board.focus();
  await app.keys("ArrowRight", "Enter", "Shift+ArrowDown", "Shift+ArrowDown");
  await expect(spoken(app)).toHaveText("Row 3, column 2: wall");
  await expect(app.result).toHaveText("No route");
  await app.keys("Control+z", "2", "ArrowRight", "Enter");
  await expect(app.text).toHaveValue(/\n\.\.O\.{4}\n/);

  await app.load(MAZE, "thin.txt");
  await app.keys("ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft", "Shift+ArrowRight");
  await expect(app.result).toHaveText("4 moves");
  await expect(spoken(app)).toContainText("the start, walls east, west, north");
  await app.keys("?");
  await expect(app.page.getByRole("dialog", { name: "Help" })).toContainText("Play or pause");
});

test("a step's sentence is spoken when stepping, and none during play", async ({ blank }) => {
  await blank.allowMotion();
  const app = await blank.visit();
  await expect.poll(async () => Number(await app.slider.inputValue())).toBeGreaterThan(200);
  await expect(spoken(app)).toHaveText("");
  await app.toStart();
  await app.click("Step forward");
  await expect(spoken(app)).toContainText("at 0 s, it was the only waiting pair");
});

test.describe("at a projector", () => {
  test.use({ viewport: { width: 1024, height: 768 } });

  test("presenting edits nothing until the tools are asked for", async ({ app }) => {
    await app.load(LAND);
    await app.mode("Present");
    await expect(app.button("Mazes")).toHaveCount(0);
    await app.board.click();
    await app.tab("Search");
    await app.click("Show the tools");
    await app.clear();
    const { x, y, width, height } = await app.board.boundingBox();
    await app.page.mouse.click(x + width * 0.37, y + height / 2);
    await expect(app.result).not.toHaveText("15 s");
    await app.click("Undo", "Stop presenting");
    await app.tab("Text");
    await expect(app.text).toHaveValue(LAND);
  });

  test("a clicker alone goes through every lesson, with its text and its chart on show", async ({ app }) => {
    await app.example(COURSE[0].title);
    await app.toStart();
    await app.mode("Present");
    for (const { title, teaches } of COURSE) {
      await expect(app.page.getByText(`${title}. ${teaches}`)).toBeInViewport({ ratio: 1 });
      await expect(app.page.getByRole("img", { name: "Search chart" })).toBeInViewport({ ratio: 1 });
      await expect(app.select("Algorithm")).toBeInViewport();
      await expect(app.slider).toHaveValue("0");
      // The clicker walks the whole of the first lesson and of the last.
      if (title !== COURSE[0].title && title !== COURSE.at(-1).title) await app.keys("End");
      let clicks = 0;
      const isWalked = async () =>
        (await app.sentence.allTextContents()).every((text) => /Move (\d+) of \1\./.test(text));
      for (; !(await isWalked()); clicks++) await app.keys("PageDown");
      expect(clicks, title).toBeLessThan(100);
      await app.keys("PageDown");
    }
    await app.keys("Home", "PageUp");
    await expect(app.page.getByText(`${COURSE.at(-2).title}. ${COURSE.at(-2).teaches}`)).toBeVisible();
    await expect(app.slider).toHaveValue(await app.slider.getAttribute("max"));
  });
});

for (const [device, width, height] of [
  ["a phone", 390, 720],
  ["a phone held sideways", 844, 390],
  ["a tablet", 820, 1180],
]) {
  test.describe(`on ${device}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("everything can be reached, and the page never scrolls", async ({ app }) => {
      await tour(app, async (place) => {
        const size = await app.page.evaluate(() => [
          document.documentElement.scrollWidth,
          document.documentElement.scrollHeight,
        ]);
        expect(size, place).toEqual([width, height]);
      });
    });

    test("the board shares the screen with the step buttons and each panel, or with the pad", async ({
      app,
    }) => {
      const expectWhole = async (part, leastHeight) => {
        await expect(part).toBeInViewport({ ratio: 1 });
        expect((await part.boundingBox()).height).toBeGreaterThanOrEqual(leastHeight);
      };
      for (const name of PANELS) {
        await app.tab(name);
        await expectWhole(app.board, 200);
        await expectWhole(app.panel, 130);
        for (const button of ["Step back", "Step forward"]) await expectWhole(app.button(button), 34);
      }
      await app.mode("Play it");
      await expectWhole(app.board, 200);
      await expectWhole(app.page.getByRole("group", { name: "Pad" }), 88);
    });
  });
}

test.describe("with fingers on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  /** Each argument is where the fingers are next. They lift at the end. */
  async function touch(app, ...moments) {
    const screen = await app.page.context().newCDPSession(app.page);
    let down = 0;
    for (const fingers of [...moments, []]) {
      const type = fingers.length > down ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
      await screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
      });
      await app.frames();
      down = fingers.length;
    }
  }

  test("the board keeps its room in homework with Predict, and in a presented lesson", async ({ app }) => {
    const boardHeight = async () => (await app.page.locator("canvas.maze").first().boundingBox()).height;
    await app.example("6. Too much weight");
    await app.mode("Present");
    await expect.poll(boardHeight).toBeGreaterThan(150);
    await app.click("Stop presenting");
    await app.share("Set homework");
    await app.page.getByLabel("Note").fill("Predict ten steps.\nThen say what the route costs.");
    await app.closeDialog();
    await app.share("Set homework");

    await app.visit(await app.copied(() => app.click("Copy homework link")));
    await expect(app.page.getByRole("note").first()).toContainText("what the route costs");
    await expect.poll(boardHeight).toBeGreaterThan(180);
  });

  test("one finger draws, and two zoom without leaving a wall", async ({ app }) => {
    await app.load(MAZE);
    const at = await app.mapping(2, 3);
    await touch(app, [at([1.2, 0.5])]);
    await expect(app.result).toHaveText("4 moves");
    await app.load(LAND, "land.txt");
    await app.lowerSheet();
    const cell = await app.mapping(3, 7);
    const near = cell([2.5, 0.5]);
    const far = cell([4.5, 2.5]);
    await touch(app, [near], [near, far], [cell([1, 0.2]), cell([6, 2.8])]);
    await expect(app.text).toHaveValue(LAND);
    await expect(app.button("Fit to view")).toBeEnabled();
  });

  test("a swipe is a move, and a tap just after it is not lost", async ({ app }) => {
    await app.load(MAZE);
    await app.mode("Play it");
    const at = await app.mapping(2, 3);
    for (const _ of [1, 2]) await touch(app, [at([0.5, 1])], [at([2, 1])]);
    await expect(app.sentence).toContainText("You made it: 2 moves");
    await app.button("Take back").tap();
    await expect(app.page.getByRole("timer")).toHaveText("1 move");
  });
});
