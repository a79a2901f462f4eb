// The picture of a puzzle with one walker: the ground with its routes, then the pieces.
import { type Point, pixelOf, toBoard } from "../../canvas/camera.ts";
import { drawArt, outline, type Stage } from "../../canvas/shapes.ts";
import { goalsOf, goalsWithin } from "../../engine/core.ts";
import type { Scene } from "../view.ts";
import { drawWhatIf } from "../what-if.ts";
import { BLOCK, GOAL, START } from "./art.ts";
import { drawGround, type Layers } from "./ground.ts";
import { drawRays } from "./jumps.ts";
import { drawCellMarks, drawStepMarks, linesOf } from "./marks.ts";

/** A maze may have goals everywhere, and each one drawn takes time. */
const MOST_GOALS_DRAWN = 400;

export function drawCellPreview(stage: Stage, cell: number, tool: string): void {
  const { camera, grid, theme } = stage;
  const art = { Block: BLOCK, Start: START, Goal: GOAL, "Add goal": GOAL }[tool];
  if (art)
    drawArt(stage, art, pixelOf(camera, grid, cell), camera.scale * (tool === "Block" ? 1.4 : 0.7), 0.4);
  outline(stage, cell, theme.accent);
}

export function drawBoard(stage: Stage, scene: Scene, layers: Layers): void {
  const { camera, theme } = stage;
  const { puzzle: maze, whatIf } = scene;
  const pixel = (cell: number): Point => pixelOf(camera, maze, cell);
  const lines = linesOf(stage, scene);
  drawGround(stage, scene, lines, layers);
  drawRays(stage, scene);
  drawCellMarks(stage, scene, lines);

  const size = Math.max(15, camera.scale * 0.72);
  const start = maze.pieces[0];
  const goals = goalsOf(maze);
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
}
