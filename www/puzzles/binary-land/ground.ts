// Binary Land's floor, and the search on it. A state is a pair, so each cell shows a share for each penguin.
import { eachVisible, pixelOf } from "../../canvas/camera.ts";
import { drawArt, type Stage } from "../../canvas/shapes.ts";
import { drawPixels, pixelsOf } from "../../canvas/surface.ts";
import { blend, toPixel } from "../../canvas/theme.ts";
import type { BinaryLand } from "../../engine/types.ts";
import { WEB } from "./art.ts";
import { COATS, openCells, WALL_CELL, WEB_CELL } from "./cells.ts";

/** Below this many pixels a cell, the ground is one stretched image. */
const SHAPES_FROM = 18;

/** For one cell, Gurin's and Malon's: how deep its colour is, and its share of the fullest frontier. */
interface Shade {
  depth: [number, number];
  waiting: [number, number];
}

/** A cell is pale where a penguin has been, and deep where the latest steps have put it: that is the wave. */
function shades(land: BinaryLand, tally: Uint32Array | undefined, isOver: boolean): Map<number, Shade> {
  const byCell = new Map<number, Shade>();
  if (!tally) return byCell;
  const most = [1, 1, 1];
  for (let at = 0; at < tally.length; at++) most[at % 3] = Math.max(most[at % 3], tally[at]);
  for (const [place, cell] of openCells(land).entries()) {
    const depth = (at: number): number =>
      tally[at] === 0
        ? 0
        : 0.13 +
          0.17 * Math.sqrt(tally[at] / most[0]) +
          (isOver ? 0 : 0.42 * (tally[at + 2] / most[2]) ** 0.7);
    const [gurin, malon] = [place * 6, place * 6 + 3];
    const waiting: Shade["waiting"] = isOver
      ? [0, 0]
      : [tally[gurin + 1] / most[1], tally[malon + 1] / most[1]];
    byCell.set(cell, { depth: [depth(gurin), depth(malon)], waiting });
  }
  return byCell;
}

function drawAsPixels(stage: Stage, land: BinaryLand, byCell: Map<number, Shade>): void {
  const { pen, camera, theme } = stage;
  const { visible, scale } = camera;
  const [columns, rows] = [visible.right - visible.left, visible.bottom - visible.top];
  // Three by three a cell: Gurin's share at the top left, Malon's at the bottom right, the frontier between.
  const image = new ImageData(columns * 3, rows * 3);
  const pixels = pixelsOf(image);
  const [floor, wall, frontier, ...coats] = (["floor", "wall", "frontier", ...COATS] as const).map((name) =>
    toPixel(theme[name]),
  );
  pixels.fill(wall);
  for (const cell of openCells(land)) {
    const [row, column] = [
      Math.floor(cell / land.columns) - visible.top,
      (cell % land.columns) - visible.left,
    ];
    if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
    const { depth, waiting } = byCell.get(cell) ?? { depth: [0, 0], waiting: [0, 0] };
    const [gurin, malon] = [0, 1]
      .map((penguin) => (depth[penguin] > 0 ? penguin : 1 - penguin))
      .map((shown) => blend(floor, coats[shown], depth[shown]));
    const between = blend(gurin, malon, 0.5);
    const share = Math.max(...waiting);
    const middle = share > 0 ? blend(between, frontier, 0.25 + 0.75 * Math.sqrt(share)) : between;
    const at = row * 9 * columns + column * 3;
    pixels.set([gurin, gurin, between], at);
    pixels.set([gurin, middle, malon], at + columns * 3);
    pixels.set([between, malon, malon], at + columns * 6);
  }
  drawPixels(
    pen,
    image,
    camera.x + visible.left * scale,
    camera.y + visible.top * scale,
    columns * scale,
    rows * scale,
  );
}

function drawAsShapes({ pen, camera, theme }: Stage, land: BinaryLand, byCell: Map<number, Shade>): void {
  const gap = camera.scale >= 30 ? 1.5 : 0.75;
  const [size, radius] = [camera.scale - 2 * gap, camera.scale * 0.13];
  const [floor, ...coats] = (["floor", ...COATS] as const).map((name) => toPixel(theme[name]));
  const colour = (penguin: number, depth: number): string => {
    const pixel = blend(floor, coats[penguin], depth);
    return `rgb(${pixel & 255} ${(pixel >> 8) & 255} ${(pixel >> 16) & 255})`;
  };
  eachVisible(camera, land, (cell, left, top) => {
    const [x, y] = [left + gap, top + gap];
    const [gurin, malon] = byCell.get(cell)?.depth ?? [0, 0];
    pen.fillStyle =
      land.cells[cell] === WALL_CELL ? theme.wall : gurin > 0 ? colour(0, gurin) : colour(1, malon);
    pen.beginPath();
    pen.roundRect(x, y, size, size, radius);
    pen.fill();
    if (gurin === 0 || malon === 0) return;
    const cut = radius * 0.3;
    pen.fillStyle = colour(1, malon);
    pen.beginPath();
    pen.moveTo(x + size - cut, y + cut);
    pen.lineTo(x + size, y + radius);
    pen.arcTo(x + size, y + size, x, y + size, radius);
    pen.lineTo(x + radius, y + size);
    pen.lineTo(x + cut, y + size - cut);
    pen.fill();
  });
}

/** A ring in Gurin's corner or Malon's, larger where more waiting states have that penguin there. */
function drawFrontier({ pen, camera, theme }: Stage, land: BinaryLand, byCell: Map<number, Shade>): void {
  const { scale } = camera;
  eachVisible(camera, land, (cell, x, y) => {
    for (const [penguin, share] of byCell.get(cell)?.waiting.entries() ?? []) {
      if (share === 0) continue;
      const corner = scale * (penguin === 0 ? 0.23 : 0.77);
      pen.beginPath();
      pen.arc(
        x + corner,
        y + corner,
        Math.min(11, scale * (0.04 + 0.085 * Math.sqrt(share))),
        0,
        2 * Math.PI,
      );
      [pen.strokeStyle, pen.fillStyle, pen.lineWidth] = [
        theme.frontier,
        theme[COATS[penguin]],
        Math.min(5, scale * 0.075),
      ];
      pen.stroke();
      pen.fill();
    }
  });
}

/** Once a route is found, the wave and the frontier step back for it. */
export function drawGround(
  stage: Stage,
  land: BinaryLand,
  tally: Uint32Array | undefined,
  isOver: boolean,
): void {
  const { pen, camera, theme } = stage;
  const byCell = shades(land, tally, isOver);
  const isClose = camera.scale >= SHAPES_FROM;
  (isClose ? drawAsShapes : drawAsPixels)(stage, land, byCell);
  for (const cell of openCells(land)) {
    if (land.cells[cell] !== WEB_CELL) continue;
    const middle = pixelOf(camera, land, cell);
    if (isClose) {
      drawArt(stage, WEB, middle, camera.scale * 0.88);
    } else {
      const arm = camera.scale * 0.36;
      pen.beginPath();
      for (const slope of [1, -1]) {
        pen.moveTo(middle.x - arm, middle.y - arm * slope);
        pen.lineTo(middle.x + arm, middle.y + arm * slope);
      }
      [pen.strokeStyle, pen.lineWidth] = [theme.web, 1.2];
      pen.stroke();
    }
  }
  if (isClose) drawFrontier(stage, land, byCell);
}
