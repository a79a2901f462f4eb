// The sides of cells.
import { clamp, type Point, pointsBetween } from "../../canvas/camera.ts";
import { infoOf } from "../../engine/core.ts";
import type { Edit, Puzzle } from "../../engine/types.ts";
import type { Stroke } from "../view.ts";

/** The two cells that it lies between, in reading order. */
export type Side = [number, number];

/** The bit that a cell has where a wall stops this key. */
export function wallBit(maze: Puzzle, key: string): number {
  const { moves, wallBits } = infoOf(maze);
  return wallBits[moves.findIndex((move) => move.key === key)];
}

export const isLevel = ({ columns }: Puzzle, [first, second]: Side): boolean => second - first === columns;

type Axis = "x" | "y";

/** The side that runs along `axis` from `at` to `at` + 1, on grid line `line`. Null on or past the border. */
function sideOn({ rows, columns }: Puzzle, axis: Axis, line: number, at: number): Side | null {
  const [lines, length] = axis === "x" ? [rows, columns] : [columns, rows];
  if (line < 1 || line >= lines || at < 0 || at >= length) return null;
  return axis === "x"
    ? [(line - 1) * columns + at, line * columns + at]
    : [at * columns + line - 1, at * columns + line];
}

const across = (axis: Axis): Axis => (axis === "x" ? "y" : "x");

/** The nearest inner grid line. Every point has one, so a thin wall is as easy to hit as a cell. */
function nearestLine(maze: Puzzle, point: Point): { axis: Axis; line: number; gap: number } {
  const [level, upright] = (["x", "y"] as const).map((axis) => {
    const lines = axis === "x" ? maze.rows : maze.columns;
    const line = clamp(Math.round(point[across(axis)]), 1, lines - 1);
    return { axis, line, gap: lines > 1 ? Math.abs(point[across(axis)] - line) : Infinity };
  });
  return level.gap < upright.gap ? level : upright;
}

export function nearestSide(maze: Puzzle, point: Point, within = 1): Side | null {
  const { axis, line, gap } = nearestLine(maze, point);
  return gap <= within ? sideOn(maze, axis, line, Math.floor(point[axis])) : null;
}

export const hasWall = (maze: Puzzle, side: Side): boolean =>
  (maze.cells[side[0]] & wallBit(maze, isLevel(maze, side) ? "S" : "E")) !== 0;

/** Those that are no part of the border. */
export function sidesOf(maze: Puzzle, cell: number): Side[] {
  const row = Math.floor(cell / maze.columns);
  const column = cell % maze.columns;
  const sides = [0, 1].flatMap((far) => [
    sideOn(maze, "x", row + far, column),
    sideOn(maze, "y", column + far, row),
  ]);
  return sides.filter((side) => side !== null);
}

/** Follows the grid line that it starts on, and turns a corner once the pointer has clearly left it. */
export function wallStroke(maze: Puzzle, from: Point): Stroke {
  let { axis, line } = nearestLine(maze, from);
  /** The post on the line that the wall has come to. */
  let tip = Math.round(from[axis]);
  let last = from;
  let present: boolean | undefined;
  // From a post it is not yet clear which way the wall goes.
  const isOnPost = [from.x, from.y].every((at) => Math.abs(at - Math.round(at)) < 0.25);
  if (isOnPost) line = Math.round(from[across(axis)]);

  return (point) => {
    const sides = present === undefined && (!isOnPost || !point) ? [nearestSide(maze, from)] : [];
    for (const each of point ? pointsBetween(last, point) : []) {
      if (Math.abs(each[across(axis)] - line) > 0.7) {
        axis = across(axis);
        [line, tip] = [tip, line];
      }
      for (; each[axis] > tip + 0.6; tip++) sides.push(sideOn(maze, axis, line, tip));
      for (; each[axis] < tip - 0.6; tip--) sides.push(sideOn(maze, axis, line, tip - 1));
    }
    last = point ?? last;
    const inner = sides.filter((side) => side !== null);
    if (inner.length === 0) return [];
    present ??= !hasWall(maze, inner[0]);
    return [{ walls: { between: inner, present } }];
  };
}

/** Rubs out the thin walls that it touches. */
export function rubbedSides(maze: Puzzle, from: Point, to: Point): Edit {
  const touched = pointsBetween(from, to).map((point) => nearestSide(maze, point, 0.3));
  return { walls: { between: touched.filter((side) => side !== null), present: false } };
}
