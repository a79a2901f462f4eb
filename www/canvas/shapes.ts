// What all puzzles draw alike: artwork, routes, labels and the numbers along the edges.
import { type Camera, type Grid, type Point, pixelOf } from "./camera.ts";
import type { Pen } from "./surface.ts";
import type { Theme, Token } from "./theme.ts";

/** A drawing in a box of 100 by 100, as SVG paths, so that the board and the icons share it. */
export type Art = { path: string; fill?: Token; stroke?: Token; width?: number }[];

export interface Stage {
  pen: Pen;
  camera: Camera;
  theme: Theme;
  grid: Grid;
}

const paths = new Map<string, Path2D>();

export function drawArt({ pen, theme }: Stage, art: Art, middle: Point, size: number, opacity = 1): void {
  pen.save();
  pen.translate(middle.x - size / 2, middle.y - size / 2);
  pen.scale(size / 100, size / 100);
  pen.globalAlpha = opacity;
  pen.lineJoin = pen.lineCap = "round";
  for (const { path, fill, stroke, width = 5 } of art) {
    const shape = paths.get(path) ?? new Path2D(path);
    paths.set(path, shape);
    if (stroke) {
      [pen.strokeStyle, pen.lineWidth] = [theme[stroke], width];
      pen.stroke(shape);
    }
    if (fill) {
      pen.fillStyle = theme[fill];
      pen.fill(shape);
    }
  }
  pen.restore();
}

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

export interface Line {
  cells: Uint32Array;
  /** How many cells a move has in `cells`, and which of them this line follows. */
  stride: number;
  actor: number;
  /** How many moves to draw. */
  moves: number;
  /** A last point, where a move is under way. */
  tip?: Point;
  colour: string;
  /** A shift, in cells, so that two lines can share a corridor. */
  shift?: number;
  isDashed?: boolean;
}

export function drawLine({ pen, camera, grid, theme }: Stage, line: Line): void {
  const { cells, stride, actor, moves } = line;
  const { scale, visible } = camera;
  const shift = ((line.shift ?? 0) + 0.5) * scale;
  const path = new Path2D();
  let isDown = false;
  for (let index = 0; index <= moves; index++) {
    const cell = cells[index * stride + actor];
    const [row, column] = [Math.floor(cell / grid.columns), cell % grid.columns];
    const shows =
      column >= visible.left - 1 &&
      column <= visible.right &&
      row >= visible.top - 1 &&
      row <= visible.bottom;
    if (shows)
      path[isDown ? "lineTo" : "moveTo"](camera.x + column * scale + shift, camera.y + row * scale + shift);
    isDown = shows;
  }
  if (line.tip && isDown) path.lineTo(line.tip.x + shift - scale / 2, line.tip.y + shift - scale / 2);
  const width = Math.max(2, Math.min(6, scale * 0.11));
  pen.save();
  pen.lineJoin = pen.lineCap = "round";
  if (scale >= 14) {
    [pen.strokeStyle, pen.lineWidth] = [theme.card, width + 2.5];
    pen.stroke(path);
  }
  if (line.isDashed) pen.setLineDash([width, width * 2]);
  [pen.strokeStyle, pen.lineWidth] = [line.colour, width];
  pen.stroke(path);
  pen.restore();
}

/** A square around a cell, large enough to be seen from far out. */
export function outline(stage: Stage, cell: number, colour: string, width = 2.5): void {
  const { pen, camera } = stage;
  const { x, y } = pixelOf(camera, stage.grid, cell);
  const half = Math.max(5, camera.scale / 2 - width / 2 - 1);
  [pen.strokeStyle, pen.lineWidth] = [colour, width];
  pen.beginPath();
  pen.roundRect(x - half, y - half, half * 2, half * 2, Math.min(8, half / 3));
  pen.stroke();
}

/** A few letters on a coloured pill. */
export function badge(
  { pen, theme }: Stage,
  text: string,
  { x, y }: Point,
  colour: string,
  size: number,
): void {
  pen.font = `700 ${size}px ${theme.font}`;
  const [width, height] = [Math.max(size * 1.4, pen.measureText(text).width + size * 0.7), size * 1.4];
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  pen.fillStyle = colour;
  pen.fill();
  [pen.textAlign, pen.textBaseline, pen.fillStyle] = ["center", "middle", theme.card];
  pen.fillText(text, x, y + size * 0.06);
}

export function drawAxes({ pen, camera, theme }: Stage, size: number): void {
  const { scale, visible, area } = camera;
  pen.font = `${size}px ${theme.font}`;
  [pen.fillStyle, pen.textBaseline] = [theme.muted, "middle"];
  const numbers = (
    first: number,
    last: number,
    room: number,
    place: (number: number, at: number) => void,
  ): void => {
    const every = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((gap) => gap * scale >= room) ?? 1000;
    for (let number = Math.ceil((first + 1) / every) * every; number <= last; number += every)
      place(number, (number - 0.5) * scale);
  };
  pen.textAlign = "center";
  numbers(visible.left, visible.right, size * (0.65 * String(visible.right).length + 0.5), (column, at) => {
    const x = camera.x + at;
    if (x >= area.left && x <= area.right)
      pen.fillText(String(column), x, Math.max(area.top, camera.y) - size);
  });
  pen.textAlign = "right";
  numbers(visible.top, visible.bottom, size * 1.4, (row, at) => {
    const y = camera.y + at;
    if (y >= area.top && y <= area.bottom)
      pen.fillText(String(row), Math.max(area.left, camera.x) - size * 0.65, y);
  });
}
