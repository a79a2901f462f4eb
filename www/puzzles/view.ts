// What the page needs from a puzzle: how it is drawn, its tools and its words.
import type { AlgorithmView, Words } from "../algorithms/view.ts";
import type { Point } from "../canvas/camera.ts";
import type { Art, Stage } from "../canvas/shapes.ts";

import { placeOf } from "../engine/core.ts";
import type { Output } from "../engine/jobs.ts";
import type { Edit, Puzzle, StateCells, StepReport, Walk } from "../engine/types.ts";
import type { WatchedSearch } from "../engine/watched-search.ts";

/** The tools that every puzzle has. */
export const LOOK = "Look";
export const ERASE = "Erase";

/** Steps that were taken a moment ago, and are still on their way into the picture. */
export interface Change {
  /** How far along it is, from 0 to 1. */
  part: number;
  /** For each step, the state that left the frontier and those that joined it. */
  steps: { taken: StateCells; joined: StateCells[] }[];
  /** For each walker, the cells by which it goes from the old leader to the new. */
  ways?: number[][];
}

/** One of two walkers, held to a cell. */
export interface Pinned {
  walker: number;
  cell: number;
}

/** All that one picture shows. Only the puzzle is needed. */
export interface Scene {
  puzzle: Puzzle;
  search?: WatchedSearch;
  /** Of the search. */
  algorithm?: AlgorithmView;
  step?: number;
  /** It plays, is being drawn on or has its route walked, so colour alone tells the story. */
  isMoving?: boolean;
  /** A state to show with its route: the one just taken, or one that the user points at. */
  state?: StateCells;
  /** The state is the user's choice, and not the search's. */
  isChosen?: boolean;
  changes?: Change[];
  /** The rays that this step scanned. */
  jump?: StepReport["jump"];
  /** The state that the next step takes. */
  next?: StateCells;
  /** In Predict, with two walkers: the first one's cells to pick from, or its partners once it is on `begun`. */
  choice?: { cells: number[]; begun?: number };
  /** While it plays fast: the state closest to winning so far. */
  leader?: StateCells;
  /** A route, walked as far as `at` moves. Without `at` it is only a line. */
  route?: { walk: Walk; at?: number; pick: number };
  /** A second route, dashed. `failsWith` is the key after its last that the rules forbid. */
  beside?: { walk: Walk; isWrong: boolean; failsWith?: string };
  /** The first move of `route`, from 1, that lost time. */
  lostMove?: number;
  /** Where a program went wrong: a state, and the key after the last of `route` that the rules forbid. */
  blame?: { cells: StateCells; label: string; failsWith?: string };
  /** The states that show an estimate to be too high, or not consistent. */
  proof?: { cells: StateCells; label: string }[];
  pointedCell?: number;
  /** Only the states that have this walker there are shown. */
  pinned?: Pinned;
  /** Where the chosen tool would act. */
  preview?: { tool: string; point: Point };
  whatIf?: { parts: Output<"whatIf">[]; best: number | null };
}

/** A mark and its meaning. A swatch is the board's own art, or a class of the legend's style sheet. */
export interface LegendItem {
  swatch: Art | string;
  /** Beside the swatch: the same mark for a second walker. */
  partner?: Art;
  /** Written on the swatch. */
  letter?: string;
  text: string;
}

/** An entry is false or undefined while its mark is not on show. */
export type Legend = (LegendItem | false | undefined)[];

/** A drag with a tool. It is told each point from the press on, and null at the release. */
export type Stroke = (point: Point | null, puzzle: Puzzle) => Edit[];

export interface PuzzleView extends Words {
  /** The same puzzle with diagonal moves, where it can have them. */
  withDiagonals?: PuzzleView;
  /** The first is chosen at first. */
  tools: { name: string; art: Art }[];
  /** The tools that act on a cell's side and not on the cell. */
  sideTools?: string[];
  /** What `draw` shows of this scene, at `scale` pixels a cell, with what matters most first. */
  legend(scene: Scene, scale: number): Legend;
  /** `goal` and `gist` stand above the board, and the rest is a click away. */
  rules: { goal: string; gist: string; heading: string; text: string; costs?: [string, string][] };
  /** For someone who writes a program: what it reads and what it prints. */
  task: string;
  /** By the core's name for a format: how to read it. */
  formatNotes: Record<string, string>;
  /** What the judge's format has room for, where a case may outgrow it. */
  judgeLimits?: string;
  goalName: string;
  whyNoRoute: string;
  chart: {
    goal: Art;
    /** It follows the noun where the chart says what a dot is. */
    ofWhat: string;
    /** What the heuristic measures. */
    left: string;
    /** It follows each number across. */
    unit: string;
  };
  gameWords: {
    intro(pick: number): string;
    /** By key: what to say where the rules forbid it. */
    refusals?: Record<string, string>;
    /** Why no move at all is left. */
    deadEnd?: string;
  };
  /** How `nameCell` writes one. */
  cellOrder: string;
  nameCell(puzzle: Puzzle, cell: number): string;
  nameState(puzzle: Puzzle, state: StateCells): string;
  describeCell(puzzle: Puzzle, cell: number): string;
  /** What happens in move `index`, from 0, of a walk. */
  describeMove(puzzle: Puzzle, walk: Walk, index: number): string;
  /** How an estimate comes about, from the two terms that the core gives. */
  explainEstimate(parts: Uint32Array): string;
  /** How near to a piece's middle, in cells, a press picks it up. */
  grip: number;
  /** `earlier` has the versions that Undo would bring back, the latest last. */
  stroke(tool: string, puzzle: Puzzle, from: Point, earlier: Puzzle[]): Stroke;
  draw(stage: Stage, scene: Scene): void;
}

/** As "(row, column)". */
export const nameCell = (puzzle: Puzzle, cell: number): string =>
  `(${placeOf(puzzle, cell).join(",\u00a0")})`;

export const totalOf = (view: PuzzleView, cost: number): string => (view.total ?? view.amount)(cost);
