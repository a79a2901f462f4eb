// The package's shapes of a puzzle. The core has one shape for all, and these are made from it at the edge.
import type { Cell, Puzzle } from "./types.js";

export interface PuzzleData {
  kind: Puzzle["kind"];
  rows: number;
  columns: number;
  cells: Uint8Array | Uint16Array;
  /** Each walker's start, then the goals, as indices in reading order. */
  pieces: Uint32Array;
  diagonals?: boolean;
}

type Size = Pick<Puzzle, "rows" | "columns">;

const GRID_FIELDS = { "binary-land": "cells", "wall-maze": "walls", terrain: "costs" } as const;
const HEART = "H".charCodeAt(0);

export function indexOf(cell: Cell, { rows, columns }: Size, name: string): number {
  const { row, column } = cell ?? {};
  const isWithin = (place: number, most: number): boolean =>
    Number.isInteger(place) && place > 0 && place <= most;
  if (isWithin(row, rows) && isWithin(column, columns)) return (row - 1) * columns + column - 1;
  throw new Error(
    `${name} at row ${row}, column ${column} is outside the maze: rows and columns count from 1`,
  );
}

export function fromData({ kind, rows, columns, cells, pieces, diagonals }: PuzzleData): Puzzle {
  const [start, ...others] = Array.from(pieces, (index) => ({
    row: Math.floor(index / columns) + 1,
    column: (index % columns) + 1,
  }));
  const ends = kind === "binary-land" ? { gurin: start, malon: others[0] } : { start, goals: others };
  const grid = { kind, rows, columns, [GRID_FIELDS[kind]]: cells };
  return { ...grid, ...ends, ...(diagonals && { diagonals }) } as unknown as Puzzle;
}

/** It checks what it must to make the other shape. The core checks the rest. */
export function toData(puzzle: Puzzle): PuzzleData {
  const invalid = "this is no valid puzzle:";
  if (!Object.hasOwn(GRID_FIELDS, puzzle?.kind))
    throw new Error(`${invalid} its kind must be one of ${Object.keys(GRID_FIELDS).join(", ")}`);
  const { kind, rows, columns } = puzzle;
  const grid: Uint8Array = Reflect.get(puzzle, GRID_FIELDS[kind]);
  // `instanceof` would refuse an array from another frame.
  const Cells = kind === "terrain" && grid?.BYTES_PER_ELEMENT === 2 ? Uint16Array : Uint8Array;
  if (
    !ArrayBuffer.isView(grid) ||
    grid.length !== rows * columns ||
    grid.BYTES_PER_ELEMENT !== Cells.BYTES_PER_ELEMENT
  )
    throw new Error(
      `${invalid} "${GRID_FIELDS[kind]}" must be a Uint8Array of ${rows * columns}, one for each cell`,
    );
  const cells = new Cells(grid.buffer as ArrayBuffer, grid.byteOffset, grid.length);
  const placed =
    puzzle.kind === "binary-land" ? [puzzle.gurin, puzzle.malon] : [puzzle.start].concat(puzzle.goals);
  const pieces = placed.map((cell) => indexOf(cell, puzzle, `${invalid} a piece`));
  if (kind === "binary-land") pieces.push(cells.indexOf(HEART));
  const diagonals = puzzle.kind === "terrain" && puzzle.diagonals === true;
  return { kind, rows, columns, cells, pieces: Uint32Array.from(pieces), ...(diagonals && { diagonals }) };
}
