// The npm package, as it is built.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import {
  costMap,
  format,
  fromGrid,
  init,
  parse,
  route,
  search,
  searchProblem,
  solve,
} from "../../dist/index.js";
import { replay } from "./replay.ts";
import { seeded } from "./seeded.ts";

const sample = (name) => parse(readFileSync(`www/examples/${name}.txt`)).puzzles;
const openRows = (side) => Array(side).fill(Array(side).fill(0));
let lands;
let maze;

beforeAll(async () => {
  expect(() => parse("H\n1 1\n1 1")).toThrow("await init()");
  await Promise.all([init(), init()]);
  lands = sample("binary-land-samples");
  [maze] = sample("wall-maze-sample");
});

describe("weight", () => {
  test("it implies astar, and 0 takes the cell behind the start too", () => {
    const [corridor] = parse("+-+-+-+-+-+\n|    S   G|\n+-+-+-+-+-+").puzzles;
    expect(solve(corridor, { weight: 1 }).expanded).toBe(3);
    expect(solve(corridor, { weight: 0 }).expanded).toBe(4);
    expect([...search(corridor, { algorithm: "astar", weight: 0 })]).toHaveLength(4);
  });

  test.each([solve, search])("a bad one is refused with what is allowed", (call) => {
    for (const weight of [-0.1, 5.1, 0.25, NaN, "", true])
      expect(() => call(maze, { weight })).toThrow("from 0 to 5 in steps of 0.1");
    expect(() => call(maze, { algorithm: "bfs", weight: 2 })).toThrow("only astar takes a weight");
  });
});

describe("estimate and ties", () => {
  test("each implies astar, and changes the work but not the cost", () => {
    const open = fromGrid(openRows(5));
    expect(solve(open, { ties: "deepest" })).toMatchObject({ cost: 8, expanded: 9 });
    expect(solve(open, { ties: "oldest" })).toMatchObject({ cost: 8, expanded: 25 });
    expect([...search(open, { estimate: "none" })]).toHaveLength(25);
  });

  test.each([solve, search])("one that does not apply is refused", (call) => {
    expect(() => call(maze, { estimate: "near" })).toThrow("choose from manhattan");
    expect(() => call(lands[0], { estimate: "perfect" })).toThrow("choose from own, none");
    expect(() => call(maze, { algorithm: "greedy", ties: "oldest" })).toThrow("only astar");
  });

  test("iterative deepening throws at its limit", () => {
    const open = fromGrid(openRows(100));
    const options = { algorithm: "idastar", estimate: "none" };
    expect(() => solve(open, options)).toThrow("2 million steps");
    expect(() => search(open, options).advance(Infinity)).toThrow("2 million steps");
  });
});

describe("parse", () => {
  test("takes a string, bytes or a view of bytes alike", () => {
    const text = ".H.\n1 1\n1 3";
    const padded = new TextEncoder().encode(`??${text}??`);
    for (const bytes of [
      padded.subarray(2, -2),
      padded.slice(2, -2).buffer,
      Buffer.from(`\ufeff${text}`, "utf16le"),
    ])
      expect(parse(bytes)).toEqual(parse(text));
    expect(() => parse(7)).toThrow("a string or bytes");
  });

  test("takes a legend for a grid that leaves doubt", () => {
    expect(() => parse("o@*\n...")).toThrow("Say what the symbols mean");
    expect(solve(parse("o@*\n...", { wall: "@", start: "o", goal: "*" }).puzzles[0]).moves).toBe("SEEN");
    expect(solve(parse("110\n011", { wall: 0 }).puzzles[0]).moves).toBe("ESE");
  });

  test("takes numbers as costs, and the ends by place", () => {
    const text = "131,673,234\n201,96,342\n630,0,7";
    expect(() => parse(text)).toThrow(expect.objectContaining({ kind: "ambiguous" }));
    const [terrain] = parse(text, { costs: true }).puzzles;
    expect(terrain.costs).toEqual(Uint16Array.of(131, 673, 234, 201, 96, 342, 630, 0, 7));
    expect(solve(terrain).cost).toBe(201 + 96 + 342 + 7);
    const ends = { from: { row: 3, column: 1 }, to: { row: 1, column: 2 } };
    expect(solve(parse(text, { costs: true, ...ends }).puzzles[0]).cost).toBe(201 + 96 + 673);
    expect(() => parse(text, { costs: true, to: { row: 3, column: 2 } })).toThrow("on a block");
    expect(() => parse(text, { costs: true, to: { row: 4, column: 2 } })).toThrow("outside the maze");
    for (const from of [[1, 1], { row: 0, column: 1 }, { row: 1.5, column: 1 }, null])
      expect(() => parse(text, { from })).toThrow("from takes a cell");
  });

  test("gives plain data, with cells counted from 1", () => {
    expect(maze).toMatchObject({ start: { row: 6, column: 1 }, goals: [{ row: 6, column: 2 }] });
    for (const puzzle of [maze, ...lands]) expect(structuredClone(puzzle)).toEqual(puzzle);
  });

  test("throws an Error with the line and the column", () => {
    expect(() => parse("H.0\n...\n1 1\n1 2")).toThrow(
      expect.objectContaining({ name: "Error", line: 1, column: 3 }),
    );
  });

  test("warns of skipped text", () => {
    expect(parse("\nMy maze\n\n.H.\n1 1\n1 3").warnings).toMatchObject([{ line: 2 }]);
  });

  test("refuses a file past the limit", () => {
    expect(() => parse(new Uint8Array((64 << 20) + 1))).toThrow("64 MiB");
  });
});

describe("solve", () => {
  test("gives the published answers", () => {
    expect(lands.map((land) => solve(land).cost)).toEqual([35, 140, null, 40, 99]);
    expect(solve(lands[2])).toMatchObject({ moves: null, controlled: null });
    expect(solve(maze)).toMatchObject({ cost: 7, moves: "NEEESWW", controlled: null });
  });

  test.each(["bfs", "dfs", "dijkstra", "astar", "greedy", "idastar"])(
    "%s finds routes that replay",
    (algorithm) => {
      for (const puzzle of [maze, lands[0], lands[4]]) {
        const solution = solve(puzzle, { algorithm });
        expect(solution.cost).toBeGreaterThan(0);
        expect(replay(puzzle, solution)).toBe(solution.cost);
      }
    },
  );

  test("refuses an algorithm that is unknown or does not apply", () => {
    for (const algorithm of ["best", 7, {}]) expect(() => solve(maze, { algorithm })).toThrow("dijkstra");
    expect(() => solve(lands[0], { algorithm: "bidirectional" })).toThrow("which Binary Land lacks");
  });

  test("a malformed puzzle throws an Error, and the module goes on working", () => {
    const land = lands[0];
    const malformed = [
      ...[undefined, null, 7, "maze", {}, [], { kind: "chess" }],
      { ...land, rows: land.rows + 1 },
      { ...land, rows: 2 ** 31, columns: 2 ** 31 },
      { ...land, cells: land.cells.map(() => 46) },
      { ...land, cells: land.cells.with(0, 255) },
      { ...land, gurin: { row: 0, column: 1 } },
      { ...land, malon: { row: 1.5, column: 1 } },
      { ...maze, goals: [] },
      { ...maze, walls: "walls" },
      { ...maze, start: { row: 7, column: 1 } },
    ];
    for (const puzzle of malformed) {
      for (const use of [solve, search])
        expect(() => use(puzzle)).toThrow(expect.objectContaining({ name: "Error" }));
    }
    expect(solve(land).cost).toBe(35);
  });

  test("no change to a puzzle's fields traps the module", () => {
    const { below, among } = seeded(5);
    const odd = [
      undefined,
      null,
      -1,
      0,
      1,
      3,
      1e9,
      Number.NaN,
      "2",
      [],
      {},
      new Uint8Array(36),
      [{ row: 1 }],
    ];
    for (let round = 0; round < 2000; round++) {
      const puzzle = structuredClone(among([maze, lands[3]]));
      const grid = puzzle.walls ?? puzzle.cells;
      if (below(2)) grid[below(grid.length)] = below(100);
      else puzzle[among(Object.keys(puzzle))] = among(odd);
      let outcome;
      try {
        outcome = typeof solve(puzzle).expanded;
      } catch (error) {
        outcome = error.name;
      }
      expect(["number", "Error"]).toContain(outcome);
    }
  });

  test("a Wall Maze with any one bit of its walls changed is refused", () => {
    for (const [rows, columns] of [
      [1, 3],
      [3, 1],
      [3, 4],
    ]) {
      const maze = fromGrid(Array.from({ length: rows }, () => Array(columns).fill(0)));
      expect(solve(maze).cost).toBe(rows + columns - 2);
      for (let bit = 0; bit < 8 * rows * columns; bit++) {
        const walls = maze.walls.map((cell, place) => (place === bit >> 3 ? cell ^ (1 << (bit % 8)) : cell));
        expect(() => solve({ ...maze, walls })).toThrow("each wall must be in both of its cells");
      }
    }
  });
});

describe("search", () => {
  test("a step tells what was taken and what it reached", () => {
    const [land] = parse(".H.\n1 1\n1 3").puzzles;
    const cell = (column) => ({ row: 1, column });
    const start = { gurin: cell(1), malon: cell(3) };
    const heart = { gurin: cell(2), malon: cell(2) };
    const run = search(land, { algorithm: "dijkstra", controlled: "malon" });
    expect([...run]).toEqual([
      { index: 0, state: start, cost: 0, reached: [{ state: heart, cost: 5, move: "W" }], frontier: 1 },
      { index: 1, state: heart, cost: 5, reached: [], frontier: 0 },
    ]);
    expect(run.solution).toEqual({ cost: 5, moves: "W", controlled: "malon", expanded: 2 });
  });

  test("leaving a loop early does not end it, and advance counts its steps", () => {
    const run = search(lands[4]);
    for (const { index } of run) if (index === 9) break;
    expect(run.solution).toBeUndefined();
    expect([run.advance(0), run.advance(5), run.next().value.index]).toEqual([0, 5, 15]);
    const rest = run.advance(Infinity);
    expect(run.solution).toMatchObject({ cost: 99, controlled: "gurin", expanded: 16 + rest });
    expect([run.advance(1), run.next().done]).toEqual([0, true]);
  });

  test("a freed search keeps its solution and refuses to step", () => {
    const run = search(maze);
    expect([...run].at(-1).state).toEqual({ row: 6, column: 2 });
    run.free();
    run.free();
    expect(run.solution.moves).toBe("NEEESWW");
    expect(() => run.next()).toThrow("freed");
  });

  test("using frees a run at the end of its block", () => {
    let escaped;
    {
      using run = search(maze);
      run.next();
      escaped = run;
    }
    expect(() => escaped.next()).toThrow("freed");
  });

  test.each(["bfs", "dfs", "dijkstra", "astar", "greedy", "idastar"])(
    "%s: any mix of next and advance meets the same steps, and the solution comes with the last",
    (algorithm) => {
      const { below } = seeded(3);
      for (const puzzle of [lands[1], lands[2], fromGrid(openRows(60))]) {
        const all = [...search(puzzle, { algorithm })];
        const run = search(puzzle, { algorithm });
        for (let taken = 0; taken < all.length; ) {
          expect(run.solution).toBeUndefined();
          const jump = below(4) === 0 ? below(40) : 0;
          if (jump === 0) expect(run.next().value).toEqual(all[taken]);
          else expect(run.advance(jump)).toBe(Math.min(jump, all.length - taken));
          taken += jump || 1;
        }
        expect(run.solution.expanded).toBe(all.length);
      }
    },
  );

  test("BFS takes an open room's cells in the order of their distance", () => {
    const steps = [...search(fromGrid(openRows(300)))];
    const distance = ({ row, column }) => row + column - 2;
    const isRight = (step, index) =>
      step.index === index &&
      step.cost >= (steps[index - 1]?.cost ?? 0) &&
      [step, ...step.reached].every(({ state, cost }) => cost === distance(state));
    expect([steps.length, steps.every(isRight)]).toEqual([300 * 300, true]);
  });
});

describe("your own grid", () => {
  const cells = (...pairs) => pairs.map(([row, column]) => ({ row, column }));
  const hook = [
    [0, 1, 0],
    [null, "#", false],
    [0, 0, 0],
  ];

  test("a truthy value is a block, and the route is its cells from the start", () => {
    const puzzle = fromGrid(hook, { goal: { row: 1, column: 3 } });
    expect(route(puzzle, solve(puzzle))).toEqual(
      cells([1, 1], [2, 1], [3, 1], [3, 2], [3, 3], [2, 3], [1, 3]),
    );
    expect(solve(fromGrid(hook)).moves).toBe("SSEE");
    expect(solve(fromGrid([Uint8Array.of(0, 0)])).moves).toBe("E");
  });

  test("a grid that is no maze is refused with the cause", () => {
    expect(() => fromGrid([[0, 0], [0]])).toThrow("row 2 is not 2 cells long");
    expect(() => fromGrid(["..", ".."])).toThrow("use parse");
    expect(() => fromGrid([])).toThrow("an array of rows");
    expect(() => fromGrid([Array(2049).fill(0)])).toThrow("2048");
    expect(() => fromGrid(hook, { start: { row: 1, column: 2 } })).toThrow("the start is on a block");
    expect(() => fromGrid(hook, { goal: { row: 0, column: 0 } })).toThrow("count from 1");
  });

  test("a route has both penguins, is empty where there is none, and must fit the puzzle", () => {
    const [land] = parse(".H.\n1 1\n1 3").puzzles;
    const [left, heart, right] = cells([1, 1], [1, 2], [1, 3]);
    expect(route(land, { moves: "W", controlled: "malon" })).toEqual([
      { gurin: left, malon: right },
      { gurin: heart, malon: heart },
    ]);
    expect(route(lands[2], solve(lands[2]))).toEqual([]);
    expect(() => route(maze, { moves: "NEE" })).toThrow("do not solve");
    expect(() => route(maze, undefined)).toThrow("takes a solution");
  });

  test("format gives text that parse reads back", () => {
    const terrain = parse("terrain\nS19\n1#G").puzzles;
    for (const puzzles of [lands, [maze], terrain, [fromGrid(hook)], [maze, fromGrid(openRows(9))]])
      expect(parse(format(puzzles)).puzzles).toEqual(puzzles);
    expect(format(maze)).toBe(format([maze]));
    expect(() => format([maze, lands[0]])).toThrow("of one kind");
  });
});

describe("diagonals", () => {
  const rows = [
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [1, 1, 0, 0],
  ];
  const cellsOf = (states) => states.map(({ row, column }) => `${row}${column}`).join(" ");

  test("a grid or a file takes them, and the text keeps them", () => {
    const field = fromGrid(rows, { diagonals: true });
    expect(field).toMatchObject({ kind: "terrain", diagonals: true });
    expect(parse(format(field)).puzzles).toEqual([structuredClone(field)]);
    expect(parse(format(fromGrid(rows)), { diagonals: true }).puzzles).toEqual([field]);
    expect(() => parse(format(maze), { diagonals: true })).toThrow("thin walls");
  });

  test.each([undefined, "dijkstra", "astar", "jps"])(
    "%s cuts no corner, and gives the length",
    (algorithm) => {
      const field = fromGrid(rows, { diagonals: true });
      const solution = solve(field, { algorithm });
      expect(solution).toMatchObject({ cost: 38, length: 1 + 2 * Math.SQRT2 });
      expect(["E SE SE", "SE E SE"]).toContain(solution.moves);
      expect(cellsOf(route(field, solution))).toMatch(/^11 (12|22) 23 34$/);
      const run = search(field, { algorithm: algorithm ?? "jps" });
      expect([...run][0].reached.at(-1)).toEqual({ state: { row: 2, column: 2 }, cost: 14, move: "SE" });
      expect(run.solution).toEqual(solution);
    },
  );

  test("without them there is no new field, and no jump point search", () => {
    const [plain] = parse("terrain\nS#G").puzzles;
    expect(plain).not.toHaveProperty("diagonals");
    expect(solve(plain)).not.toHaveProperty("length");
    expect(solve({ ...plain, diagonals: true })).toMatchObject({ cost: null, length: null });
    expect(() => solve(plain, { algorithm: "jps" })).toThrow("needs diagonal moves");
  });
});

test("an unknown option throws, and names the nearest", () => {
  const problem = { start: 0, successors: () => [], isGoal: () => true };
  for (const [use, unknown, nearest] of [
    [(options) => solve(maze, options), "algoritm", "algorithm"],
    [(options) => search(maze, options), "control", "controlled"],
    [(options) => parse("S.G", options), "walls", "wall"],
    [(options) => fromGrid([[0, 0]], options), "goals", "goal"],
    [(options) => costMap([[1]], options), "diagonal", "diagonals"],
    [(options) => searchProblem(problem, options), "limits", "limit"],
  ]) {
    expect(() => use({ [unknown]: true })).toThrow(`no option "${unknown}". The nearest is "${nearest}"`);
    expect(() => use("astar")).toThrow("must be an object");
  }
  expect(() => solve(maze, { diagonals: true })).toThrow('no option "diagonals"');
});

const corpus = process.env.MAZESCOPE_CORPUS;

test.skipIf(!corpus).each(["binary-land", "wall-maze"])(
  "every output in the corpus's %s is reproduced, and every route replays",
  (folder) => {
    const inputs = readdirSync(join(corpus, folder)).filter((name) => name.endsWith(".in"));
    expect(inputs).not.toEqual([]);
    for (const name of inputs) {
      const lines = parse(readFileSync(join(corpus, folder, name))).puzzles.map((puzzle) => {
        const solution = solve(puzzle);
        expect(replay(puzzle, solution)).toBe(solution.cost);
        return `${(folder === "wall-maze" ? solution.moves : solution.cost) ?? -1}\n`;
      });
      expect(lines.join("")).toBe(readFileSync(join(corpus, folder, name.replace(/in$/, "out")), "utf8"));
    }
  },
);
