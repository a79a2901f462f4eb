// What the page needs from a puzzle: how it is drawn, its tools and its words.
import type { Point } from "../canvas/camera.ts";
import type { Art, Stage } from "../canvas/shapes.ts";
import type { Lane } from "../engine/lane.ts";
import type { Algorithm, Cell, Edit, Penguin, Puzzle, Spot, Walk } from "../engine/types.ts";
import type { WhatIf } from "../state/designing.ts";
import type { Tool } from "../state/settings.ts";

/** All that one picture shows. Only the puzzle is needed. */
export interface Scene<Shown = Puzzle> {
  puzzle: Shown;
  lane?: Lane;
  step?: number;
  /** A state to show with its route: the one just taken, or one that the user points at. */
  spot?: Spot;
  /** A route, walked as far as `at` moves. Without `at` it is only a line. */
  route?: { walk: Walk; at?: number; pick: Penguin };
  /** A second route, dashed. `failsWith` is the key after its last that the rules forbid. */
  beside?: { walk: Walk; isWrong: boolean; failsWith?: string };
  pointedCell?: number;
  /** Where the chosen tool would act. */
  preview?: { tool: Tool; point: Point };
  whatIf?: WhatIf & { best: number | null };
  showsNumbers?: boolean;
}

/** A drag with a tool. It is told each point from the press on, and null at the release. */
export type Stroke = (point: Point | null, puzzle: Puzzle) => Edit[];

export interface PuzzleView<Shown = Puzzle> {
  title: string;
  tools: { name: Tool; art: Art }[];
  /** The tools that act on a cell's side and not on the cell. */
  sideTools: Tool[];
  legend: { swatch: string; text: string }[];
  styles: { name: string; about: string; size?: [number, number] }[];
  usualSize: [number, number];
  longestSide: number;
  goalName: string;
  /** What a state is called: "state" or "cell". */
  noun: string;
  /** The order in which a cell's two numbers are written. */
  cellOrder: string;
  amount(cost: number): string;
  nameCell(puzzle: Shown, cell: number): string;
  nameSpot(puzzle: Shown, spot: Spot): string;
  describeCell(puzzle: Shown, cell: number): string;
  /** What happens in move `index`, from 0, of a walk. */
  describeMove(puzzle: Shown, walk: Walk, index: number, pick: Penguin): string;
  guarantees: Partial<Record<Algorithm, string>>;
  /** The cells of what can be dragged, in the order in which edits number them. */
  pieces(puzzle: Shown): number[];
  /** How near to a piece's middle, in cells, a press picks it up. */
  grip: number;
  stroke(tool: Tool, puzzle: Shown, from: Point): Stroke;
  draw(stage: Stage, scene: Scene<Shown>): void;
}

export const indexOf = ({ columns }: Puzzle, { row, column }: Cell): number =>
  (row - 1) * columns + column - 1;

export const DIRECTIONS: Record<string, Point & { name: string }> = {
  E: { x: 1, y: 0, name: "east" },
  S: { x: 0, y: 1, name: "south" },
  W: { x: -1, y: 0, name: "west" },
  N: { x: 0, y: -1, name: "north" },
};

export const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const counted = (count: number, noun: string): string =>
  `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
