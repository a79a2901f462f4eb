// Terrain's picture: each ground as a patch, with its pattern and its cost.
import { cellAt, eachVisible, pixelOf } from "../../canvas/camera.ts";
import { drawTint, type Region, ROUND_FROM } from "../../canvas/regions.ts";
import { type Stage, stampArt } from "../../canvas/shapes.ts";
import { drawBoard, drawCellPreview } from "../one-walker/board.ts";
import type { Scene } from "../view.ts";
import { GROUNDS, shadeOf } from "./grounds.ts";

/** Pixels a cell. */
const COSTS_FROM = 24;

export function draw(stage: Stage, scene: Scene): void {
  const { pen, camera, theme } = stage;
  const { puzzle, preview, isMoving } = scene;
  const { scale } = camera;
  const colours = theme.get("costs").split(",");
  const patches: number[][] = colours.map(() => []);
  const under = (): void => {
    eachVisible(camera, puzzle, (cell) => patches[shadeOf(puzzle.cells[cell])]?.push(cell));
    for (const [shade, patch] of patches.entries())
      if (patch.length > 0)
        drawTint(stage, (cell) => shadeOf(puzzle.cells[cell]) === shade, colours[shade], 0.68, 0);
  };
  const over = (isNumbered: Region): void => {
    if (scale < ROUND_FROM) return;
    const size = Math.round(Math.max(9, Math.min(16, scale * 0.2)));
    const corner = scale / 2 - size * 0.7;
    pen.font = `600 ${size}px ${theme.font}`;
    pen.textAlign = "left";
    pen.textBaseline = "middle";
    for (const [shade, patch] of patches.entries()) {
      const { ink = "ink", pattern } = GROUNDS.at(shade) ?? {};
      const cells = patch.filter((cell) => !isNumbered(cell));
      const middles = cells.map((cell) => pixelOf(camera, puzzle, cell));
      pen.globalAlpha = 0.5;
      if (pattern) stampArt(stage, pattern, middles, scale);
      pen.globalAlpha = 1;
      pen.fillStyle = theme.get(ink);
      if (scale >= COSTS_FROM && !isMoving)
        for (const [at, { x, y }] of middles.entries())
          pen.fillText(
            String(puzzle.cells[cells[at]]),
            x - corner - size * 0.3,
            y - corner + 2,
            scale - size * 0.8,
          );
    }
  };
  drawBoard(stage, scene, { under, over });
  const cell = preview ? cellAt(puzzle, preview.point) : null;
  if (preview && cell !== null) drawCellPreview(stage, cell, preview.tool);
}
