// Terrain's picture: each ground as a patch, with its pattern and its cost.
import { clamp, pixelOf, visibleCells } from "../../canvas/camera.ts";
import { drawTint, type Region, ROUND_FROM } from "../../canvas/regions.ts";
import { type Stage, setType, stampArt } from "../../canvas/shapes.ts";
import { drawBoard, GHOSTS } from "../one-walker/board.ts";
import { drawCellPreview } from "../overlays.ts";
import type { Scene } from "../view.ts";
import { GROUNDS, shadeOf } from "./grounds.ts";

/** Pixels a cell. */
const COSTS_FROM = 24;

export function draw(stage: Stage, scene: Scene): void {
  const { pen, camera, theme } = stage;
  const { puzzle, preview, isMoving } = scene;
  const { scale } = camera;
  const colours = theme.get("costs").split(/\s*,\s*/);
  const patches: number[][] = colours.map(() => []);
  const under = (): void => {
    for (const cell of visibleCells(stage)) patches[shadeOf(puzzle.cells[cell])]?.push(cell);
    for (const [shade, patch] of patches.entries())
      if (patch.length > 0)
        drawTint(stage, (cell) => shadeOf(puzzle.cells[cell]) === shade, colours[shade], 0.68, 0);
  };
  const over = (isNumbered: Region): void => {
    if (scale < ROUND_FROM) return;
    const size = Math.round(clamp(scale * 0.2, 9, 16));
    const corner = scale / 2 - size * 0.7;
    for (const [shade, patch] of patches.entries()) {
      const { ink = "ink", pattern } = GROUNDS.at(shade) ?? {};
      const cells = patch.filter((cell) => !isNumbered(cell));
      if (pattern) stampArt(stage, pattern, cells, 1, 0.5);
      if (scale < COSTS_FROM || isMoving) continue;
      setType(stage, ink, size, 600);
      pen.textAlign = "left";
      for (const cell of cells) {
        const { x, y } = pixelOf(stage, cell);
        pen.fillText(String(puzzle.cells[cell]), x - corner - size * 0.3, y - corner + 2, scale - size * 0.8);
      }
    }
  };
  drawBoard(stage, scene, { under, over });
  if (preview) drawCellPreview(stage, preview.point, GHOSTS[preview.tool]);
}
