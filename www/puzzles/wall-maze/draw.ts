// The Wall Maze's picture: its walls, and where the next would go.
import { cellAt, type Point } from "../../canvas/camera.ts";
import type { Stage } from "../../canvas/shapes.ts";
import type { Puzzle } from "../../engine/types.ts";
import { drawBoard, drawCellPreview } from "../one-walker/board.ts";
import { ERASE, type Scene } from "../view.ts";
import { isLevel, middleOfSide, nearestSide, type Side } from "./sides.ts";
import { drawWalls, wallWidth } from "./walls.ts";

function pixelOfSide({ camera }: Stage, maze: Puzzle, side: Side): Point {
  const { x, y } = middleOfSide(maze, side);
  return { x: camera.x + x * camera.scale, y: camera.y + y * camera.scale };
}

function drawPreview(stage: Stage, maze: Puzzle, { tool, point }: NonNullable<Scene["preview"]>): void {
  const { pen, camera, theme } = stage;
  const cell = cellAt(maze, point);
  if (cell === null) return;
  const side = tool === "Wall" || tool === ERASE ? nearestSide(maze, point, tool === "Wall" ? 1 : 0.3) : null;
  if (side === null) {
    drawCellPreview(stage, cell, tool);
    return;
  }
  const { x, y } = pixelOfSide(stage, maze, side);
  const long = Math.max(8, camera.scale);
  const thick = wallWidth(camera.scale) + 3;
  const [width, height] = isLevel(maze, side) ? [long, thick] : [thick, long];
  pen.fillStyle = theme.accent;
  pen.globalAlpha = 0.7;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, thick / 2);
  pen.fill();
  pen.globalAlpha = 1;
}

export function draw(stage: Stage, scene: Scene): void {
  drawBoard(stage, scene, { over: () => drawWalls(stage, scene.puzzle), hasThinWalls: true });
  if (scene.preview) drawPreview(stage, scene.puzzle, scene.preview);
}
