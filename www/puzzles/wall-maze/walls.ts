// Thin walls as shapes.
import { ROUND_FROM } from "../../canvas/regions.ts";
import type { Art, Stage } from "../../canvas/shapes.ts";
import type { Puzzle } from "../../engine/types.ts";
import { wallBit } from "./sides.ts";

export const THIN_WALL: Art = [{ path: "M20 80V24h34v32h28", stroke: "wall", width: 11 }];

export const wallWidth = (scale: number): number => Math.max(2, Math.min(12, 2 * Math.round(scale * 0.07)));

/** Runs of wall along each grid line are joined into one stroke. */
export function drawWalls({ pen, camera, theme }: Stage, maze: Puzzle): void {
  const { cells: walls, columns } = maze;
  const south = wallBit(maze, "S");
  const east = wallBit(maze, "E");
  const { visible, scale } = camera;
  const x = (line: number): number => Math.round(camera.x + line * scale);
  const y = (line: number): number => Math.round(camera.y + line * scale);
  const runs = (
    first: number,
    last: number,
    isWall: (at: number) => boolean,
    place: (at: number) => [number, number],
  ): void => {
    for (let at = first; at < last; at++) {
      if (!isWall(at)) continue;
      pen.moveTo(...place(at));
      while (at < last && isWall(at)) at++;
      pen.lineTo(...place(at));
    }
  };
  pen.save();
  pen.beginPath();
  for (let line = visible.top; line <= visible.bottom; line++) {
    const isWall = (column: number): boolean =>
      line === 0 || (walls[(line - 1) * columns + column] & south) !== 0;
    runs(visible.left, visible.right, isWall, (column) => [x(column), y(line)]);
  }
  for (let line = visible.left; line <= visible.right; line++) {
    const isWall = (row: number): boolean => line === 0 || (walls[row * columns + line - 1] & east) !== 0;
    runs(visible.top, visible.bottom, isWall, (row) => [x(line), y(row)]);
  }
  pen.strokeStyle = theme.wall;
  pen.lineWidth = wallWidth(scale);
  pen.lineCap = scale < ROUND_FROM ? "square" : "round";
  pen.stroke();
  pen.restore();
}
