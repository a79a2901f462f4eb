// The states of a puzzle with two walkers, as pairs of open cells.
import { groundCode } from "../engine/core.ts";
import type { Puzzle } from "../engine/types.ts";
import type { WatchedSearch } from "../engine/watched-search.ts";
import type { Pinned } from "./view.ts";

const openByPuzzle = new WeakMap<Puzzle, number[]>();

/** The cells that are not walls, in reading order. */
export function openCells(puzzle: Puzzle): number[] {
  const wall = groundCode(puzzle, "wall");
  const open =
    openByPuzzle.get(puzzle) ?? [...puzzle.cells.keys()].filter((cell) => puzzle.cells[cell] !== wall);
  openByPuzzle.set(puzzle, open);
  return open;
}

/** Every state with `walker` on `cell`, as the pairs that `summaries` takes, in the order of `openCells`. */
export function pairsWith(puzzle: Puzzle, walker: number, cell: number): Uint32Array {
  const open = openCells(puzzle);
  const pairs = new Uint32Array(open.length * 2).fill(cell);
  for (let place = 0; place < open.length; place++) pairs[place * 2 + 1 - walker] = open[place];
  return pairs;
}

/** The other walker's cells in the states that have one pinned. Those that wait come cheapest first. */
export function partnersOf(
  search: WatchedSearch,
  step: number,
  { walker, cell }: Pinned,
): { explored: Set<number>; waiting: number[] } {
  const open = openCells(search.puzzle);
  const known = search.summaries(pairsWith(search.puzzle, walker, cell), step);
  if (!known) return { explored: new Set(), waiting: [] };
  const { isReached, isWaiting, costs } = known;
  const waiting = [...open.keys()]
    .filter((place) => isWaiting[place])
    .sort((one, other) => costs[one] - costs[other]);
  return {
    explored: new Set(open.filter((_, place) => isReached[place] && !isWaiting[place])),
    waiting: waiting.map((place) => open[place]),
  };
}
