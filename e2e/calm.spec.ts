// The board and the chart are the page, and everything else is a click away.

import { LONGEST_NOTE, packLink } from "../www/viewer/sharing/link-format.ts";
import { expect, MENU_NAMES, PAGE_URL, test } from "./app.ts";

const LAND = "1\n.......\n...H...\n.......\n2 1\n2 7\n";
const CORRIDOR = "+-+-+-+\n|S   G|\n+-+-+-+\n";

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** Checks the count while the search plays, and again paused at step 0. */
async function expectFewControls(app, most) {
  const controls = app.page
    .locator("button, select, input, textarea, summary, a[href], [role=button], [role=tab]")
    .filter({ visible: true });
  await expect(app.button("Pause")).toBeVisible();
  const playing = await controls.count();
  await app.toStart();
  await expect(app.button("Play")).toBeVisible();
  const paused = await controls.count();
  expect(playing, "playing").toBeLessThanOrEqual(most);
  expect(paused, "paused").toBeLessThanOrEqual(most);
}

test("each puzzle's first view has at most 25 controls", async ({ blank: app }) => {
  await app.allowMotion();
  await app.visit();
  for (const puzzle of ["Binary Land", "Wall Maze", "Terrain"])
    await test.step(puzzle, async () => {
      await app.puzzle(puzzle);
      await expectFewControls(app, 25);
      await app.click("Play");
    });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first view has at most 20 controls", async ({ blank: app }) => {
    await app.allowMotion();
    await expectFewControls(await app.visit(), 20);
  });

  test("a tap opens a menu and chooses from it, and one that closes it draws nothing", async ({ app }) => {
    await app.load(LAND);
    await app.lowerSheet();
    const cell = (await app.mapping(3, 7))([1.5, 0.5]);
    await app.button("Options").tap();
    await expect(app.menu("Options")).toBeInViewport({ ratio: 1 });
    await app.result.tap();
    await expect(app.menu("Options")).toBeHidden();
    await app.button("Board").tap();
    await expect(app.menu("Board")).toBeInViewport({ ratio: 1 });
    await app.page.touchscreen.tap(...cell);
    await expect(app.menu("Board")).toBeHidden();
    await expect(app.button("Undo")).toBeDisabled();
    await app.page.touchscreen.tap(...cell);
    await expect(app.button("Undo")).toBeEnabled();
    await app.button("Try it").tap();
    await app.button("Play it").tap();
    await expect(app.page.getByRole("group", { name: "Pad" })).toBeVisible();
    await expect(app.menu("Try it")).toBeHidden();
  });
});

/** The least width, in pixels, of the drawn maze. It has 15 columns, and 10 rows or in lesson 5 nine. */
const LEAST_WIDTHS = [
  [
    320,
    568,
    { Watch: 255, Compare: 105, "Play it": 255, Predict: 255, Present: 255, homework: 240, embed: 180 },
  ],
  [
    844,
    390,
    { Watch: 360, Compare: 150, "Play it": 360, Predict: 360, Present: 405, homework: 285, embed: 150 },
  ],
  [
    1024,
    700,
    { Watch: 420, Compare: 225, "Play it": 375, Predict: 420, Present: 495, homework: 270, embed: 450 },
  ],
];

for (const [width, height, least] of LEAST_WIDTHS) {
  test(`at ${width}×${height} the board keeps its room in every mode`, async ({ blank: app, page }) => {
    const expectRoom = async (place, rows = 10) => {
      await app.frames();
      const at = await app.mapping(rows, 15);
      expect.soft(at([15, 0])[0] - at([0, 0])[0], place).toBeGreaterThanOrEqual(least[place]);
      await expect.soft(app.board, place).toBeInViewport({ ratio: 0.99 });
    };
    await page.setViewportSize({ width, height });
    await app.visit();
    // On the first case, Play it would open a smaller maze.
    await app.case(5);
    await app.slider.fill("20");
    await expectRoom("Watch");
    for (const mode of ["Compare", "Play it", "Predict"]) {
      await app.mode(mode);
      await expectRoom(mode);
    }
    await app.mode("Watch");
    await app.mode("Present");
    await expectRoom("Present");
    await app.click("Stop presenting");

    await app.share("Set homework");
    await app.fill({ Note: "Say what the route costs, and why. ".repeat(40).slice(0, LONGEST_NOTE) });
    await app.visit(await app.copied(() => app.click("Copy homework link")));
    await expect(page.getByRole("note")).toContainText("what the route costs");
    await expectRoom("homework");
    await app.click("Leave the assignment", "Leave");

    await app.example("6. Too much weight");
    const code = await app.copied(() => app.share("Copy embed code"));
    await app.visit(code.match(/src="(.*?)"/)[1]);
    await expect(page.getByRole("application", { name: "Second search" })).toBeVisible();
    await expectRoom("embed", 9);
  });
}

test("at 1024×700 Compare leads with its table, and its charts can be read", async ({ blank: app, page }) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await app.visit();
  await app.mode("Compare");
  const table = app.panel.getByRole("table");
  await expect(table.getByRole("columnheader")).toHaveText(["Algorithm", "As Gurin", "As Malon"]);
  await expect(table).not.toContainText("…");
  await expect(table).toBeInViewport({ ratio: 1 });
  for (const name of ["Search chart", "Second search's chart"]) {
    const chart = page.getByRole("img", { name, exact: true });
    await expect(chart).toBeInViewport({ ratio: 1 });
    expect((await chart.boundingBox()).height).toBeGreaterThanOrEqual(140);
  }
});

test("menus by keyboard and by mouse", async ({ app }) => {
  await test.step("Enter opens a menu, the arrows move in it, and Escape gives the focus back", async () => {
    await app.slider.fill("5");
    for (const name of MENU_NAMES) {
      const items = app.menu(name).locator(":is(button, input, select):enabled");
      await app.button(name).press("Enter");
      await expect(app.button(name)).toHaveAttribute("aria-expanded", "true");
      await expect(items.first()).toBeFocused();
      await app.keys("ArrowDown");
      await expect(items.nth(1)).toBeFocused();
      await app.keys("ArrowUp");
      await expect(items.first()).toBeFocused();
      await app.keys("Escape");
      await expect(app.menu(name)).toBeHidden();
      await expect(app.button(name)).toBeFocused();
    }
    await expect(app.slider).toHaveValue("5");
  });
  await test.step("after a click on an item, Space plays", async () => {
    await app.click("Clear");
    await app.keys("Space");
    await expect(app.button("Pause")).toBeVisible();
    await expect(app.menu("Board")).toBeHidden();
  });
});

test("the end of the opening search invites the visitor to try it", async ({ blank: app, page }) => {
  await app.visit();
  await app.toStart();
  await expect(page.getByText("Your turn")).toHaveCount(0);
  await app.toEnd();
  await expect(page.getByText("Your turn")).toBeVisible();
  await app.click("solve it yourself");
  await expect(page.getByRole("group", { name: "Pad" })).toBeVisible();
  await expect(app.result).toHaveText("Hidden");
});

test("a win offers a challenge link and the next puzzle", async ({ app, stranger }) => {
  await app.load(CORRIDOR);
  await app.mode("Play it");
  await app.click("Go east");
  await expect(app.result).toHaveText("Hidden");
  await expect(app.button("Next puzzle")).toHaveCount(0);
  await app.click("Go east");
  await expect(app.result).toHaveText("2 moves");
  const friend = await stranger(await app.copied(() => app.click("Challenge a friend")));
  await expect(friend.result).toHaveCount(0);
  await friend.click("Go east", "Go east");
  await expect(friend.sentence).toContainText("You made it: 2 moves");
  await app.click("Next puzzle");
  await expect(app.page.getByRole("heading", { name: /^Puzzle \d of 9/ })).toBeVisible();
  await expect(app.result).toHaveText("Hidden");
  await expect(app.button("Hint")).toBeVisible();
});

test("a link that names the Design panel opens on Search", async ({ blank }) => {
  const app = await blank.visit(`${PAGE_URL}#${await packLink({ panel: "design", step: 2 }, LAND)}`);
  await expect(app.result).toHaveText("15 s");
  await expect(app.slider).toHaveValue("2");
  await expect(app.page.getByRole("tab", { selected: true })).toHaveText("Search");
  await expect(app.alert).toHaveCount(0);
});
