// A caller's own problems, against the search that one would write by hand. Both sides get the same callbacks.
import assert from "node:assert/strict";
import { init, type Problem, searchProblem } from "../npm/index.ts";
import { type Row, race, seeded, timeAgainst } from "./row.ts";
import { nativeFigures } from "./solvers.ts";

const gapBetween = (from: number, to: number, width: number): number =>
  Math.abs((from % width) - (to % width)) + Math.abs(Math.floor(from / width) - Math.floor(to / width));

/** One of the two starts that need 31 moves. */
const tiles: Problem<string> = {
  start: "867254301",
  successors(board) {
    const gap = board.indexOf("0");
    const near = [gap + 1, gap + 3, gap - 1, gap - 3].filter(
      (at) => board[at] && gapBetween(gap, at, 3) === 1,
    );
    return near.map((at) => [board.replace(board[at], "_").replace("0", board[at]).replace("_", "0"), 1]);
  },
  isGoal: (board) => board === "123456780",
  estimate(board) {
    let sum = 0;
    for (let at = 0; at < 9; at++) if (board[at] !== "0") sum += gapBetween(at, Number(board[at]) - 1, 3);
    return sum;
  },
};

/** A state is four times its cell plus its heading. A step ahead costs 1, and a quarter turn 2. */
function headings(side: number): Problem<number> {
  const below = seeded();
  const [start, goal] = [side + 1, side * side - side - 2];
  const isInside = (cell: number): boolean => cell >= start && cell <= goal && (cell + 1) % side > 1;
  const isOpen = Array.from(
    { length: side * side },
    (_, cell) => below(5) > 0 || Math.min(gapBetween(cell, start, side), gapBetween(cell, goal, side)) < 5,
  ).map((isFloor, cell) => isFloor && isInside(cell));
  const offsets = [1, side, -1, -side];
  return {
    start: 4 * start,
    successors(state) {
      const turned = (by: number): [number, number] => [(state & ~3) | ((state + by) & 3), 2];
      const ahead = state + 4 * offsets[state & 3];
      return isOpen[ahead >> 2] ? [[ahead, 1], turned(1), turned(3)] : [turned(1), turned(3)];
    },
    isGoal: (state) => state >> 2 === goal,
    estimate: (state) => gapBetween(state >> 2, goal, side),
  };
}

type Entry<State> = { state: State; cost: number; sum: number; parent?: Entry<State> };

/** It breaks ties as we do, the deepest first, so that neither side wins by taking fewer states. */
function byHand<State>(problem: Problem<State>, isGuided: boolean): number | null {
  const goesBefore = (one: Entry<State>, other: Entry<State>): boolean =>
    one.sum < other.sum || (one.sum === other.sum && one.cost > other.cost);
  const heap: Entry<State>[] = [{ state: problem.start, cost: 0, sum: 0 }];
  const costs = new Map([[problem.start, 0]]);
  while (heap.length > 0) {
    const parent = heap[0];
    const last = heap.pop() as Entry<State>;
    let hole = 0;
    for (let child = 1; child < heap.length; hole = child, child = 2 * child + 1) {
      if (child + 1 < heap.length && goesBefore(heap[child + 1], heap[child])) child++;
      if (!goesBefore(heap[child], last)) break;
      heap[hole] = heap[child];
    }
    if (heap.length > 0) heap[hole] = last;
    if (costs.get(parent.state) !== parent.cost) continue;
    if (problem.isGoal(parent.state)) return parent.cost;
    for (const move of problem.successors(parent.state)) {
      const [state, cost] = [move[0], parent.cost + move[1]];
      if (cost >= (costs.get(state) ?? Infinity)) continue;
      costs.set(state, cost);
      const entry = { state, cost, sum: cost + (isGuided ? (problem.estimate?.(state) ?? 0) : 0), parent };
      let at = heap.length;
      for (; at > 0 && goesBefore(entry, heap[(at - 1) >> 1]); at = (at - 1) >> 1)
        heap[at] = heap[(at - 1) >> 1];
      heap[at] = entry;
    }
  }
  return null;
}

function* packageRows<State>(name: string, problem: Problem<State>): Generator<Row> {
  const least = byHand(problem, true);
  assert.ok(least);
  for (const algorithm of ["astar", "dijkstra"] as const) {
    const [ours, theirs] = race(
      7,
      () => () => {
        const run = searchProblem(problem, { algorithm });
        run.advance(Infinity);
        assert.equal(run.solution?.cost, least);
      },
      () => () => assert.equal(byHand(problem, algorithm === "astar"), least),
    );
    yield timeAgainst(
      `${name}, ${algorithm}: time of searchProblem against a Map and a heap`,
      ours,
      theirs,
      1.5,
    );
  }
}

export async function* problemRows(): AsyncGenerator<Row> {
  await init();
  yield* packageRows("8-puzzle", tiles);
  yield* packageRows("grid with headings", headings(300));
  for (const [name, [ours, theirs]] of Object.entries(nativeFigures("--problems")))
    yield timeAgainst(
      `${name}: time of search_problem against the pathfinding crate`,
      ours * 1000,
      theirs * 1000,
      1,
    );
}
