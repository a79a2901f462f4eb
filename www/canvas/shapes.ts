// What all puzzles draw alike: artwork, labels and the numbers along the edges.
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

export function drawArt(
  { pen, theme }: Pick<Stage, "pen" | "theme">,
  art: Art,
  middle: Point,
  size: number,
  opacity = 1,
): void {
  pen.save();
  pen.translate(middle.x - size / 2, middle.y - size / 2);
  pen.scale(size / 100, size / 100);
  pen.globalAlpha = opacity;
  pen.lineJoin = pen.lineCap = "round";
  for (const { path, fill, stroke, width = 5 } of art) {
    const shape = paths.get(path) ?? new Path2D(path);
    paths.set(path, shape);
    if (stroke) {
      pen.strokeStyle = theme.get(stroke);
      pen.lineWidth = width;
      pen.stroke(shape);
    }
    if (fill) {
      pen.fillStyle = theme.get(fill);
      pen.fill(shape);
    }
  }
  pen.restore();
}

const stamps = new WeakMap<Art, { side: number; theme: Theme; canvas: HTMLCanvasElement }>();

/** For art that shows thousands of times: it is drawn once, and then copied pixel for pixel. */
export function stampArt(stage: Stage, art: Art, middles: Point[], size: number): void {
  const { pen, theme } = stage;
  const toDevice = pen.getTransform();
  const side = Math.max(2, Math.round(size * toDevice.a));
  let stamp = stamps.get(art);
  if (stamp?.side !== side || stamp.theme !== theme) {
    stamp = { side, theme, canvas: document.createElement("canvas") };
    stamp.canvas.width = stamp.canvas.height = side;
    const own = stamp.canvas.getContext("2d");
    if (own) drawArt({ ...stage, pen: own }, art, { x: side / 2, y: side / 2 }, side);
    stamps.set(art, stamp);
  }
  const { a: across, d: down, e: left, f: top } = toDevice;
  pen.save();
  pen.resetTransform();
  for (const { x, y } of middles)
    pen.drawImage(
      stamp.canvas,
      Math.round(left + x * across - side / 2),
      Math.round(top + y * down - side / 2),
    );
  pen.restore();
}

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

export function addDisc(path: Path2D, { x, y }: Point, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
}

/** A square around a cell, large enough to be seen from far out. */
export function outline(stage: Stage, cell: number, colour: string, width = 2.5): void {
  const { pen, camera } = stage;
  const { x, y } = pixelOf(camera, stage.grid, cell);
  const half = Math.max(5, camera.scale / 2 - width / 2 - 1);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  pen.roundRect(x - half, y - half, half * 2, half * 2, half / 2.2);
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
  const width = Math.max(size * 1.4, pen.measureText(text).width + size * 0.7);
  const height = size * 1.4;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  pen.fillStyle = colour;
  pen.fill();
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = theme.card;
  pen.fillText(text, x, y + size * 0.06);
}

export function drawAxes({ pen, camera, theme }: Stage, size: number): void {
  const { scale, visible, area } = camera;
  pen.font = `${size}px ${theme.font}`;
  pen.fillStyle = theme.muted;
  pen.textBaseline = "middle";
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
      pen.fillText(String(column), x, Math.max(area.top, camera.y) - size * 0.9);
  });
  pen.textAlign = "right";
  numbers(visible.top, visible.bottom, size * 1.4, (row, at) => {
    const y = camera.y + at;
    if (y >= area.top && y <= area.bottom)
      pen.fillText(String(row), Math.max(area.left, camera.x) - size * 0.5, y);
  });
}
