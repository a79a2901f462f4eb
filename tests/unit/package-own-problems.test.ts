// The npm package on a caller's own maps and problems, as it is built.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { costMap, init, parse, route, search, searchProblem, solve } from "../../dist/index.js";
import { seeded } from "./seeded.ts";

let maze;

beforeAll(async () => {
  await init();
  [maze] = parse(readFileSync("www/examples/wall-maze-sample.txt")).puzzles;
});

/** Lowers costs until nothing changes. States are numbers. */
function leastCosts(start, successors) {
  const costs = new Map([[start, 0]]);
  const changed = [start];
  for (const state of changed)
    for (const [next, price] of successors(state))
      if (costs.get(state) + price < (costs.get(next) ?? Infinity)) {
        costs.set(next, costs.get(state) + price);
        changed.push(next);
      }
  return costs;
}

describe("costMap", () => {
  const SIDE = 7;
  const cellAt = (index) => ({ row: Math.floor(index / SIDE) + 1, column: (index % SIDE) + 1 });
  const all = [...Array(SIDE * SIDE).keys()];

  test.each([
    [false, [0, 0.3, 1, 2.5, 70]],
    [true, [0, 0.3, 1, 2.5, 70]],
    [true, [0, 1.5, 1.5, 1.5]],
  ])("with diagonals %s and costs %j, it agrees with a slow solver after each change", (diagonals, costs) => {
    const { below, among } = seeded(8);
    const rows = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, () => among(costs)));
    const at = (row, column) => rows[row - 1][column - 1];
    function price(from, to) {
      const gap = Math.hypot(from.row - to.row, from.column - to.column);
      const isOpen = at(from.row, to.column) && at(to.row, from.column) && at(to.row, to.column);
      return isOpen && gap > 0 && gap < (diagonals ? 1.5 : 1.1) ? gap * at(to.row, to.column) : Infinity;
    }
    using map = costMap(rows, { diagonals });
    for (let round = 0; round < 200; round++) {
      const ends = [below(all.length), below(all.length), below(all.length)];
      const [from, to, changed] = ends.map(cellAt);
      const known = leastCosts(ends[0], (cell) =>
        all.map((next) => [next, price(cellAt(cell), cellAt(next))]),
      );
      const least = at(from.row, from.column) ? known.get(ends[1]) : undefined;
      const { cost, cells } = map.route(from, to);
      const walked = cells.slice(1).reduce((sum, cell, before) => sum + price(cells[before], cell), 0);
      if (least === undefined) expect([cost, cells]).toEqual([null, []]);
      else
        expect([cost, walked, cells[0], cells.at(-1)]).toEqual([
          expect.closeTo(least, 7),
          expect.closeTo(least, 7),
          from,
          to,
        ]);
      rows[changed.row - 1][changed.column - 1] = among(costs);
      map.set(changed, at(changed.row, changed.column));
    }
  });

  test("a bad cell or cost throws, and the map goes on working until it is freed", () => {
    const map = costMap([[1, 2.5]]);
    for (const cost of [-1, NaN, Infinity, "2", null]) {
      expect(() => map.set(cellAt(1), cost)).toThrow("cannot cost");
      expect(() => costMap([[1, cost]])).toThrow("cannot cost");
    }
    for (const cell of [cellAt(2), { row: 0, column: 0 }, undefined]) {
      expect(() => map.route(cellAt(0), cell)).toThrow("count from 1");
      expect(() => map.set(cell, 1)).toThrow("count from 1");
    }
    for (const rows of [[], [[]], [[1], [1, 1]], [Array(2049).fill(1)]])
      expect(() => costMap(rows)).toThrow(/row|2,?048/);
    expect(map.route(cellAt(0), cellAt(1)).cost).toBe(2.5);
    map.free();
    map.free();
    expect(() => map.route(cellAt(0), cellAt(1))).toThrow("freed");
  });
});

describe("searchProblem", () => {
  const doubling = {
    start: 1,
    successors: (number) => [
      [number + 1, 1],
      [number * 2, 1],
    ],
    isGoal: (number) => number === 10,
  };
  const solved = (problem, options) => {
    const run = searchProblem(problem, options);
    run.advance(Infinity);
    return run.solution;
  };

  test.each([
    ...["bfs", "dfs", "dijkstra", "astar", "greedy", "idastar"].map((algorithm) => ({ algorithm })),
    { weight: 0.5, ties: "newest" },
    { ties: "oldest" },
  ])("by %j, a Terrain posed with a key gives the Terrain's own steps", (options) => {
    const rows = ["1192", "5#11", "1311"];
    const [terrain] = parse("terrain\nS192\n5#11\n131G").puzzles;
    const problem = {
      start: terrain.start,
      *successors(from) {
        for (const [down, across] of [
          [0, 1],
          [1, 0],
          [0, -1],
          [-1, 0],
        ]) {
          const [row, column] = [from.row + down, from.column + across];
          const cost = Number(rows[row - 1]?.[column - 1]);
          if (cost) yield [{ row, column }, cost];
        }
      },
      isGoal: ({ row, column }) => row + column === 7,
      estimate: ({ row, column }) => 7 - row - column,
      key: ({ row, column }) => `${row} ${column}`,
    };
    const [ours, theirs] = [searchProblem(problem, options), search(terrain, options)];
    expect([...theirs]).toMatchObject([...ours]);
    const { cost, expanded } = theirs.solution;
    expect(ours.solution).toEqual({ cost, expanded, states: route(terrain, theirs.solution) });
    expect(() => searchProblem({ ...problem, key: undefined })).toThrow("needs a key");
  });

  test("free moves and an inconsistent heuristic leave the cost within its weight of the least", () => {
    const { below } = seeded(4);
    for (let round = 0; round < 300; round++) {
      const edges = Array.from({ length: 12 }, () =>
        Array.from({ length: below(5) }, () => [below(12), below(9) / 4]),
      );
      const successors = (node) => edges[node];
      const left = edges.map((_, node) => leastCosts(node, successors).get(1));
      const guesses = left.map((cost = 9) => cost * below(2));
      const problem = {
        start: 0,
        successors,
        isGoal: (node) => node === 1,
        estimate: (node) => guesses[node],
      };
      for (const options of [{}, { algorithm: "astar" }, { algorithm: "idastar" }, { weight: 0.7 }])
        expect(solved(problem, options).cost).toBe(left[0] ?? null);
      expect(solved(problem, { weight: 2 }).cost ?? 0).toBeLessThanOrEqual(2 * (left[0] ?? 0));
    }
  });

  test("it is lazy, and stops at its limit", () => {
    let asked = 0;
    const endless = { ...doubling, isGoal: () => ++asked < 0 };
    const run = searchProblem(endless, { limit: 20 });
    expect([run.advance(9), run.next().value.index, asked, run.solution]).toEqual([9, 9, 10, undefined]);
    expect(() => [...run]).toThrow("limit of 20 steps");
    expect(() => solved(endless, { limit: 5 })).toThrow("limit of 5 steps");
    const { expanded } = solved(doubling);
    expect(solved(doubling, { limit: expanded })).toEqual({ cost: 4, states: [1, 2, 4, 5, 10], expanded });
    for (const limit of [0, NaN, "9"]) expect(() => searchProblem(doubling, { limit })).toThrow("a limit is");
    expect(() => searchProblem(doubling, { algorithm: "jps" })).toThrow("needs a maze");
  });

  test.each([-1, NaN, "1", undefined])(
    "a cost or an estimate of %s is an error that names the state",
    (bad) => {
      expect(() => solved({ ...doubling, successors: (from) => [[from + 1, from === 3 ? bad : 1]] })).toThrow(
        "from 3 to 4",
      );
      expect(() => solved({ ...doubling, estimate: (at) => (at === 3 ? bad : 0) }, { weight: 1 })).toThrow(
        "estimate of 3",
      );
    },
  );

  test.each(["successors", "isGoal", "estimate", "key"])(
    "what %s throws reaches the caller, and the module goes on",
    (name) => {
      for (const thrown of [new RangeError("mine"), new WebAssembly.RuntimeError("mine"), undefined]) {
        const sound = { ...doubling, estimate: () => 0, key: String };
        const failing = (state) => {
          if (state === 4) throw thrown;
          return sound[name](state);
        };
        const other = searchProblem(sound);
        const run = searchProblem({ ...sound, [name]: failing }, { algorithm: "astar" });
        const caught = [];
        for (const use of [() => [...run], () => run.advance(1)])
          try {
            use();
          } catch (error) {
            caught.push(error === thrown);
          }
        expect([caught, [...other].at(-1).cost, solve(maze).cost]).toEqual([[true, true], 4, 7]);
      }
    },
  );

  test("a callback may run a search of its own", () => {
    const estimate = (start) => (start > 10 ? Infinity : solved({ ...doubling, start }).cost);
    expect(solved({ ...doubling, estimate }, { algorithm: "astar" })).toMatchObject({ cost: 4, expanded: 5 });
  });
});

const corpus = process.env.MAZESCOPE_CORPUS;

test.skipIf(!corpus)("costMap gives the published length of every query on land", () => {
  for (const name of ["64room_000", "arena", "detour"]) {
    const lines = (ending) =>
      readFileSync(join(corpus, "scenarios", name + ending), "utf8")
        .trim()
        .split("\n");
    const rows = lines(".map")
      .slice(4)
      .map((line) => Array.from(line, (letter) => Number(letter === ".")));
    using map = costMap(rows, { diagonals: true });
    for (const line of lines(".map.scen").slice(1)) {
      const [x, y, goalX, goalY, length] = line.split("\t").slice(4).map(Number);
      const { cost } = map.route({ row: y + 1, column: x + 1 }, { row: goalY + 1, column: goalX + 1 });
      // The published lengths have six digits.
      expect(Math.abs(cost - length), line).toBeLessThanOrEqual(length * 1e-5);
    }
  }
});
