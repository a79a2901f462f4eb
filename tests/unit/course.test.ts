// Each fact that a lesson states. The words are built from what is measured, so neither can drift.
import { beforeAll, expect, test } from "vitest";
import { parse, search } from "../../npm/index.ts";
import { COURSE } from "../../www/examples/course.ts";
import { startCores } from "./cores.ts";
import { openTab } from "./stand-in.ts";

beforeAll(startCores);

function run(puzzle, algorithm, options) {
  const running = search(puzzle, { algorithm, ...options });
  return { steps: [...running], ...running.solution };
}

/** The cost of a route with diagonals over floor. */
const shown = ({ length }) => (10 * length).toFixed(1);

const name = ({ row, column }) => `row ${row}, column ${column}`;

/** By cell, the cost of those that wait after `count` steps. */
function waitingAfter(steps, count) {
  const done = steps.slice(0, count);
  const waiting = new Map(done.flatMap((step) => step.reached).map((to) => [name(to.state), to.cost]));
  for (const { state } of done) waiting.delete(name(state));
  return waiting;
}

const movesBetween = (from, to) => Math.abs(from.row - to.row) + Math.abs(from.column - to.column);

/** Each checks what is said in words, and returns the parts of the sentence and of the point that have figures. */
const FACTS = {
  "bfs-shortest"(maze, step) {
    const [bfs, dfs] = [run(maze, "bfs"), run(maze, "dfs")];
    expect(bfs.cost).toBe(run(maze, "dijkstra").cost);
    const [depth, ...others] = new Set(waitingAfter(bfs.steps, step).values());
    expect(others).toEqual([]);
    return [
      `a shortest: ${bfs.cost} moves, where DFS walks ${dfs.cost}.`,
      `up to ${bfs.steps[step - 1].cost} moves away has been taken, and all that wait are ${depth} away`,
    ];
  },
  "dfs-stack"(maze, step) {
    const { steps, cost } = run(maze, "dfs");
    expect(steps[step - 1].reached).toEqual([]);
    const pushedAt = steps.findLastIndex(({ reached }) =>
      reached.some(({ state }) => name(state) === name(steps[step].state)),
    );
    return [`has ${cost} moves, where ${run(maze, "bfs").cost} would do`, `pushed at step ${pushedAt + 1},`];
  },
  mud(terrain, step) {
    const [bfs, best] = [run(terrain, "bfs"), run(terrain, "dijkstra")];
    expect([bfs.moves, best.moves.slice(0, 3)]).toEqual(["E".repeat(bfs.moves.length), "ENN"]);
    expect(run(terrain, "dfs").cost).toBeGreaterThan(best.cost);
    const { state, cost, reached } = bfs.steps[step - 1];
    const beside = name({ ...state, column: state.column + 1 });
    expect(reached).toEqual([]);
    return [
      `Its ${bfs.moves.length} moves through the mud cost ${bfs.cost}, and ${best.moves.length} moves round it cost ${best.cost}.`,
      `to ${beside} that costs ${cost + 1} and not ${waitingAfter(bfs.steps, step).get(beside)}.`,
    ];
  },
  dijkstra(terrain, step) {
    const { steps, cost } = run(terrain, "dijkstra");
    expect(run(terrain, "dfs").cost).toBeGreaterThan(cost);
    const [start, taken] = [steps[0].state, steps[step - 1]];
    const water = waitingAfter(steps, step).get(name({ ...start, column: start.column + 1 }));
    return [
      `the best: ${cost}.`,
      `is ${movesBetween(start, taken.state)} moves away and costs ${taken.cost}. The water beside the start is 1 move away, costs ${water},`,
    ];
  },
  astar(terrain, step) {
    const [astar, dijkstra] = [run(terrain, "astar"), run(terrain, "dijkstra")];
    expect([astar.cost, astar.expanded]).toEqual([dijkstra.cost, step]);
    expect(run(terrain, "dfs").cost).toBeGreaterThan(astar.cost);
    return [
      `costs ${astar.cost}.`,
      `after ${step} steps. Dijkstra has spread in every direction, and needs ${dijkstra.expanded}.`,
    ];
  },
  weight(terrain, step, { weight }) {
    const [hasty, plain] = [run(terrain, "astar", { weight }), run(terrain, "astar")];
    expect(hasty.steps[step - 2].cost).toBe(step - 2);
    return [
      `times ${weight}, A* takes ${hasty.expanded} steps and not ${plain.expanded}, but its route costs ${hasty.cost} and not ${plain.cost}.`,
      `mud costs ${hasty.steps[step - 1].cost - hasty.steps[step - 2].cost}, but being one cell nearer now counts for ${weight}.`,
    ];
  },
  pairs(land, step) {
    const { steps, cost } = run(land, "dijkstra");
    const [start, taken] = [steps[0].state, steps[step - 1].state];
    expect([taken.gurin, taken.gurin.column]).toEqual([start.gurin, 1]);
    expect(taken.malon).not.toEqual(start.malon);
    expect(run(land, "dfs").cost).toBeGreaterThan(cost);
    return [`the best route: ${cost}\u00a0s.`, "The edge kept Gurin on the start cell while Malon moved"];
  },
  ties(terrain, step, options) {
    const [oldest, deepest] = [run(terrain, "astar", options), run(terrain, "astar")];
    const goal = oldest.steps.at(-1).state;
    expect(new Set(oldest.steps.map(({ state, cost }) => cost + movesBetween(state, goal)))).toEqual(
      new Set([oldest.cost]),
    );
    const costs = oldest.steps.map(({ cost }) => cost);
    expect([costs, deepest.expanded]).toEqual([costs.toSorted((first, second) => first - second), step]);
    return [
      `g + h = ${oldest.cost}. With the oldest first A* takes ${oldest.expanded} of them, and with the deepest first ${deepest.expanded}.`,
      `done after ${step} steps`,
    ];
  },
  estimates(terrain, step, options) {
    const [straight, manhattan] = [run(terrain, "astar", options), run(terrain, "astar")];
    const [start, goal] = [0, -1].map((at) => straight.steps.at(at).state);
    expect([straight.cost, manhattan.cost, manhattan.expanded]).toEqual([
      run(terrain, "dijkstra").cost,
      movesBetween(start, goal),
      step,
    ]);
    return [
      `takes ${straight.expanded} steps where Manhattan takes ${manhattan.expanded}.`,
      `says ${Math.floor(Math.hypot(start.row - goal.row, start.column - goal.column))}, and Manhattan says ${manhattan.cost},`,
    ];
  },
  "too-high"(terrain, _, options) {
    const [manhattan, octile] = [run(terrain, "astar", options), run(terrain, "astar")];
    const said = 10 * movesBetween(octile.steps[0].state, octile.steps.at(-1).state);
    expect(octile.cost).toBe(run(terrain, "dijkstra").cost);
    expect(Math.min(said, manhattan.cost)).toBeGreaterThan(octile.cost);
    return [
      `a route of ${shown(manhattan)}, where the octile heuristic finds ${shown(octile)}.`,
      `says ${said}, though the whole route costs only ${shown(octile)}.`,
    ];
  },
  jumping(terrain, step) {
    const [jps, astar] = [run(terrain, "jps"), run(terrain, "astar")];
    expect([jps.cost, jps.steps[step - 1].reached.length > 0]).toEqual([astar.cost, true]);
    return [
      `Both find ${shown(jps)}. Jump point search takes ${jps.expanded} steps where A* takes ${astar.expanded},`,
      "Rays pass",
    ];
  },
  reopening(terrain, step, options) {
    const { steps, cost } = run(terrain, "astar", options);
    expect(cost).toBe(run(terrain, "dijkstra").cost);
    const [again] = steps[step - 1].reached;
    const earlier = steps.slice(0, step).find(({ state }) => name(state) === name(again.state));
    return [
      `the best route, ${cost}, but must take ${steps.length - new Set(steps.map(({ state }) => name(state))).size} cells twice.`,
      `explored at ${earlier.cost} meanwhile, and is now reopened at ${again.cost}.`,
    ];
  },
};

test.each(COURSE)("$title is as it says", ({ id, source, teaches, keyStep, options }) => {
  const [said, pointed] = FACTS[id](parse(source).puzzles[0], keyStep.step, options);
  expect(teaches).toContain(said);
  expect(keyStep.point).toContain(pointed);
});

test.each(COURSE)("$title pauses once at its key step", async ({ id, keyStep }) => {
  const { playback, lessons, ...tab } = await openTab({ isStill: false });
  await tab.example(id);
  tab.play(30);
  expect([playback.step.value, playback.isPlaying.value]).toEqual([keyStep.step, false]);
  expect(lessons.isAtKeyStep.value).toBe(true);
  playback.seek(0, null, true);
  tab.play(30);
  expect([playback.isAtEnd.value, lessons.isAtKeyStep.value]).toEqual([true, false]);
});

test("another algorithm, another weight or an edit leaves a lesson without its key step", async () => {
  const tab = await openTab();
  const changes = [
    () => tab.choices.chooseAlgorithm("greedy"),
    () => tab.choices.chooseOptions({ weight: 2 }),
    () => tab.choices.chooseActivity("watch"),
    () => tab.drag([0.5, 0.5]),
  ];
  for (const change of changes) {
    await tab.example("weight");
    expect(tab.lessons.keyStep.value).toBeDefined();
    change();
    expect(tab.lessons.keyStep.value).toBeUndefined();
  }
});

test("where one search has ended and the other goes on, the legend names their line once", async () => {
  const { lessons, playback, scenes, ...tab } = await openTab();
  const routes = () => scenes.legend().flatMap(({ text }) => (text.includes("route") ? [text] : []));
  await tab.example("astar");
  playback.seek(lessons.keyStep.value.step);
  expect(routes()).toEqual(["just taken, and its route"]);
  playback.seek(Infinity);
  expect(routes()).toEqual(["route found"]);
});
