// The Wall Maze's floor, search and walls. Far out the core paints all of it; close in it paints only the
// cells' colours, and the rest is shapes.
import { drawLine, type Line } from "../../canvas/lines.ts";
import type { Stage } from "../../canvas/shapes.ts";
import { drawPixels, pixelsOf } from "../../canvas/surface.ts";
import { toPixel } from "../../canvas/theme.ts";
import { handleOf } from "../../engine/core.ts";
import type { Puzzle, Viewport } from "../../engine/types.ts";
import { drawSpecks } from "../one-walker.ts";
import type { Scene } from "../view.ts";
import { wallBit } from "./sides.ts";

/** Pixels a cell. */
const SHAPES_FROM = 9;
const GRID_FROM = 16;

/** Far out, a longer line is plotted into the pixels, since stroking it would take many frames. */
const LONGEST_STROKED = 300;

export const wallWidth = (scale: number): number => Math.max(2, Math.min(7, Math.round(scale * 0.09)));

function painted(
  { theme }: Stage,
  { puzzle, search, step = 0 }: Scene,
  view: Viewport,
): ImageData | undefined {
  return search?.watch
    ? search.watch.paint(step, view, theme.mazePalette)
    : handleOf(puzzle).paint(view, theme.mazePalette);
}

function plot(image: ImageData, view: Viewport, columns: number, { cells, moves, colour }: Line): void {
  const [pixels, ink, scale] = [pixelsOf(image), toPixel(colour), view.pixelsPerCell];
  const { width, height } = image;
  // Close enough together that dots of two by two touch.
  const [stride, parts] = [Math.max(1, Math.floor(1.5 / scale)), Math.ceil(scale / 2)];
  for (let index = 0; index < moves; index += stride) {
    const [cell, next] = [cells[index], cells[index + 1]];
    const row = Math.floor(cell / columns);
    const x = (cell - row * columns + 0.5 - view.left) * scale - 1;
    const y = (row + 0.5 - view.top) * scale - 1;
    const isLevel = Math.abs(next - cell) === 1 && columns > 1;
    const reach = (Math.sign(next - cell) * scale) / parts;
    for (let part = 0; part < parts; part++) {
      const left = Math.round(isLevel ? x + part * reach : x);
      const top = Math.round(isLevel ? y : y + part * reach);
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
  const [x, y] = [Math.max(area.left, camera.x), Math.max(area.top, camera.y)];
  const width = Math.max(1, Math.round(Math.min(area.right, camera.x + columns * scale) - x));
  const height = Math.max(1, Math.round(Math.min(area.bottom, camera.y + rows * scale) - y));
  const view = {
    left: (x - camera.x) / scale,
    top: (y - camera.y) / scale,
    pixelsPerCell: scale,
    width,
    height,
    withWalls: true,
  };
  const image = painted(stage, scene, view);
  if (!image) return;
  for (const line of lines) if (line.moves > LONGEST_STROKED) plot(image, view, columns, line);
  drawPixels(pen, image, x, y, width, height);
  drawSpecks(stage, scene);
  [pen.strokeStyle, pen.lineWidth] = [theme.wall, 2];
  pen.strokeRect(camera.x - 1, camera.y - 1, columns * scale + 2, rows * scale + 2);
  for (const line of lines) if (line.moves <= LONGEST_STROKED) drawLine(stage, line);
}

/** Runs of wall along each grid line become one rectangle. */
function drawWalls({ pen, camera, theme }: Stage, maze: Puzzle): void {
  const { cells: walls, columns } = maze;
  const [south, east] = [wallBit(maze, "S"), wallBit(maze, "E")];
  const { visible, scale } = camera;
  const width = wallWidth(scale);
  const pixel = (origin: number, line: number): number => Math.round(origin + line * scale - width / 2);
  const runs = (
    first: number,
    last: number,
    isWall: (at: number) => boolean,
    fill: (from: number, to: number) => void,
  ): void => {
    for (let at = first; at < last; at++) {
      const from = at;
      while (at < last && isWall(at)) at++;
      if (at > from) fill(from, at);
    }
  };
  pen.fillStyle = theme.wall;
  for (let line = visible.top; line <= visible.bottom; line++) {
    const isWall = (column: number): boolean =>
      line === 0 || (walls[(line - 1) * columns + column] & south) !== 0;
    runs(visible.left, visible.right, isWall, (from, to) =>
      pen.fillRect(
        pixel(camera.x, from),
        pixel(camera.y, line),
        pixel(camera.x, to) - pixel(camera.x, from) + width,
        width,
      ),
    );
  }
  for (let line = visible.left; line <= visible.right; line++) {
    const isWall = (row: number): boolean => line === 0 || (walls[row * columns + line - 1] & east) !== 0;
    runs(visible.top, visible.bottom, isWall, (from, to) =>
      pen.fillRect(
        pixel(camera.x, line),
        pixel(camera.y, from),
        width,
        pixel(camera.y, to) - pixel(camera.y, from) + width,
      ),
    );
  }
}

function drawGridLines({ pen, camera, theme }: Stage): void {
  const { visible, scale } = camera;
  const [x, y] = [camera.x + visible.left * scale, camera.y + visible.top * scale];
  const [columns, rows] = [visible.right - visible.left, visible.bottom - visible.top];
  [pen.fillStyle, pen.globalAlpha] = [theme.wall, 0.1];
  for (let row = 1; row < rows; row++) pen.fillRect(x, Math.round(y + row * scale), columns * scale, 1);
  for (let column = 1; column < columns; column++)
    pen.fillRect(Math.round(x + column * scale), y, 1, rows * scale);
  pen.globalAlpha = 1;
}

export function drawGround(stage: Stage, scene: Scene, lines: Line[]): void {
  const { pen, camera } = stage;
  const { visible, scale } = camera;
  if (scale < SHAPES_FROM) {
    drawFar(stage, scene, lines);
    return;
  }
  const [width, height] = [visible.right - visible.left, visible.bottom - visible.top];
  const image = painted(stage, scene, {
    left: visible.left,
    top: visible.top,
    pixelsPerCell: 1,
    width,
    height,
    withWalls: false,
  });
  if (image)
    drawPixels(
      pen,
      image,
      camera.x + visible.left * scale,
      camera.y + visible.top * scale,
      width * scale,
      height * scale,
    );
  if (scale >= GRID_FROM) drawGridLines(stage);
  drawWalls(stage, scene.puzzle);
  for (const line of lines) drawLine(stage, line);
}
