// The picture of a puzzle with one walker: the ground with its routes, then the pieces.
import { pixelOf, toBoard } from "../../canvas/camera.ts";
import { type Art, drawArt, outline, type Stage } from "../../canvas/shapes.ts";
import { goalsOf, goalsWithin } from "../../engine/core.ts";
import { BLOCK } from "../overlays.ts";
import type { Scene } from "../view.ts";
import { GOAL, START } from "./art.ts";
import { drawGround, type Layers } from "./ground.ts";
import { drawRays } from "./jumps.ts";
import { drawCellMarks, drawStepMarks, linesOf } from "./marks.ts";

/** A maze may have goals everywhere, and each one drawn takes time. */
const MOST_GOALS_DRAWN = 400;

/** By tool: what it would put on a cell. */
export const GHOSTS: Record<string, Art> = { Block: BLOCK, Start: START, Goal: GOAL, "Add goal": GOAL };

export function drawBoard(stage: Stage, scene: Scene, layers: Layers): void {
  const { camera } = stage;
  const { puzzle: maze } = scene;
  const lines = linesOf(stage, scene);
  drawGround(stage, scene, lines, layers);
  drawRays(stage, scene);
  drawCellMarks(stage, scene, lines);

  const size = Math.max(15, camera.scale * 0.72);
  const start = maze.pieces[0];

  const from = toBoard(camera, { x: camera.area.left - size, y: camera.area.top - size });
  const to = toBoard(camera, { x: camera.area.right + size, y: camera.area.bottom + size });
  let drawn = 0;
  for (const piece of goalsWithin(maze, from.x, from.y, to.x, to.y)) {
    if (drawn++ === MOST_GOALS_DRAWN) break;
    drawArt(stage, GOAL, pixelOf(stage, maze.pieces[piece]), size * 1.08);
  }
  drawArt(stage, START, pixelOf(stage, start), goalsOf(maze).includes(start) ? size * 0.7 : size);
  drawStepMarks(stage, scene);

  if (scene.pointedCell !== undefined && !scene.preview) outline(stage, scene.pointedCell, "ink", 2);
}
