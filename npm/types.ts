/// <reference lib="esnext.disposable" preserve="true" />
// The package's public types. The compiler holds them against the generated ones in index.ts.

/** Counted from 1, from the top left. */
export interface Cell {
  row: number;
  column: number;
}

export interface BinaryLand {
  kind: "binary-land";
  rows: number;
  columns: number;
  /** The character codes of `.`, `X`, `O` and `H`, in reading order. */
  cells: Uint8Array;
  gurin: Cell;
  malon: Cell;
}

export interface WallMaze {
  kind: "wall-maze";
  rows: number;
  columns: number;
  /** Per cell, in reading order, the sum of its walls: east 1, south 2, west 4, north 8. */
  walls: Uint8Array;
  start: Cell;
  goals: Cell[];
}

export interface Terrain {
  kind: "terrain";
  rows: number;
  columns: number;
  /** Per cell, in reading order, 1 to 9,999 to enter it, or 0 for a block. `parse` gives bytes where all fit one. */
  costs: Uint8Array | Uint16Array;
  start: Cell;
  goals: Cell[];
  /** There only where it has eight moves: a straight one costs 10 times the cell that it enters, a diagonal 10√2 times. */
  diagonals?: boolean;
}

/** Plain data, which survives `structuredClone`. */
export type Puzzle = BinaryLand | WallMaze | Terrain;

/** `jps` is for a Terrain with diagonals whose open cells all cost the same. */
export type Algorithm = "bfs" | "dfs" | "dijkstra" | "astar" | "greedy" | "idastar" | "bidirectional" | "jps";

/**
 * Binary Land has `own`, its default, and `none`. The other puzzles have the first five, and `manhattan` by default.
 * Diagonals add `octile`, which is then the default.
 */
export type Estimate = "manhattan" | "straight" | "none" | "perfect" | "patchy" | "own" | "octile";

export type Ties = "deepest" | "oldest" | "newest";

export interface Options {
  algorithm?: Algorithm;
  /**
   * Multiplies the estimate of `astar`, which it implies: from 0 to 5, in steps of 0.1. Above 1, a route may
   * cost up to this many times the best, unless the estimate is itself too high.
   */
  weight?: number;
  /** For `astar`, which it implies, `greedy` and `idastar`. */
  estimate?: Estimate;
  /** Which tied state `astar`, which it implies, takes first. By default the one with the larger cost so far. */
  ties?: Ties;
}

export type Penguin = "gurin" | "malon";

export interface Parsed {
  puzzles: Puzzle[];
  /** Text that was skipped, and defaults that were used. */
  warnings: { line: number; message: string }[];
}

/** What `parse` throws. Both places count from 1, and are null where there is none. */
export interface ParseError extends Error {
  /** `ambiguous` means that options must say what is meant. */
  kind: "invalid" | "ambiguous" | "usage" | "limit" | "outOfMemory";
  line: number | null;
  column: number | null;
}

/** What a grid's symbols mean, and where its ends are. Without any of these, a grid that leaves doubt is refused. */
export interface ParseOptions {
  /** The symbols that are blocks: side by side, as in `"#@"`, or with commas, as in `"-1,9"`. */
  wall?: string | number;
  /** The symbol that is the start. */
  start?: string | number;
  /** The symbols that are goals. */
  goal?: string | number;
  /** Reads each number as what its cell costs, which gives a Terrain. 0 or less is a block. */
  costs?: boolean;
  /** The start by place, instead of any that the text marks. */
  from?: Cell;
  /** The goal by place, instead of any that the text marks. */
  to?: Cell;
  /** Makes each case a Terrain with diagonals. A maze with thin walls is refused. */
  diagonals?: boolean;
}

export interface Solution {
  /** Seconds, moves or cost, rounded to a whole number. With no route, this, `moves` and `controlled` are null. */
  cost: number | null;
  /** The keys pressed: N, E, S, W, and R for a rescue. With diagonals, spaces part them: `E SE SE`. */
  moves: string | null;
  /** There only with diagonals: 1 for each straight move and √2 for each diagonal one, or null with no route. */
  length?: number | null;
  /** Null except for Binary Land. */
  controlled: Penguin | null;
  /** The states taken from the frontier, the goal included. */
  expanded: number;
}

/** A cell for a Wall Maze or Terrain, and two for Binary Land. */
export type State = Cell | { gurin: Cell; malon: Cell };

/** One expansion. */
export interface Step {
  /** From 0. */
  index: number;
  state: State;
  /** The cost of reaching `state`. */
  cost: number;
  /** What this step found or made cheaper. A jump repeats its move. */
  reached: { state: State; cost: number; move: "N" | "E" | "S" | "W" | "R" | "SE" | "SW" | "NW" | "NE" }[];
  /** How many states wait after this step. */
  frontier: number;
}

/** A lazy search, which gives its memory back when it ends. Leaving a loop over it early does not end it. */
export interface Run<Item = Step, Found = Solution> extends IterableIterator<Item>, Disposable {
  /** Undefined until the search has ended. */
  readonly solution: Found | undefined;
  /** Does up to `steps` steps without building objects, and returns how many it did. */
  advance(steps: number): number;
  /** Gives the memory back before the end, as `using` does. The solution stays; stepping on throws. */
  free(): void;
}

/** See `costMap`. A cell off the map, and a cost that is negative or no number, throw. */
export interface CostMap extends Disposable {
  /** A cheapest route, the start first. With none, or an end on a block, `cost` is null and `cells` is empty. */
  route(from: Cell, to: Cell): { cost: number | null; cells: Cell[]; expanded: number };
  set(cell: Cell, cost: number): void;
  free(): void;
}

export interface Problem<State> {
  start: State;
  /** Each state that one move leads to, with that move's cost, in the order in which they are tried. */
  successors(state: State): Iterable<readonly [State, number]>;
  isGoal(state: State): boolean;
  /** The heuristic. If it is never too high, `astar` and `idastar` find the least cost. */
  estimate?(state: State): number;
  /** Equal for states that are the same. It is needed where states are objects. */
  key?(state: State): string | number | bigint;
}

export interface ProblemOptions extends Pick<Options, "weight" | "ties"> {
  algorithm?: Exclude<Algorithm, "bidirectional" | "jps">;
  /** A search that needs more steps throws. It is 2 million by default. */
  limit?: number;
}

export interface ProblemStep<State> extends Pick<Step, "index" | "cost" | "frontier"> {
  state: State;
  reached: { state: State; cost: number }[];
}

/** Its solution has the route's states, the start first. With no route there are none, and `cost` is null. */
export type ProblemRun<State> = Run<
  ProblemStep<State>,
  { cost: number | null; states: State[]; expanded: number }
>;
