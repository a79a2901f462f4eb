// The sides of cells. The core numbers one as twice its cell for east, and one more for south.
import { clamp, type Point, pointsBetween } from "../../canvas/camera.ts";
import type { Edit, WallMaze } from "../../engine/types.ts";
import { indexOf, type Stroke } from "../view.ts";

export const BLOCK_CELL = 15;

export const pieces = (maze: WallMaze): number[] =>
  [maze.start, ...maze.goals].map((cell) => indexOf(maze, cell));

type Axis = "x" | "y";

/** The side that runs along `axis` from `at` to `at` + 1, on grid line `line`. Null on or past the border. */
function sideOn({ rows, columns }: WallMaze, axis: Axis, line: number, at: number): number | null {
  const [lines, length] = axis === "x" ? [rows, columns] : [columns, rows];
  if (line < 1 || line >= lines || at < 0 || at >= length) return null;
  return axis === "x" ? ((line - 1) * columns + at) * 2 + 1 : (at * columns + line - 1) * 2;
}

const across = (axis: Axis): Axis => (axis === "x" ? "y" : "x");

/** The nearest inner grid line. Every point has one, so a thin wall is as easy to hit as a cell. */
function nearestLine(maze: WallMaze, point: Point): { axis: Axis; line: number; gap: number } {
  const [level, upright] = (["x", "y"] as const).map((axis) => {
    const lines = axis === "x" ? maze.rows : maze.columns;
    const line = clamp(Math.round(point[across(axis)]), 1, lines - 1);
    return { axis, line, gap: lines > 1 ? Math.abs(point[across(axis)] - line) : Infinity };
  });
  return level.gap < upright.gap ? level : upright;
}

export function nearestSide(maze: WallMaze, point: Point, within = 1): number | null {
  const { axis, line, gap } = nearestLine(maze, point);
  return gap <= within ? sideOn(maze, axis, line, Math.floor(point[axis])) : null;
}

const hasWall = (maze: WallMaze, side: number): boolean => (maze.walls[side >> 1] & (1 << (side & 1))) !== 0;

/** The middle of a side, in cells. */
export function middleOfSide({ columns }: WallMaze, side: number): Point {
  const [cell, isSouth] = [side >> 1, side & 1];
  return { x: (cell % columns) + (isSouth ? 0.5 : 1), y: Math.floor(cell / columns) + (isSouth ? 1 : 0.5) };
}

/** Follows the grid line that it starts on, and turns a corner once the pointer has clearly left it. */
export function wallStroke(maze: WallMaze, from: Point): Stroke {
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
      if (Math.abs(each[across(axis)] - line) > 0.7) [axis, line, tip] = [across(axis), tip, line];
      for (; each[axis] > tip + 0.6; tip++) sides.push(sideOn(maze, axis, line, tip));
      for (; each[axis] < tip - 0.6; tip--) sides.push(sideOn(maze, axis, line, tip - 1));
    }
    last = point ?? last;
    const inner = sides.filter((side) => side !== null);
    if (inner.length === 0) return [];
    present ??= !hasWall(maze, inner[0]);
    return [{ walls: { sides: inner, present } }];
  };
}

/** Rubs out the thin walls that it touches. */
export function rubbedSides(maze: WallMaze, from: Point, to: Point): Edit {
  const touched = pointsBetween(from, to).map((point) => nearestSide(maze, point, 0.3));
  return { walls: { sides: [...new Set(touched)].filter((side) => side !== null), present: false } };
}
