import * as core from "../build/npm/mazescope.js";
import { call, checkOptions, sizeOf } from "./guard.ts";
import { runOf, stateOf } from "./run.ts";
import { fromData, indexOf, toData } from "./shape.ts";
import type {
  Cell,
  Options,
  Parsed,
  ParseOptions,
  Puzzle,
  Run,
  Solution,
  State,
  Terrain,
  WallMaze,
} from "./types.js";

export { costMap } from "./cost-map.ts";
export { init } from "./guard.ts";
export { searchProblem } from "./problem.ts";
export type * from "./types.js";

type Moves = Pick<Solution, "moves"> & Partial<Pick<Solution, "controlled">>;
type Rows = ArrayLike<ArrayLike<unknown>>;
type Ends = { start?: Cell; goal?: Cell };

const SEARCH_OPTIONS = ["algorithm", "weight", "estimate", "ties"];

/** Reads either judge's input, drawn mazes, Moving AI maps, grids, matrices or Terrain. Throws a `ParseError`. */
export function parse(input: string | ArrayBuffer | ArrayBufferView, options?: ParseOptions): Parsed {
  if (typeof input !== "string" && typeof input?.byteLength !== "number")
    throw new TypeError("parse takes a string or bytes");
  checkOptions("parse", options, ["wall", "start", "goal", "costs", "from", "to", "diagonals"]);
  return call(() => {
    core.checkLength(typeof input === "string" ? input.length : input.byteLength);
    const { wall, start, goal, costs, from, to, diagonals } = options ?? {};
    const legend = {
      wall: wall?.toString(),
      start: start?.toString(),
      goal: goal?.toString(),
      costs: Boolean(costs),
      from: placeOf(from, "from"),
      to: placeOf(to, "to"),
    };
    const { puzzles, warnings } = core.parse(bytesOf(input), legend, Boolean(diagonals));
    return { puzzles: puzzles.map(fromData), warnings };
  });
}

function placeOf(cell: Cell | undefined, name: string): [number, number] | undefined {
  if (cell === undefined) return undefined;
  if (![cell?.row, cell?.column].every((place) => place > 0 && place === place >>> 0))
    throw new TypeError(`${name} takes a cell, such as { row: 1, column: 1 }: rows and columns count from 1`);
  return [cell.row, cell.column];
}

function bytesOf(input: string | ArrayBuffer | ArrayBufferView): Uint8Array {
  if (typeof input === "string") return new TextEncoder().encode(input);
  return ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);
}

/** Without options the answer is optimal, and where `bfs` is optimal it is the route that `bfs` gives. */
export function solve(puzzle: Puzzle, options: Options = {}): Solution {
  checkOptions("solve", options, SEARCH_OPTIONS);
  return call(() => core.solve(toData(puzzle), options));
}

/**
 * Starts a search: by default BFS where every move costs the same, and Dijkstra elsewhere. Without
 * `controlled` it follows the better pick, the first on a tie, which costs one solve up front.
 */
export function search(puzzle: Puzzle, options: Options & { controlled?: Solution["controlled"] } = {}): Run {
  checkOptions("search", options, [...SEARCH_OPTIONS, "controlled"]);
  const stepper = call(() => new core.Stepper(toData(puzzle), options));
  return runOf(stepper, puzzle.kind);
}

/**
 * A Wall Maze from an array of rows, in which a truthy value is a block. The start and the goal count from 1,
 * and are by default the top left and the bottom right. With `diagonals` it is a Terrain with eight moves.
 */
export function fromGrid(rows: Rows, options?: Ends & { diagonals?: false }): WallMaze;
export function fromGrid(rows: Rows, options: Ends & { diagonals: true }): Terrain;
export function fromGrid(rows: Rows, options?: Ends & { diagonals?: boolean }): WallMaze | Terrain;
export function fromGrid(rows: Rows, options: Ends & { diagonals?: boolean } = {}): WallMaze | Terrain {
  checkOptions("fromGrid", options, ["start", "goal", "diagonals"]);
  const { columns } = sizeOf("fromGrid", rows);
  const blocks = new Uint8Array(rows.length * columns);
  for (let row = 0; row < rows.length; row++)
    for (let column = 0; column < columns; column++)
      blocks[row * columns + column] = rows[row][column] ? 1 : 0;
  const { start = { row: 1, column: 1 }, goal = { row: rows.length, column: columns } } = options;
  const [from, to] = Object.entries({ start, goal }).map(([name, cell]) => {
    const index = indexOf(cell, { rows: rows.length, columns }, `the ${name}`);
    if (blocks[index]) throw new Error(`the ${name} is on a block`);
    return index;
  });
  const data = call(() => core.fromGrid(columns, blocks, from, to, Boolean(options.diagonals)));
  return fromData(data) as WallMaze;
}

/** The states along a solution, the start first. There are none where it has no route. */
export function route(puzzle: WallMaze | Terrain, solution: Moves): Cell[];
export function route(puzzle: Puzzle, solution: Moves): State[];
export function route(puzzle: Puzzle, solution: Moves): State[] {
  if (solution?.moves === null) return [];
  const moves = solution?.moves;
  if (typeof moves !== "string")
    throw new TypeError("route takes a solution, as solve or an ended search gives it");
  const words = call(() => core.route(toData(puzzle), moves, solution));
  return Array.from({ length: words.length / 2 }, (_, at) => stateOf(words[2 * at], words[2 * at + 1]));
}

/** Text that `parse` reads back to the same puzzles, which must be of one kind. */
export function format(puzzles: Puzzle | readonly Puzzle[]): string {
  return call(() => core.write([puzzles].flat().map(toData)));
}
