// What happens at the limits: of memory, of patience, and of a file's size.
import { setFlagsFromString } from "node:v8";
import { effect } from "@preact/signals";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { fromGrid, parse, search, solve } from "../../npm/index.ts";
import { edited, goalsWithin, parseText } from "../../www/engine/core.ts";
import { onProgress, runNow } from "../../www/engine/jobs.ts";
import { WorkerPool } from "../../www/engine/worker-pool.ts";
import { dragStroke } from "../../www/puzzles/strokes.ts";
import { startCores } from "./cores.ts";
import { openTab } from "./stand-in.ts";

// 32 MiB, for this file alone.
setFlagsFromString("--wasm-max-mem-pages=512");
beforeAll(startCores);

/** Vitest would give up after a second, which a busy machine can take. The test's own limit remains. */
const until = (holds) => vi.waitUntil(holds, { interval: 1, timeout: 600_000 });

const TOO_BIG = /too big for this device/;
const SMALL = ".H.\n1 1\n1 3\n";
const openLand = (side) =>
  `H${".".repeat(side - 1)}\n${`${".".repeat(side)}\n`.repeat(side - 1)}${side} 1\n${side} ${side - 1}\n`;
// Gurin starts on a web, so it takes a table of ordered pairs to rule out a tie.
const HUGE = openLand(50).replace(/\.(?=\.{49}\n50 1)/, "O");

test("the package refuses a search whose tables do not fit, and goes on working", () => {
  const [land] = parse(HUGE).puzzles;
  expect(() => solve(land)).toThrow(TOO_BIG);
  expect(() => search(land, { controlled: "gurin" })).toThrow(TOO_BIG);
  expect(solve(parse(SMALL).puzzles[0]).cost).toBe(5);
});

test("a search that has ended holds no memory, whether it was stepped or advanced", () => {
  // Each takes 1 MB while it runs.
  const maze = fromGrid(Array(1000).fill(Array(1000).fill(0)), { goal: { row: 1, column: 2 } });
  const runs = Array.from({ length: 100 }, (_, index) => {
    const run = search(maze);
    expect(index % 2 ? run.advance(Infinity) : [...run].length).toBe(2);
    return run;
  });
  expect(runs.map(({ solution }) => solution.moves).join("")).toBe("E".repeat(100));
});

test("a frontier that cannot grow is an error, and never a maze with no route", () => {
  // Scattered walls part the penguins, so that most pairs can be reached. The heart is walled in.
  const isWall = (at) => at === 1 || at === 31 || (at < 890 && at % 13 === 0);
  const [land] = parse(openLand(30).replace(/\./g, (dot, at) => (isWall(at) ? "X" : dot))).puzzles;
  const options = { algorithm: "dfs", controlled: "gurin" };
  const held = [];
  onTestFinished(() => {
    for (const run of held) run.free();
  });
  for (const filler of [land, parse(openLand(10)).puzzles[0]])
    expect(() => {
      for (;;) held.push(search(filler, options));
    }).toThrow(TOO_BIG);
  expect(() => held[0].advance(Infinity)).toThrow(TOO_BIG);
  expect(() => held[0].next()).toThrow(TOO_BIG);
  expect(held[0].solution).toBeUndefined();
});

test("a maze that is too big to search says so in place, and can be edited", async () => {
  const tab = await openTab();
  await tab.load(HUGE);
  await until(() => tab.results.answers.failure.value);
  expect(tab.narration.sentence.value).toMatch(TOO_BIG);
  const before = tab.workspace.puzzle.value;
  tab.drag([20.5, 20.5]);
  expect(tab.workspace.puzzle.value).not.toBe(before);
  await until(() => tab.results.answers.failure.value);
  expect(tab.messages.problem.value).toBeNull();
  await tab.load(SMALL);
  expect([tab.searches.failure.value, tab.results.best.value]).toEqual([null, 5]);
});

test.each([
  [true, "failed"],
  [false, "value"],
])("a worker that dies, having started: %s, ends in %s", async (hasStarted, heard) => {
  const worker = {
    terminate() {},
    postMessage() {
      if (hasStarted) this.onmessage({ data: { started: true } });
      this.onerror({ preventDefault() {} });
    },
  };
  const first = await new Promise((resolve) =>
    new WorkerPool(() => worker).run("solve", parseText(SMALL), {
      value: () => resolve("value"),
      failed: () => resolve("failed"),
    }),
  );
  expect(first).toBe(heard);
});

test.each([
  ["a file", (tab) => tab.load(SMALL, "later.txt")],
  ["the maze before", (tab) => tab.workspace.goBack()],
  ["another puzzle", (tab) => tab.workspace.switchTo("wall-maze")],
])("a slow file gives way to %s", async (_, overtake) => {
  const tab = await openTab();
  await tab.load(SMALL, "first.txt");
  const slow = new Blob([SMALL]);
  const bytes = await slow.arrayBuffer();
  let arrive;
  slow.arrayBuffer = () =>
    new Promise((resolve) => {
      arrive = () => resolve(bytes);
    });
  const opening = tab.opening.openFile("slow.txt", slow);
  await until(() => arrive);
  await overtake(tab);
  const shown = tab.workspace.file.value;
  arrive();
  await opening;
  expect(tab.workspace.file.value).toBe(shown);
});

test("generating and checking tell their progress by cases", () => {
  let now = 1e9;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
  const parts = [];
  onProgress((part) => parts.push(part));
  const cases = runNow("generate", [
    { kind: "wall-maze", style: "judge", seed: "1", count: 4, rows: 6, columns: 6 },
  ]);
  runNow("check", [cases.slice(2), "E\nE\n"]);
  clock.mockRestore();
  expect(parts).toEqual([0, 0.25, 0.5, 0.75, 0, 0.5]);
});

test("an edit solves one case of the list again", async () => {
  const tab = await openTab();
  await tab.load(`500\n${"..H..\n.....\n1 1\n1 5\n\n".repeat(500)}`);
  const run = vi.spyOn(tab.workers, "run");
  tab.results.list(0, 60);
  onTestFinished(effect(() => void tab.results.listing.value));
  const costOf = (index) => tab.results.costOf(tab.workspace.cases.value[index]);
  await until(() => costOf(59));
  tab.drag([1.5, 0.5]);
  await until(() => costOf(0));
  expect([costOf(0) === 10, costOf(1)]).toEqual([false, 10]);
  expect(run.mock.calls.filter(([name]) => name === "costs").map(([, [cases]]) => cases.length)).toEqual([
    60, 1,
  ]);
});

test("goals are found by place, and a dragged one is followed past the others", () => {
  const posts = "+---+---+---+\n";
  let [maze] = parseText(`${posts}| S   G     |\n+   +   +   +\n| G       G |\n${posts}`);
  const within = (...area) => [...goalsWithin(maze, ...area)].map((piece) => maze.pieces[piece]);
  expect([within(-9, -9, 9, 9), within(1, 0, 3, 2), within(0, 1, 2, 2), within(4, 0, 9, 2)]).toEqual([
    [1, 3, 5],
    [1, 5],
    [3],
    [],
  ]);
  const stroke = dragStroke(1, maze);
  for (const point of [
    { x: 1.5, y: 1.5 },
    { x: 2.5, y: 0.5 },
  ])
    maze = stroke(point, maze).reduce(edited, maze);
  expect([...maze.pieces]).toEqual([0, 2, 3, 5]);
});
