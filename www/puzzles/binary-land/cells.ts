import type { BinaryLand } from "../../engine/types.ts";
import { indexOf } from "../view.ts";

export const [WALL_CELL, WEB_CELL, HEART_CELL] = [..."XOH"].map((letter) => letter.charCodeAt(0));

export const NAMES = ["Gurin", "Malon"];
export const COATS = ["gurin", "malon"] as const;

export const pieces = (land: BinaryLand): number[] => [
  indexOf(land, land.gurin),
  indexOf(land, land.malon),
  land.cells.indexOf(HEART_CELL),
];

const openByLand = new WeakMap<BinaryLand, number[]>();

/** The cells that are not walls, in reading order, as the core's tally and matrix list them. */
export function openCells(land: BinaryLand): number[] {
  const open =
    openByLand.get(land) ?? [...land.cells.keys()].filter((cell) => land.cells[cell] !== WALL_CELL);
  openByLand.set(land, open);
  return open;
}

/** Every state with `penguin` on `cell`, as the pairs that `summaries` takes, in the order of `openCells`. */
export function pairsWith(land: BinaryLand, penguin: number, cell: number): Uint32Array {
  const open = openCells(land);
  const pairs = new Uint32Array(open.length * 2).fill(cell);
  for (let place = 0; place < open.length; place++) pairs[place * 2 + 1 - penguin] = open[place];
  return pairs;
}
