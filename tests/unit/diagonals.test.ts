// Diagonal moves and jump point search, across the viewer.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { algorithmView } from "../../www/algorithms/index.ts";
import { stepRows } from "../../www/app/steps/rows.ts";
import { openTab, StandInStorage } from "./stand-in.ts";

/** With diagonals, the best way is one diagonal and three straight moves, as the block's corners cannot be cut. */
const CORNER = "terrain diagonal\nS...\n..#.\n...G\n";
const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");

const withOneDiagonal = (straight) => expect.closeTo(10 * (straight + Math.SQRT2), 6);

async function opened(text) {
  const tab = await openTab({ storage: new StandInStorage() });
  await tab.load(text, "mine");
  return tab;
}

test("Diagonals is an edit, which the text keeps and Undo takes back", async () => {
  const tab = await opened("terrain\nS..\n..G\n");
  tab.editing.setDiagonals(true);
  expect([tab.results.best.value, tab.results.bestFor(0).length]).toEqual([
    withOneDiagonal(1),
    expect.closeTo(1 + Math.SQRT2, 3),
  ]);
  expect(tab.text()).toMatch(/^terrain diagonal\n/);
  tab.workspace.undo();
  expect([tab.results.best.value, tab.choices.searchers.value.includes("jps")]).toEqual([3, false]);
});

test("a Wall Maze of blocks becomes a Terrain, and one with thin walls stays", async () => {
  const tab = await opened("#####\n#S..#\n#..G#\n#####\n");
  tab.editing.setDiagonals(true);
  expect([tab.workspace.kind.value, tab.results.best.value]).toEqual(["terrain", withOneDiagonal(1)]);
  tab.workspace.undo();
  expect([tab.workspace.kind.value, tab.results.best.value]).toEqual(["wall-maze", 3]);
  tab.workspace.redo();
  await tab.mine();
  expect((await tab.reload()).results.best.value).toEqual(withOneDiagonal(1));

  const thin = await opened("+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+\n");
  thin.editing.setDiagonals(true);
  expect([thin.workspace.kind.value, thin.workspace.canUndo.value]).toEqual(["wall-maze", false]);
});

test("a stored link and a stored save keep their diagonals", async () => {
  const linked = await openTab({ fragment: fixture("link-v1-diagonals.txt").trim().slice(1) });
  const sides = linked.searches.watched.value.map(({ strategy }) => [strategy.algorithm, strategy.estimate]);
  expect([linked.results.best.value, sides]).toEqual([
    withOneDiagonal(3),
    [
      ["jps", "octile"],
      ["astar", "manhattan"],
    ],
  ]);

  const storage = new StandInStorage();
  await storage.connect().write({
    put: JSON.parse(fixture("save-v2-diagonals.json"), (name, value) =>
      name === "cells" ? Uint8Array.from(value) : name === "pieces" ? Uint32Array.from(value) : value,
    ),
  });
  expect((await openTab({ storage })).results.best.value).toEqual(withOneDiagonal(3));
});

test("a jump is told with its corner, and mud rules jumping out until it is undone", async () => {
  const tab = await opened("terrain diagonal\nS...\n.#..\n...G\n");
  tab.choices.chooseAlgorithm("jps");
  tab.playback.seek(1);
  expect(tab.narration.sentence.value.replaceAll("\u00a0", " ")).toContain(
    "East stops at (1, 3), where it passes the corner of (2, 2)",
  );
  expect(tab.scenes.of(0).jump.forced).toContainEqual({ cell: 2, corner: 5 });
  tab.editing.type("terrain diagonal\nS5..\n.#..\n...G\n");
  expect([tab.choices.algorithm.value, tab.choices.ruledOut.value]).toEqual(["dijkstra", "jps"]);
  tab.workspace.undo();
  expect(tab.choices.algorithm.value).toBe("jps");
});

test.each(["bfs", "dfs", "dijkstra", "astar", "greedy", "idastar"])(
  "%s tells each cost to one decimal",
  async (algorithm) => {
    const tab = await opened("terrain diagonal\nS1.1\n192.\n.3.G\n");
    tab.choices.chooseAlgorithm(algorithm);
    const [search] = tab.searches.watched.value;
    const rows = stepRows(tab, search, 1, 999);
    const sentences = rows.map(([step]) => {
      tab.playback.seek(step);
      return tab.narration.sentence.value;
    });
    const said = [...rows.flat(), ...sentences, tab.narration.amountOrNone(tab.results.best.value)].join(" ");
    expect(said).toMatch(/\d\.\d/);
    expect(said).not.toMatch(/\d\.\d\d/);
  },
);

test.each([
  ["manhattan", 0.7, "still finds the best"],
  ["manhattan", 0.8, "may miss"],
  ["manhattan", 2, "may miss"],
  ["octile", 2, "up to 2 times the best"],
  ["patchy", 0.7, "still finds the best"],
  ["patchy", 2, "up to 2 times the best"],
  ["straight", 1, "since it reopens"],
  ["none", 2, "as Dijkstra does"],
])("A* by %s at weight %s promises what holds", async (estimate, weight, promise) => {
  const tab = await opened(CORNER);
  tab.choices.chooseAlgorithm("astar");
  tab.choices.chooseOptions({ estimate, weight });
  expect(algorithmView(tab.view.value, tab.searches.watched.value[0].strategy).guarantee()).toContain(
    promise,
  );
});

test("the game has eight keys, and no corner can be cut", async () => {
  const tab = await opened(CORNER);
  tab.choices.chooseActivity("play");
  for (const key of "ccsdd") tab.press(key);
  expect([tab.game.keys.value, tab.game.news.value]).toEqual([
    "↘SEE",
    expect.stringContaining("cost 44.1, the best there is"),
  ]);
});

test("a log's cut corner is blamed as a move, and not as a rescue", async () => {
  const tab = await opened(CORNER);
  tab.diagnosing.enter("1 1 0\n2 2 14\n3 3 28\n3 4 38");
  expect(tab.diagnosing.words().join(" ")).toMatch(/^Line 3 .* moved ↘ from line 2, which is forbidden/);
});
