// The Wall Maze's picture: its thin walls, and where the next would go.
import { between, cellAt, clamp, pixelOf } from "../../canvas/camera.ts";
import { type Region, ROUND_FROM } from "../../canvas/regions.ts";
import { type Art, boxAt, fill, type Stage } from "../../canvas/shapes.ts";
import type { Puzzle } from "../../engine/types.ts";
import { drawBoard, GHOSTS } from "../one-walker/board.ts";
import { drawCellPreview } from "../overlays.ts";
import { ERASE, type Scene } from "../view.ts";
import { isLevel, nearestSide, wallBit } from "./sides.ts";

export const THIN_WALL: Art = [{ path: "M20 80V24h34v32h28", stroke: "wall", width: 11 }];

const wallWidth = (scale: number): number => clamp(2 * Math.round(scale * 0.07), 2, 12);

/** Runs of wall along each grid line are joined into one stroke. */
function drawWalls({ pen, camera, theme }: Stage, maze: Puzzle): void {
  const { cells: walls, columns } = maze;
  const south = wallBit(maze, "S");
  const east = wallBit(maze, "E");
  const { left, top, right, bottom } = camera.visible;
  const x = (line: number): number => Math.round(camera.x + line * camera.scale);
  const y = (line: number): number => Math.round(camera.y + line * camera.scale);
  const runs = (
    first: number,
    last: number,
    isWall: Region,
    place: (at: number) => [number, number],
  ): void => {
    for (let at = first; at < last; at++) {
      if (!isWall(at)) continue;
      pen.moveTo(...place(at));
      while (at < last && isWall(at)) at++;
      pen.lineTo(...place(at));
    }
  };
  pen.beginPath();
  for (let line = top; line <= bottom; line++) {
    const isWall: Region = (column) => line === 0 || (walls[(line - 1) * columns + column] & south) !== 0;
    runs(left, right, isWall, (column) => [x(column), y(line)]);
  }
  for (let line = left; line <= right; line++) {
    const isWall: Region = (row) => line === 0 || (walls[row * columns + line - 1] & east) !== 0;
    runs(top, bottom, isWall, (row) => [x(line), y(row)]);
  }
  pen.strokeStyle = theme.get("wall");
  pen.lineWidth = wallWidth(camera.scale);
  pen.lineCap = camera.scale < ROUND_FROM ? "square" : "round";
  pen.stroke();
}

export function draw(stage: Stage, scene: Scene): void {
  const { puzzle: maze, preview } = scene;
  drawBoard(stage, scene, { over: () => drawWalls(stage, maze), hasThinWalls: true });
  if (!preview || cellAt(maze, preview.point) === null) return;
  const { tool, point } = preview;
  const side = tool === "Wall" || tool === ERASE ? nearestSide(maze, point, tool === "Wall" ? 1 : 0.3) : null;
  if (side) {
    const long = Math.max(8, stage.camera.scale);
    const thick = wallWidth(stage.camera.scale) + 3;
    const [width, height] = isLevel(maze, side) ? [long, thick] : [thick, long];
    const middle = between(pixelOf(stage, side[0]), pixelOf(stage, side[1]), 0.5);
    fill(stage, boxAt(middle, width, height, thick / 2), "accent", 0.7);
  } else drawCellPreview(stage, point, GHOSTS[tool]);
}
