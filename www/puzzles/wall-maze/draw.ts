// The Wall Maze's picture: the ground with its routes, then the pieces.
import { cellAt, type Point, pixelOf, toBoard } from "../../canvas/camera.ts";
import { drawArt, outline, type Stage } from "../../canvas/shapes.ts";
import { goalsOf, goalsWithin } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";
import { drawCellMarks, drawStepMarks, linesOf } from "../one-walker.ts";
import { ERASE, type Scene } from "../view.ts";
import { drawWhatIf } from "../what-if.ts";
import { BLOCK, GOAL, START } from "./art.ts";
import { drawGround, wallWidth } from "./ground.ts";
import { isLevel, middleOfSide, nearestSide, type Side } from "./sides.ts";

/** A maze may have goals everywhere, and each one drawn takes time. */
const MOST_GOALS_DRAWN = 400;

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
    const art = { Block: BLOCK, Start: START, Goal: GOAL, "Add goal": GOAL }[tool];
    if (art)
      drawArt(stage, art, pixelOf(camera, maze, cell), camera.scale * (tool === "Block" ? 1.4 : 0.7), 0.4);
    outline(stage, cell, theme.accent);
    return;
  }
  const { x, y } = pixelOfSide(stage, maze, side);
  const [long, thick] = [Math.max(8, camera.scale), wallWidth(camera.scale) + 3];
  const [width, height] = isLevel(maze, side) ? [long, thick] : [thick, long];
  [pen.fillStyle, pen.globalAlpha] = [theme.accent, 0.7];
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, thick / 2);
  pen.fill();
  pen.globalAlpha = 1;
}

export function draw(stage: Stage, scene: Scene): void {
  const { camera, theme } = stage;
  const { puzzle: maze, whatIf } = scene;
  const pixel = (cell: number): Point => pixelOf(camera, maze, cell);
  const lines = linesOf(stage, scene);
  drawGround(stage, scene, lines);
  if (!whatIf) drawCellMarks(stage, scene, lines);

  const size = Math.max(15, camera.scale * 0.72);
  const [start, goals] = [maze.pieces[0], goalsOf(maze)];
  const from = toBoard(camera, { x: camera.area.left - size, y: camera.area.top - size });
  const to = toBoard(camera, { x: camera.area.right + size, y: camera.area.bottom + size });
  let drawn = 0;
  for (const piece of goalsWithin(maze, from.x, from.y, to.x, to.y)) {
    if (drawn++ === MOST_GOALS_DRAWN) break;
    drawArt(stage, GOAL, pixel(maze.pieces[piece]), size * 1.08);
  }
  drawArt(stage, START, pixel(start), goals.includes(start) ? size * 0.7 : size);
  drawStepMarks(stage, scene);
  if (whatIf) drawWhatIf(stage, whatIf);
  if (scene.pointedCell !== undefined && !scene.preview) outline(stage, scene.pointedCell, theme.ink, 2);
  if (scene.preview) drawPreview(stage, maze, scene.preview);
}
