// Terrain's picture: each ground as a patch, with its pattern and its cost.
import { cellAt, eachVisible, pixelOf } from "../../canvas/camera.ts";
import { drawTint, type Region, ROUND_FROM } from "../../canvas/regions.ts";
import { type Stage, stampArt } from "../../canvas/shapes.ts";
import { drawBoard, drawCellPreview } from "../one-walker/board.ts";
import type { Scene } from "../view.ts";
import { GROUNDS } from "./grounds.ts";

/** Pixels a cell. */
const COSTS_FROM = 24;

export function draw(stage: Stage, scene: Scene): void {
  const { pen, camera, theme } = stage;
  const { puzzle, preview, isMoving } = scene;
  const { scale } = camera;
  const patches: number[][] = Array.from({ length: 10 }, () => []);
  const under = (): void => {
    eachVisible(camera, puzzle, (cell) => patches[puzzle.cells[cell]].push(cell));
    const colours = theme.get("costs").split(",");
    for (const { cost } of GROUNDS)
      if (patches[cost].length > 0)
        drawTint(stage, (cell) => puzzle.cells[cell] === cost, colours[cost - 2], 0.68, 0);
  };
  const over = (isNumbered: Region): void => {
    if (scale < ROUND_FROM) return;
    const size = Math.round(Math.max(9, Math.min(16, scale * 0.2)));
    const corner = scale / 2 - size * 0.7;
    pen.font = `600 ${size}px ${theme.font}`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    for (const { cost, ink, pattern } of GROUNDS) {
      const middles = patches[cost]
        .filter((cell) => !isNumbered(cell))
        .map((cell) => pixelOf(camera, puzzle, cell));
      pen.globalAlpha = 0.5;
      stampArt(stage, pattern, middles, scale);
      pen.globalAlpha = 1;
      pen.fillStyle = theme.get(ink);
      if (scale >= COSTS_FROM && !isMoving)
        for (const { x, y } of middles) pen.fillText(String(cost), x - corner, y - corner + 2);
    }
  };
  drawBoard(stage, scene, { under, over });
  const cell = preview ? cellAt(puzzle, preview.point) : null;
  if (preview && cell !== null) drawCellPreview(stage, cell, preview.tool);
}
