// Terrain's picture: over the colours that the core paints, each ground's pattern and cost.
import { cellAt, eachVisible, type Point, pixelOf } from "../../canvas/camera.ts";
import { type Stage, stampArt } from "../../canvas/shapes.ts";
import type { Puzzle } from "../../engine/types.ts";
import { drawBoard, drawCellPreview } from "../one-walker/board.ts";
import { drawBorder } from "../one-walker/ground.ts";
import type { Scene } from "../view.ts";
import { GROUNDS } from "./grounds.ts";

/** Pixels a cell. */
const PATTERNS_FROM = 14;
const COSTS_FROM = 24;

function drawGrounds(stage: Stage, terrain: Puzzle): void {
  const { pen, camera, theme } = stage;
  const { scale } = camera;
  drawBorder(stage);
  if (scale < PATTERNS_FROM) return;
  const middles: Point[][] = Array.from({ length: 10 }, () => []);
  eachVisible(camera, terrain, (cell) => middles[terrain.cells[cell]].push(pixelOf(camera, terrain, cell)));
  const size = Math.round(Math.max(9, Math.min(16, scale * 0.2)));
  const corner = scale / 2 - size * 0.62;
  pen.font = `700 ${size}px ${theme.font}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const { cost, ink, pattern } of GROUNDS) {
    pen.globalAlpha = scale < COSTS_FROM ? 1 : 0.6;
    stampArt(stage, pattern, middles[cost], scale);
    pen.globalAlpha = 1;
    pen.fillStyle = theme.get(ink);
    if (scale >= COSTS_FROM)
      for (const { x, y } of middles[cost]) pen.fillText(String(cost), x - corner, y - corner + 2);
  }
}

/** Close in, the search is a tile in the middle of each cell, and the ground shows whole around it. */
function drawSearch({ pen, camera, theme }: Stage, { puzzle, search, algorithm, step = 0 }: Scene): void {
  const cells: number[] = [];
  eachVisible(camera, puzzle, (cell) => cells.push(cell));
  const { isReached, isWaiting, isReopened, isScanned } =
    search?.summaries(Uint32Array.from(cells), step) ?? {};
  const side = Math.round(camera.scale * 0.54);
  const corner = camera.scale < COSTS_FROM ? 0 : side * 0.3;
  pen.strokeStyle = theme.card;
  pen.lineWidth = 1.5;
  for (const [index, cell] of cells.entries()) {
    const { x, y } = pixelOf(camera, puzzle, cell);
    if (isScanned?.[index] || (algorithm?.jumps && step > 0 && isReached?.[index])) {
      pen.fillStyle = theme.scanned;
      pen.fillRect(x - camera.scale / 2 + 1, y - camera.scale / 2 + 1, camera.scale - 1, camera.scale - 1);
    }
    if (!isReached?.[index]) continue;
    pen.fillStyle = isReopened?.[index]
      ? theme.reopened
      : isWaiting?.[index]
        ? theme.get("frontier-soft")
        : theme.visited;
    if (!corner) {
      pen.fillRect(Math.round(x - side / 2), Math.round(y - side / 2), side, side);
      continue;
    }
    pen.beginPath();
    pen.roundRect(x - side / 2, y - side / 2, side, side, corner);
    pen.fill();
    pen.stroke();
  }
}

export function draw(stage: Stage, scene: Scene): void {
  const { puzzle, preview } = scene;
  const hasTiles = stage.camera.scale >= PATTERNS_FROM;
  const drawShapes = (): void => {
    drawGrounds(stage, puzzle);
    if (hasTiles) drawSearch(stage, scene);
  };
  drawBoard(stage, scene, drawShapes, !hasTiles);
  const cell = preview ? cellAt(puzzle, preview.point) : null;
  if (preview && cell !== null) drawCellPreview(stage, cell, preview.tool);
}
