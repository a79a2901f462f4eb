// The picture of a puzzle with one walker. Far out the core paints the floor and the search; close in it only says
// how each cell stands, and the picture is shapes.
import { pixelOf, toBoard, visibleCells } from "../../canvas/camera.ts";
import { drawLine, type Line } from "../../canvas/lines.ts";
import { drawBlocks, drawTint, onFloor, type Region } from "../../canvas/regions.ts";
import { type Art, drawArt, outline, type Stage } from "../../canvas/shapes.ts";
import { drawPixels, pixelsOf } from "../../canvas/surface.ts";
import { type Token, toPixel } from "../../canvas/theme.ts";
import { goalsOf, goalsWithin, handleOf } from "../../engine/core.ts";
import type { Palette, Viewport } from "../../engine/types.ts";
import { BLOCK, drawWave } from "../overlays.ts";
import type { Scene } from "../view.ts";
import { drawRays } from "./jumps.ts";
import { drawCellMarks, drawSpecks, drawStepMarks, linesOf, showsNumbers } from "./marks.ts";
import { GOAL, START } from "./tools.ts";

/** Pixels a cell. */
const SHAPES_FROM = 9;

/** Far out, a longer line is plotted into the pixels, since stroking it would take many frames. */
const LONGEST_STROKED = 300;

/** Painted in these in place of colours, each pixel says how its cell stands. */
const CODES: Palette = {
  floor: 0,
  frontier: 1,
  reopened: 2,
  scanned: 3,
  ramp: [4],
  backwardRamp: [5],
  costs: [],
  wall: 64,
};

const TINTS: [number, Token][] = [
  [CODES.scanned, "scanned"],
  [CODES.backwardRamp[0], "visited-back"],
  [CODES.ramp[0], "visited"],
];

/** What a puzzle adds to the shapes. */
interface Layers {
  /** Grounds, which lie under the search's tint. */
  under?(): void;
  /** `isNumbered` holds the cells on which the search writes. */
  over?(isNumbered: Region): void;
  /** Thin walls run along the blocks' sides. */
  hasThinWalls?: boolean;
}

function painted(scene: Scene, view: Viewport, palette: Palette): ImageData | undefined {
  return scene.search?.paint(scene.step ?? 0, view, palette) ?? handleOf(scene.puzzle).paint(view, palette);
}

function plot({ grid: { columns }, theme }: Stage, image: ImageData, view: Viewport, line: Line): void {
  const { cells, colour } = line;
  const pixels = pixelsOf(image);
  const ink = toPixel(theme.get(colour));
  const scale = view.pixelsPerCell;
  const { width, height } = image;
  // Close enough together that dots of two by two touch.
  const stride = Math.max(1, Math.floor(1.5 / scale));
  const parts = Math.ceil(scale / 2);
  for (let index = 0; index < cells.length - 1; index += stride) {
    const cell = cells[index];
    const next = cells[index + 1];
    const row = Math.floor(cell / columns);
    const x = (cell - row * columns + 0.5 - view.left) * scale - 1;
    const y = (row + 0.5 - view.top) * scale - 1;
    const nextRow = Math.floor(next / columns);
    const across = ((next - cell - (nextRow - row) * columns) * scale) / parts;
    const down = ((nextRow - row) * scale) / parts;
    for (let part = 0; part < parts; part++) {
      const left = Math.round(x + part * across);
      const top = Math.round(y + part * down);
      if (left < -1 || top < -1 || left >= width || top >= height) continue;
      const at = Math.min(Math.max(top, 0), height - 2) * width + Math.min(Math.max(left, 0), width - 2);
      pixels[at] = pixels[at + 1] = pixels[at + width] = pixels[at + width + 1] = ink;
    }
  }
}

function drawFar(stage: Stage, scene: Scene, lines: Line[]): void {
  const { pen, camera, theme } = stage;
  const { area, scale } = camera;
  const { rows, columns } = scene.puzzle;
  const x = Math.max(area.left, camera.x);
  const y = Math.max(area.top, camera.y);
  const width = Math.max(1, Math.round(Math.min(area.right, camera.x + columns * scale) - x));
  const height = Math.max(1, Math.round(Math.min(area.bottom, camera.y + rows * scale) - y));
  const corner = toBoard(camera, { x, y });
  const view = { left: corner.x, top: corner.y, pixelsPerCell: scale, width, height, withWalls: true };
  const image = painted(scene, view, theme.palette);
  if (!image) return;
  for (const line of lines) if (line.cells.length > LONGEST_STROKED) plot(stage, image, view, line);
  drawPixels(pen, image, { x, y }, width, height);
  drawSpecks(stage, scene);
  pen.strokeStyle = theme.get("wall");
  pen.lineWidth = 2;
  pen.strokeRect(camera.x - 1, camera.y - 1, columns * scale + 2, rows * scale + 2);
  for (const line of lines) if (line.cells.length <= LONGEST_STROKED) drawLine(stage, line);
}

function drawNear(stage: Stage, scene: Scene, lines: Line[], { under, over, hasThinWalls }: Layers): void {
  const { camera, grid } = stage;
  // The cells just out of sight shape the corners of those that show.
  const left = Math.max(0, camera.visible.left - 1);
  const top = Math.max(0, camera.visible.top - 1);
  const width = Math.min(grid.columns, camera.visible.right + 1) - left;
  const height = Math.min(grid.rows, camera.visible.bottom + 1) - top;
  const image = painted(scene, { left, top, pixelsPerCell: 1, width, height, withWalls: false }, CODES);
  if (!image) return;
  const codes = pixelsOf(image).slice();
  const codeOf = (cell: number): number =>
    codes[(Math.floor(cell / grid.columns) - top) * width + (cell % grid.columns) - left];
  const tint = (opacity: number, inset?: number): void => {
    for (const [code, colour] of TINTS)
      if (codes.includes(code)) drawTint(stage, (cell) => codeOf(cell) === code, colour, opacity, inset);
  };
  const inset = hasThinWalls ? 0 : undefined;
  onFloor(stage, hasThinWalls ? 0 : Math.min(16, camera.scale * 0.4), () => {
    tint(1, inset);
    under?.();
    if (under) tint(0.55, 0);
    // Between the two lies a block that a program's log has strayed into.
    const isStray: Region = (cell) => codeOf(cell) >= CODES.wall / 2 && codeOf(cell) < CODES.wall;
    if (scene.search?.log) drawTint(stage, isStray, "wall", 0.5, 0);
    drawBlocks(stage, (cell) => codeOf(cell) === CODES.wall, inset);
  });
  const hasNumbers = showsNumbers(scene, camera.scale);
  over?.((cell) => hasNumbers && codeOf(cell) !== CODES.floor && codeOf(cell) !== CODES.scanned);
  const cells = visibleCells(stage);
  const coded = (code: number): number[] => cells.filter((cell) => codeOf(cell) === code);
  drawWave(stage, coded(CODES.reopened), "reopened");
  drawWave(stage, coded(CODES.frontier), "frontier-soft", scene.changes);
  for (const line of lines) drawLine(stage, line);
}

/** A maze may have goals everywhere, and each one drawn takes time. */
const MOST_GOALS_DRAWN = 400;

/** By tool: what it would put on a cell. */
export const GHOSTS: Record<string, Art> = { Block: BLOCK, Start: START, Goal: GOAL, "Add goal": GOAL };

export function drawBoard(stage: Stage, scene: Scene, layers: Layers): void {
  const { camera } = stage;
  const { puzzle: maze } = scene;
  const lines = linesOf(stage, scene);
  if (camera.scale < SHAPES_FROM) drawFar(stage, scene, lines);
  else drawNear(stage, scene, lines, layers);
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
