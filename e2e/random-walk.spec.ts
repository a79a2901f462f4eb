// A seeded walk over whatever controls are on show. MAZESCOPE_WALK=ACTIONS,SEED makes a longer or another one.
import { init, parse, solve } from "../dist/index.js";
import { seeded } from "../tests/unit/seeded.ts";
import { example, expect, test } from "./app.ts";

const [ACTIONS, SEED = 1] = (process.env.MAZESCOPE_WALK ?? "100").split(",").map(Number);
const KEYS =
  "Space ArrowLeft ArrowRight ArrowUp ArrowDown Shift+ArrowRight Enter Escape Tab Home End Backspace Control+z Control+y 1 2 3 4 5 6 7 + - 0 w a s d r h p ?".split(
    " ",
  );
const TEXTS = [
  example("binary-land-samples"),
  example("wall-maze-sample"),
  "H\n1 1\n1 1",
  "+-+\n|S|\n+-+",
  "OH\n1 1",
  "5\nNE\n-1",
  "",
];

function expectedResult(text) {
  const [puzzle] = parse(text).puzzles;
  const { cost } = solve(puzzle, { algorithm: "dijkstra" });
  if (cost === null) return "No route";
  if (puzzle.kind === "terrain") return `cost ${cost}`;
  return puzzle.kind === "binary-land" ? `${cost} s` : `${cost} ${cost === 1 ? "move" : "moves"}`;
}

test("no action raises an error, and the Result always equals a fresh solve of the text", async ({
  app,
  errors,
}) => {
  test.setTimeout(60_000 + ACTIONS * 1000);
  await init();
  await app.allowMotion();
  const { page } = app;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const { below, among } = seeded(SEED);

  /** Acts on one of the matching controls, within the dialog where one is open. */
  const onAny = (selector, act) => async () => {
    const scope = (await page.getByRole("dialog").count()) > 0 ? page.getByRole("dialog") : page;
    const controls = scope.locator(selector).filter({ visible: true });
    const count = await controls.count();
    if (count === 0) return false;
    // What plays or works in the background may take a control away at any moment.
    const soon = { timeout: 1000 };
    try {
      await act(await controls.nth(below(count)).elementHandle(soon), soon);
      return true;
    } catch {
      return false;
    }
  };
  const somewhere = ({ x, y, width, height }) => [x + below(width), y + below(height)];
  const click = onAny("button:enabled, [type=checkbox], .chips li:first-child, summary", (control, soon) =>
    control.click(soon),
  );
  const drag = onAny("canvas.maze, [type=range]", async (canvas) => {
    const box = await canvas.boundingBox();
    const button = among(["left", "left", "left", "right"]);
    await page.mouse.move(...somewhere(box));
    await page.mouse.down({ button });
    for (let turns = below(3); turns > 0; turns--) await page.mouse.move(...somewhere(box));
    if (below(8) === 0) await app.keys(among(KEYS));
    await page.mouse.up({ button });
    if (below(8) === 0) await page.mouse.wheel(0, below(600) - 300);
  });
  const choose = onAny("select", async (select, soon) =>
    select.selectOption({ index: below(await select.evaluate((each) => each.length)) }, soon),
  );
  const fill = onAny("textarea:not([readonly]), [type=number]:not([readonly])", async (field, soon) =>
    field.fill((await field.getAttribute("type")) ? String(1 + below(18)) : among(TEXTS), soon),
  );
  const press = () => app.keys(among(KEYS));
  const hand = () => app.hand(among(["paste", "drop"]), among(TEXTS));
  const actions = [
    click,
    click,
    click,
    click,
    click,
    click,
    drag,
    drag,
    drag,
    press,
    press,
    choose,
    fill,
    hand,
  ];

  const shown = () =>
    page.evaluate(() => ({
      result: document.querySelector("output")?.textContent,
      // A draft, which dims the board, is not the maze's text.
      text: document.querySelector("main:has([data-dimmed=false]) [role=tabpanel] .editor textarea")?.value,
    }));
  let checked = 0;
  let succeeded = 0;
  for (let done = 0; done < ACTIONS; done++) {
    if ((await among(actions)()) !== false) succeeded++;
    // The text is a panel, and hidden in a game.
    if (done % 10 === 9) {
      await app.keys("Escape");
      if (done % 30 === 29)
        await onAny("[aria-label=Mode] button:first-child", (watch, soon) => watch.click(soon))();
      await onAny(".tab-text", (tab, soon) => tab.click(soon))();
    }
    await expect(async () => {
      const { result, text } = await shown();
      expect(result).toBeDefined();
      if (text === undefined || result === "Hidden") return;
      expect(result, `after action ${done}:\n${text}`).toBe(expectedResult(text));
      checked++;
    }).toPass({ timeout: 15_000, intervals: [20] });
    expect(errors, `after action ${done}`).toEqual([]);
  }
  expect(succeeded).toBeGreaterThan(ACTIONS * 0.6);
  expect(checked).toBeGreaterThan(ACTIONS / 10);
});
