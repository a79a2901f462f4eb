// Each fact that the gallery states. The sentence is built from what is measured, so neither can drift.
import { beforeAll, expect, test } from "vitest";
import { parse, search, solve } from "../../npm/index.ts";
import { write } from "../../www/engine/core.ts";

import { exampleCases, GALLERY } from "../../www/examples/gallery.ts";
import { LADDER } from "../../www/examples/ladder.ts";
import { startCores } from "./cores.ts";
import { replay } from "./replay.ts";

beforeAll(startCores);

function watched(puzzle, algorithm, controlled) {
  const run = search(puzzle, { algorithm, controlled });
  run.advance(Infinity);
  run.free();
  expect(replay(puzzle, run.solution)).toBe(run.solution.cost);
  return run.solution;
}

const workShare = (puzzle, less, more) => watched(puzzle, less).expanded / watched(puzzle, more).expanded;
const rescues = (puzzle) => solve(puzzle).moves.split("R").length - 1;

/** Each checks what the sentence says in words, and returns the part of it that has figures. */
const FACTS = {
  "astar-saves"([land]) {
    expect(watched(land, "astar").cost).toBe(watched(land, "dijkstra").cost);
    expect(workShare(land, "astar", "dijkstra")).toBeLessThan(0.1);
    return `both find ${solve(land).cost} s, and A* explores under a tenth`;
  },
  deepening([terrain]) {
    const [deep, astar] = ["idastar", "astar"].map((algorithm) => [...search(terrain, { algorithm })]);
    const rounds = deep.filter(({ cost }) => cost === 0).length;
    const most = (steps) => Math.max(...steps.map(({ frontier }) => frontier));
    expect(deep.at(-1).cost).toBe(astar.at(-1).cost);
    return `${deep.length} steps in ${rounds} rounds, where A* takes ${astar.length}. In return at most ${most(deep)} cells wait, and not ${most(astar)}.`;
  },
  keep([terrain]) {
    const [jps, astar] = ["jps", "astar"].map((algorithm) => solve(terrain, { algorithm }));
    expect(jps.cost).toBe(astar.cost);
    return `in ${jps.expanded} steps, where A* takes ${astar.expanded}.`;
  },
  "land-samples"(lands) {
    expect(lands).toHaveLength(5);
    expect(rescues(lands[4])).toBeGreaterThan(0);
    return "The fifth needs a rescue";
  },
  pick([land]) {
    const [gurin, malon] = ["gurin", "malon"].map((pick) => watched(land, "dijkstra", pick).cost);
    return `As Gurin it takes ${gurin} s, and as Malon ${malon} s`;
  },
  "on-purpose"([land]) {
    const erased = { ...land, cells: land.cells.map((cell) => (cell === 79 ? 46 : cell)) };
    return `${solve(land).cost} s with the web, and ${solve(erased).cost} s once you erase it`;
  },
  "four-rescues"([land]) {
    expect(rescues(land)).toBe(4);
    return "four rescues";
  },
  never([land]) {
    const states = [...search(land)].map(({ state }) => state);
    for (const penguin of ["gurin", "malon"])
      expect(states.map((state) => state[penguin])).toContainEqual({
        row: 1,
        column: land.cells.indexOf(72) + 1,
      });
    expect(solve(land).cost).toBeNull();
    return "never both at once";
  },
  "maze-sample": ([maze]) => `answer is ${solve(maze).moves}`,
  loops: ([maze]) =>
    `DFS walks ${watched(maze, "dfs").cost} moves where BFS finds ${watched(maze, "bfs").cost}`,
  trap([maze]) {
    expect(watched(maze, "greedy").moves[0]).toBe("E");
    expect(watched(maze, "greedy").cost).toBeGreaterThan(watched(maze, "astar").cost);
    return "a longer route than A*";
  },
  "no-help"([maze]) {
    expect(workShare(maze, "astar", "bfs")).toBeGreaterThan(0.98);
    return "under 2%";
  },
  "both-ends"([maze]) {
    expect(workShare(maze, "bidirectional", "bfs")).toBeLessThan(2 / 3);
    return "under two thirds";
  },
  lake([terrain]) {
    expect(watched(terrain, "bfs").moves).toMatch(/^E+$/);
    return `a cost of ${watched(terrain, "bfs").cost}. The long way round costs ${watched(terrain, "dijkstra").cost}`;
  },
  million: ([maze]) => `${maze.rows} rows of ${maze.columns}`,
};

test.each(Object.values(GALLERY).flat())("$title is as its sentence says", (example) => {
  expect(example.teaches.replaceAll("\u00a0", " ")).toContain(
    FACTS[example.id](parse(write(exampleCases(example))).puzzles),
  );
});

test("each rung of the ladder has a route, which costs more than that of the puzzle's rung before", () => {
  const rungs = LADDER.map(({ source }) => parse(source));
  expect(rungs.flatMap(({ warnings }) => warnings)).toEqual([]);
  for (const [
    place,
    {
      puzzles: [puzzle],
    },
  ] of rungs.entries()) {
    const before = place % 3 === 0 ? 0 : solve(rungs[place - 1].puzzles[0]).cost;
    expect(puzzle.kind).toBe(LADDER[place].kind);
    expect(replay(puzzle, solve(puzzle)), LADDER[place].title).toBeGreaterThan(before);
  }
});
