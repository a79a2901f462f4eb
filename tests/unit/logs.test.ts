// A program's log as an algorithm.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse, search } from "../../npm/index.ts";
import { generate, write } from "../../www/engine/core.ts";
import { unpackLink } from "../../www/viewer/sharing/link-format.ts";
import { openTab, StandInStorage } from "./stand-in.ts";

/** The best way is round the mud, at 6. */
const MUD = "terrain\nS9G\n1#1\n111\n";
const BY_BFS = "1 1 0\n1 2 9\n2 1 1\n1 3 10\n";
const THROUGH_THE_BLOCK = "1 1 0\n2 1 1\n2 2 2\n7 7 3\n2 3 3\n1 3 4\n";

async function withLog(log, options) {
  const tab = await openTab(options);
  await tab.load(MUD, "mud");
  await tab.opening.openPasted(log);
  return tab;
}

const taken = (tab) => {
  const [watched] = tab.searches.watched.value;
  return Array.from({ length: tab.playback.steps.value }, (_, step) => watched.report(step + 1).taken?.cells);
};

test.each([
  ["binary-land", "rescue"],
  ["wall-maze", "braid"],
  ["terrain", "hills"],
])(
  "on %s, the log of each of our algorithms plays as the same states, and is not blamed",
  async (kind, style) => {
    const tab = await openTab();
    for (const made of generate({ kind, style, seed: "23", count: 8, rows: 6, columns: 7 })) {
      await tab.load(write([made]));
      const [puzzle] = parse(write([made])).puzzles;
      for (const algorithm of tab.info.value.algorithms) {
        // IDA* takes 175,000 steps on one of them, and its later rounds show nothing new.
        const steps = [...search(puzzle, { algorithm })].slice(0, 12_000).map(({ state, cost }) => ({
          cells: state.gurin ? [state.gurin, state.malon] : [state],
          cost,
        }));
        const lines = steps.map(({ cells, cost }) =>
          [...cells.flatMap(({ row, column }) => [row, column]), cost].join(" "),
        );
        tab.diagnosing.enter(lines.join("\n"));
        await expect.poll(() => tab.diagnosing.found.value).not.toBeNull();
        await expect
          .poll(() => tab.play(0.02) ?? tab.playback.isSearched.value, { interval: 1, timeout: 60_000 })
          .toBe(true);
        expect(taken(tab), algorithm).toEqual(
          steps.map(({ cells }) => cells.map(({ row, column }) => (row - 1) * 7 + column - 1)),
        );
        expect(tab.diagnosing.wrongStep.value, algorithm).toBeUndefined();
      }
    }
  },
);

test("playing pauses at the first wrong line, and the rest can be watched", async () => {
  const tab = await withLog(THROUGH_THE_BLOCK, { isStill: false });
  tab.play(10);
  expect([tab.playback.step.value, tab.playback.isPlaying.value]).toEqual([3, false]);
  expect(tab.narration.sentence.value).toMatch(/^Line 3 .* moved E from line 2, which is forbidden/);
  tab.playback.stepForward();
  expect(tab.narration.sentence.value).toMatch(/^Line 4 takes a place off the board/);
  tab.playback.togglePlay();
  tab.play(10);
  expect([tab.playback.step.value, tab.results.best.value]).toEqual([6, 6]);
  expect(tab.searches.watched.value[0].route).toBeUndefined();
});

test("a comparison finds the first step that ours could not have taken", async () => {
  const tab = await withLog(BY_BFS);
  tab.diagnosing.compare();
  expect([tab.choices.rival.value, tab.diagnosing.departure.value.step]).toEqual(["dijkstra", 2]);
  tab.choices.chooseRival("bfs");
  expect(tab.diagnosing.departure.value.step).toBeUndefined();
  expect(tab.traces.search().like).not.toContain("dijkstra");
});

test("an edit puts it out of date, and Undo brings the diagnosis back", async () => {
  const tab = await withLog(THROUGH_THE_BLOCK, { storage: new StandInStorage() });
  tab.editing.type("terrain\nS9G\n111\n111\n");
  expect([tab.traces.isOutdated.value, tab.diagnosing.wrongStep.value]).toEqual([true, undefined]);
  tab.workspace.undo();
  expect([tab.traces.isOutdated.value, tab.diagnosing.wrongStep.value]).toEqual([false, 3]);
  tab.workspace.redo();

  await tab.mine();
  const later = await tab.reload();
  expect([later.choices.algorithm.value, later.traces.isOutdated.value]).toEqual(["log", true]);
  const elsewhere = await openTab({ storage: new StandInStorage() });
  await elsewhere.backups.restore(await later.backup());
  await elsewhere.myMazes.open((await elsewhere.mine())[0]);
  expect([elsewhere.traces.shown.value.text, elsewhere.traces.isOutdated.value]).toEqual([
    THROUGH_THE_BLOCK,
    true,
  ]);
});

test("a link holds it where it fits, and homework never does", async () => {
  const tab = await withLog(THROUGH_THE_BLOCK);
  tab.playback.seek(3);
  const fixtures = [2, 3].map((version) =>
    readFileSync(`tests/fixtures/link-v${version}.txt`, "utf8").trim().slice(1),
  );
  for (const fragment of [await tab.link(), ...fixtures]) {
    const other = await openTab({ fragment });
    expect([
      other.choices.algorithm.value,
      other.playback.step.value,
      other.diagnosing.wrongStep.value,
    ]).toEqual(["log", 3, 3]);
  }
  const carried = async (purpose) => (await unpackLink(await tab.link(purpose), 1e6)).trace;
  expect(await carried("challenge")).toBeUndefined();
  tab.diagnosing.enter(THROUGH_THE_BLOCK.repeat(40_000));
  expect(await carried("view")).toBeUndefined();
  expect(tab.messages.problem.value.message).toContain("too long");
});

test("a route from before another output is marked, and leaves the board", async () => {
  const tab = await withLog(BY_BFS);
  tab.layout.choosePanel("check");
  await tab.checking.check("10");
  tab.diagnosing.enter("path: EE");
  expect(tab.diagnosing.routeScene.value.lostMove).toBe(1);
  await tab.checking.check("7");
  expect([tab.traces.shown.value.isBeforeOutput, tab.diagnosing.routeScene.value]).toEqual([true, undefined]);
});

test("a log that a released save kept with the output is still there", async () => {
  const storage = new StandInStorage();
  const tab = await openTab({ storage });
  await tab.load(MUD, "mud");
  await tab.checking.check("10");
  await tab.myMazes.list();
  tab.leave();
  const key = [...storage.records.keys()].find((name) => name.startsWith("cases:"));
  const [content] = await storage.connect().read([key]);
  await storage
    .connect()
    .write({ put: { [key]: { ...content, output: { ...content.output, traces: { 0: BY_BFS } } } } });
  const later = await openTab({ storage });
  expect([later.traces.shown.value.text, later.traces.isOutdated.value]).toEqual([BY_BFS, false]);
});

test("a short log of small numbers, which could be a matrix, plays once it is in the box", async () => {
  const tab = await openTab();
  await tab.load("terrain\nS111\n1111\n111G");
  tab.diagnosing.enter("0 0 0\n0 1 1\n1 0 1\n0 2 2\n1 1 3\n2 0 2");
  expect([tab.choices.algorithm.value, tab.playback.steps.value, tab.diagnosing.wrongStep.value]).toEqual([
    "log",
    6,
    5,
  ]);
});

test.each([
  ["a matrix", "terrain\nS11\n11G\n", "1 1 0\n1 2 1\n2 1 1\n1 3 2\n2 2 2\n2 3 3\n"],
  ["a grid in doubt", MUD, "1 1 0\n2 1 1\n3 1 2\n3 2 3\n"],
  ["costs, and begins elsewhere", MUD, "2 1 1\n3 1 2\n3 2 3\n3 3 4\n2 3 5\n"],
])("in My program, a log that looks like %s is a log", async (_, maze, log) => {
  const tab = await openTab();
  await tab.load(maze, "mine");
  tab.layout.choosePanel("check");
  await tab.opening.openPasted(log);
  expect([tab.workspace.file.value.name, tab.traces.shown.value?.text]).toEqual(["mine", log]);
  await tab.load("0 1 0\n0 1 0\n0 0 0\n1 1 0\n0 0 0\n", "matrix");
  expect(tab.workspace.file.value.name).toBe("matrix");
});

test("its own rules outlast an edit, a link, a reload and a backup", async () => {
  const tab = await withLog(THROUGH_THE_BLOCK, { storage: new StandInStorage() });
  tab.diagnosing.chooseOwnRules(true);
  tab.editing.type("terrain\nS9G\n111\n111\n");
  tab.workspace.undo();
  await tab.mine();
  const restored = await openTab({ storage: new StandInStorage() });
  await restored.backups.restore(await tab.backup());
  await restored.myMazes.open((await restored.mine())[0]);
  const fixture = readFileSync("tests/fixtures/link-v3-own-rules.txt", "utf8").trim().slice(1);
  const linked = await Promise.all([await tab.link(), fixture].map((fragment) => openTab({ fragment })));
  for (const { diagnosing, traces } of [restored, ...linked, await tab.reload()])
    expect([diagnosing.found.value.finding, traces.search().lines.length]).toEqual(["unjudged", 6]);
});
