// The npm package's step iterator against PathFinding.js, a BFS over typed arrays and a plain generator.
import assert from "node:assert/strict";
import PathFinding from "pathfinding";
import { type Algorithm, fromGrid, init, type Step, search, solve, type WallMaze } from "../npm/index.ts";
import { type Row, race, speedUp, timeAgainst } from "./row.ts";

const SIDE = 1000;

const PEERS: [string, Algorithm, new () => PathFinding.Finder, number][] = [
  ["BFS", "bfs", PathFinding.BreadthFirstFinder, 18],
  ["Dijkstra", "dijkstra", PathFinding.DijkstraFinder, 1],
  ["A*", "astar", PathFinding.AStarFinder, 1],
  ["greedy", "greedy", PathFinding.BestFirstFinder, 3],
  ["bidirectional BFS", "bidirectional", PathFinding.BiBreadthFirstFinder, 1],
];

/** Seeded, and with open ground around both ends. */
function blocks(share: number): number[][] {
  let seed = 1;
  const isBlock = (row: number, column: number): boolean => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32 < share && Math.abs(row + column - (SIDE - 1)) < SIDE - 10;
  };
  const indices = [...Array(SIDE).keys()];
  return indices.map((row) => indices.map((column) => Number(isBlock(row, column))));
}

const WIDTH = SIDE + 2;
const [EAST, SOUTH, WEST, NORTH, CLOSED] = [1, 2, 3, 4, 5];

/** A byte a cell, with a border of blocks so that no move needs a check of its own. */
function bordered(grid: number[][]): Uint8Array {
  const cells = new Uint8Array(WIDTH * WIDTH).fill(CLOSED);
  for (const [row, line] of grid.entries())
    cells.set(
      line.map((isBlock) => isBlock * CLOSED),
      (row + 1) * WIDTH + 1,
    );
  return cells;
}

/** What one would write in place of using the package. It notes the way back in `cells`. */
function typedArrayBfs(cells: Uint8Array, queue: Int32Array, start: number, goal: number): string | null {
  cells[start] = CLOSED;
  queue[0] = start;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head];
    if (cell === goal) return movesBetween(cells, start, goal);
    if (cells[cell + 1] === 0) {
      cells[cell + 1] = EAST;
      queue[tail++] = cell + 1;
    }
    if (cells[cell + WIDTH] === 0) {
      cells[cell + WIDTH] = SOUTH;
      queue[tail++] = cell + WIDTH;
    }
    if (cells[cell - 1] === 0) {
      cells[cell - 1] = WEST;
      queue[tail++] = cell - 1;
    }
    if (cells[cell - WIDTH] === 0) {
      cells[cell - WIDTH] = NORTH;
      queue[tail++] = cell - WIDTH;
    }
  }
  return null;
}

function movesBetween(cells: Uint8Array, start: number, goal: number): string {
  const offsets = [0, 1, WIDTH, -1, -WIDTH];
  let moves = "";
  for (let cell = goal; cell !== start; cell -= offsets[cells[cell]]) moves = " ESWN"[cells[cell]] + moves;
  return moves;
}

function* typedArrayRows(name: string, grid: number[][], maze: WallMaze): Generator<Row> {
  const { moves } = solve(maze);
  const cells = bordered(grid);
  // The rival keeps its queue between searches, so that it pays for no fresh pages of memory.
  const queue = new Int32Array(SIDE * SIDE);
  const [advanced, solved, theirs] = race(
    21,
    () => () => {
      const run = search(maze);
      run.advance(Infinity);
      assert.equal(run.solution?.moves, moves);
    },
    () => () => assert.equal(solve(maze).moves, moves),
    () => {
      const fresh = cells.slice();
      return () => assert.equal(typedArrayBfs(fresh, queue, WIDTH + 1, SIDE * WIDTH + SIDE), moves);
    },
  );
  yield timeAgainst(`${name}: time of BFS by advance, against a typed-array BFS`, advanced, theirs, 1.5);
  yield timeAgainst(`${name}: time of solve, against a typed-array BFS`, solved, theirs, 1);
}

/** Builds the same objects from numbers that are already known, and searches nothing. */
function plainGenerator(maze: WallMaze): () => Generator<Step> {
  const known: number[] = [];
  for (const { state, cost, reached, frontier } of search(maze) as Iterable<
    Step & { state: WallMaze["start"] }
  >) {
    known.push(state.row, state.column, cost, frontier, reached.length);
    for (const to of reached) known.push(...Object.values(to.state), "ESWN".indexOf(to.move));
  }
  const numbers = Int32Array.from(known);
  const moves = ["E", "S", "W", "N"] as const;
  return function* () {
    for (let index = 0, at = 0; at < numbers.length; index++) {
      const state = { row: numbers[at++], column: numbers[at++] };
      const cost = numbers[at++];
      const frontier = numbers[at++];
      const reached: Step["reached"] = [];
      for (let left = numbers[at++]; left > 0; left--)
        reached.push({
          state: { row: numbers[at++], column: numbers[at++] },
          cost: cost + 1,
          move: moves[numbers[at++]],
        });
      yield { index, state, cost, reached, frontier };
    }
  };
}

/** Keeps the latest step, so that the engine cannot leave its objects unbuilt. */
function lastOf(steps: Iterable<Step>): Step | undefined {
  let last: Step | undefined;
  for (const step of steps) last = step;
  return last;
}

function* rowsOn(name: string, grid: number[][]): Generator<Row> {
  const maze = fromGrid(grid);
  const best = solve(maze).cost;
  assert.ok(best);
  yield* typedArrayRows(name, grid, maze);
  for (const [title, algorithm, Finder, target] of PEERS) {
    const check = (moves: number | null | undefined): void =>
      assert.ok(algorithm === "greedy" ? Number(moves) >= best : moves === best);
    const [ours, theirs] = race(
      5,
      () => () => {
        const run = search(maze, { algorithm });
        run.advance(Infinity);
        check(run.solution?.cost);
      },
      () => {
        // A search spoils the peer's grid.
        const fresh = new PathFinding.Grid(grid);
        return () => check(new Finder().findPath(0, 0, SIDE - 1, SIDE - 1, fresh).length - 1);
      },
    );
    yield speedUp(`${name}: ${title} by advance, against PathFinding.js`, ours, theirs, target);
  }
  const plain = plainGenerator(maze);
  const last = lastOf(plain());
  const [ours, theirs] = race(
    9,
    () => () => assert.deepEqual(lastOf(search(maze)), last),
    () => () => assert.deepEqual(lastOf(plain()), last),
  );
  yield timeAgainst(`${name}: time of for…of, against a plain generator`, ours, theirs, 1.5);
}

export async function* iteratorRows(): AsyncGenerator<Row> {
  await init();
  const open = blocks(0);
  yield* rowsOn("open", open);
  yield* rowsOn("a quarter blocked", blocks(0.25));
  const maze = fromGrid(open);
  const [ours, theirs] = race(
    5,
    () => () => assert.equal(solve(maze).cost, 2 * (SIDE - 1)),
    () => {
      const fresh = new PathFinding.Grid(open);
      return () => new PathFinding.BreadthFirstFinder().findPath(0, 0, SIDE - 1, SIDE - 1, fresh);
    },
  );
  yield speedUp("open: solve, which has no steps, against PathFinding.js", ours, theirs, 20);
}
