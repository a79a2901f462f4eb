import type { Algorithm, Offer, Strategy } from "./bindings.ts";

export type * from "./bindings.ts";
export type { PuzzleData as Puzzle, Reading as LogReading } from "./bindings.ts";

/** What the core says of a puzzle. The `optimal` algorithms find its best route, unless their options spoil that. */
export type Info = Offer["info"] & Pick<Offer, "optimal" | "telling"> & { algorithms: Algorithm[] };

/** A state as the cell of each walker. A cell is its index in reading order. */
export type StateCells = number[];

/** Of a waiting state: what the algorithm's rule goes by, on which equal ones tie, and the step that pushed it last. */
export interface Standing {
  priority: number;
  pushedAt: number;
}

/** What a strategy has besides its algorithm and its pick. */
export type Options = Partial<Omit<Strategy, "algorithm" | "pick">>;

/** One of our algorithms, or the log of the user's program. */
export type Searcher = Algorithm | "log";

/** What one side of the board shows. */
export type Watchable = Omit<Strategy, "algorithm"> & { algorithm: Searcher; hasOwnRules?: boolean };

/** What a log's line says, which need be no state. */
export interface Logged {
  step: number;
  line: number;
  cells: StateCells;
  /** Under its own rules, a log may have no costs, and further columns. */
  cost: number | undefined;
  further: string[];
  isRepeat: boolean;
}

/** In a log's cells. */
export const OFF_BOARD = 0xffffffff;
