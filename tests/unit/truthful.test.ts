// The page's figures and sentences, against the rules.

import { expect, onTestFinished, test, vi } from "vitest";
import { middleOf } from "../../www/canvas/camera.ts";
import { walk } from "../../www/engine/core.ts";
import { runNow } from "../../www/engine/jobs.ts";

import { EXAMPLES } from "../../www/examples/gallery.ts";
import { LADDER } from "../../www/examples/ladder.ts";
import { pictureSize, playThrough } from "../../www/features/capture/capture.ts";
import { countersOf, describeSolid, factsOf } from "../../www/features/explain/facts.ts";
import { openTab } from "./stand-in.ts";

const DETOUR = "terrain\nS.#G\n..#.\n....\n";
const PENGUINS = ".O...\n..H..\n.X...\n3 1\n3 5\n";

async function watching(text, algorithm) {
  const tab = await openTab();
  await tab.load(text);
  if (algorithm) tab.choices.chooseAlgorithm(algorithm);
  await vi.waitUntil(() => tab.playback.isSearched.value);
  return { ...tab, search: tab.searches.watched.value[0] };
}

test.each([DETOUR, PENGUINS])("a click on a piece inspects it at the step on show", async (text) => {
  const { layout, playback, workspace, inspection, drag } = await watching(text);
  layout.choosePanel("explain");
  playback.seek(2);
  for (const cell of workspace.puzzle.value.pieces) {
    const { x, y } = middleOf(workspace.puzzle.value, cell);
    drag([x, y]);
    expect([playback.step.value, inspection.cell.value]).toEqual([2, cell]);
  }
});

test("the inspector says never only of a cell that no round takes", async () => {
  const { search } = await watching(DETOUR, "idastar");
  const rows = search.rows(1, Infinity);
  const taken = (cell, at) => factsOf(search, search.inspect([cell], at), at, false).moments[1];
  expect(taken(3, 1)).toMatchObject({ step: rows.length, words: expect.stringContaining("later round") });
  for (const { step } of rows)
    for (const { cells } of rows) expect(taken(cells[0], step).words).not.toBe("never");
});

test("the inspector says not so far while the search runs", async () => {
  const { search } = await watching("terrain\nS.G#.\n");
  const reached = () => factsOf(search, search.inspect([4], 1), 1, false).moments[0].words;
  expect(reached()).toBe("never");
  search.progress.value = { ...search.progress.value, isDone: false };
  expect(reached()).toBe("not so far");
});

test("the inspector spells every move of a jump", async () => {
  const { search } = await watching("terrain diagonal\nS.....\n......\n.....G\n", "jps");
  const at = search.clampStep(Infinity);
  const { keys } = factsOf(search, search.inspect([17], at), at, false);
  expect(walk(search.puzzle, 0, keys).clock.at(-1)).toBeCloseTo(20 * Math.SQRT2 + 30);
});

test.each([
  [DETOUR, 2, "block"],
  ["[[0,1,0],[0,0,0]]", 1, "block"],
  [PENGUINS, 11, "wall"],
])("the inspector names what is solid in %j", async (text, cell, name) => {
  const { search } = await watching(text);
  expect(describeSolid(search.puzzle, cell)).toContain(`This is a ${name}.`);
  expect(describeSolid(search.puzzle, 0)).toBeUndefined();
});

test("Explored counts a reopened state once", async () => {
  const { opening, searches } = await openTab();
  await opening.openExample(EXAMPLES.find(({ options }) => options?.estimate === "patchy"));
  const [search] = searches.watched.value;
  const seen = new Set();
  for (const { step, cells } of search.rows(1, Infinity)) {
    const { Explored, "Taken again": again = 0 } = countersOf(search, step);
    expect([Explored, Explored + again]).toEqual([seen.add(cells.join()).size, step]);
  }
  expect(seen.size).toBeLessThan(search.progress.value.steps);
});

test("Compare's table counts the steps that the lesson on jumping names", async () => {
  const { opening, searches } = await openTab();
  const lesson = EXAMPLES.find(({ title }) => title.includes("Jumping saves work"));
  await opening.openExample(lesson);
  const work = {};
  for (const { puzzle, strategy, progress } of searches.watched.value) {
    work[strategy.algorithm] = runNow("table", [puzzle, [strategy]]).expanded;
    expect(work[strategy.algorithm]).toBe(progress.value.steps);
  }
  expect(lesson.teaches).toContain(`takes ${work.jps} steps where A* takes ${work.astar}`);
});

test("What if? marks each block that would open a route", async () => {
  const { search } = await watching("[[0,1,0],[0,1,0],[0,1,0]]");
  const { xs, ys, costs } = runNow("whatIf", [search.puzzle]);
  expect([[...xs], [...ys].sort(), [...costs]]).toEqual([
    [1.5, 1.5, 1.5],
    [0.5, 1.5, 2.5],
    [4, 4, 4],
  ]);
});

test.each(["astar", "greedy"])(
  "a row of Compare's table leaves %s on the second side as it is",
  async (rival) => {
    const { choices, results, links, link } = await watching(DETOUR, "astar");
    choices.chooseActivity("compare");
    choices.chooseRival(rival);
    choices.chooseOptions({ weight: 2, estimate: "straight" }, 1);
    const [, second] = choices.strategies(0);
    for (const row of results.tabled.value) {
      if (JSON.stringify(row) === JSON.stringify(second)) continue;
      choices.chooseFirstSide(row);
      expect(choices.strategies(0)).toEqual([row, second]);
      await links.open(await link());
      expect(choices.strategies(0)).toEqual([row, second]);
    }
  },
);

test("a figure in Compare's table shows its pick", async () => {
  const { choices, searches } = await watching(PENGUINS);
  choices.chooseActivity("compare");
  for (const pick of [1, 0]) {
    choices.chooseFirstSide(choices.strategyOf("bfs"), pick);
    expect(searches.watched.value[0].strategy).toMatchObject({ algorithm: "bfs", pick });
  }
});

test.each(LADDER)("hints lead to the best there is on $title", async (rung) => {
  const { opening, choices, game, narration } = await openTab();
  await opening.openExample(rung);
  choices.chooseActivity("play");
  for (let turn = 0; turn < 200 && !game.played.value.isWon; turn++) {
    game.askForHint();
    await vi.waitUntil(() => game.hinted.value);
    if (game.fasterPick.value === undefined) game.press(game.hinted.value);
    else {
      expect(game.news.value).toContain(`steer ${narration.pickName(game.fasterPick.value)}`);
      game.switchPick();
    }
  }
  expect(game.news.value).toContain("the best there is");
});

test("a picture holds every cell that the page shows", async () => {
  const { board, viewer } = await watching(
    `terrain\nS${".".repeat(38)}G\n${`${".".repeat(40)}\n`.repeat(5)}`,
  );
  for (const zoom of [1, 2, 4])
    for (const y of [0, 3, 6]) {
      board.look({ zoom, x: 9, y });
      expect(board.camera(pictureSize(viewer)).visible).toEqual(board.camera().visible);
    }
});

test.each(["1 1 0\n1 2 7\n1 3 2\n1 4 3\n", "1 1 0\n1 2 1\n1 3 9\n"])(
  "the video of a log with a wrong line runs to its end",
  async (log) => {
    const { diagnosing, choices, playback, viewer, play } = await watching("terrain\nS..G\n");
    diagnosing.enter(log);
    choices.chooseAlgorithm("log");
    await vi.waitUntil(() => playback.isSearched.value && playback.pausesAt.all.length > 0);
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const end = vi.fn();
    onTestFinished(playThrough(viewer, end));
    for (let second = 0; second < 20 && end.mock.calls.length === 0; second++) {
      play(1);
      vi.advanceTimersByTime(1000);
    }
    expect([end.mock.calls.length, playback.isAtEnd.value]).toEqual([1, true]);
  },
);
