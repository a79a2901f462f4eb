// What all puzzles draw alike: artwork, labels and the numbers along the edges.
import { type Point, pixelOf, type View } from "./camera.ts";
import type { Pen } from "./surface.ts";
import type { Theme, Token } from "./theme.ts";

/** A drawing in a box of 100 by 100, as SVG paths, so that the board and the icons share it. */
export type Art = { path: string; fill?: Token; stroke?: Token; width?: number }[];

export type Brush = { pen: Pen; theme: Theme };
export type Stage = Brush & View;

export function fill({ pen, theme }: Brush, path: Path2D, colour: Token, opacity = 1): void {
  pen.fillStyle = theme.get(colour);
  pen.globalAlpha = opacity;
  pen.fill(path);
  pen.globalAlpha = 1;
}

export function stroke({ pen, theme }: Brush, path: Path2D, colour: Token, width: number, opacity = 1): void {
  pen.strokeStyle = theme.get(colour);
  pen.lineWidth = width;
  pen.lineJoin = pen.lineCap = "round";
  pen.globalAlpha = opacity;
  pen.stroke(path);
  pen.globalAlpha = 1;
}

/** For the text that follows, which is centred on its place. */
export function setType({ pen, theme }: Brush, colour: Token, size: number, weight = 400): void {
  pen.font = `${weight} ${size}px ${theme.get("font")}`;
  pen.fillStyle = theme.get(colour);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
}

const paths = new Map<string, Path2D>();

export function drawArt(brush: Brush, art: Art, middle: Point, size: number, opacity = 1): void {
  const { pen } = brush;
  pen.save();
  pen.translate(middle.x - size / 2, middle.y - size / 2);
  pen.scale(size / 100, size / 100);
  for (const part of art) {
    const shape = paths.get(part.path) ?? new Path2D(part.path);
    paths.set(part.path, shape);
    if (part.stroke) stroke(brush, shape, part.stroke, part.width ?? 5, opacity);
    if (part.fill) fill(brush, shape, part.fill, opacity);
  }
  pen.restore();
}

/** `share` is of the cell's side. */
export const drawOnCell = (stage: Stage, art: Art, cell: number, share = 1, opacity = 1): void =>
  drawArt(stage, art, pixelOf(stage, cell), stage.camera.scale * share, opacity);

const stamps = new WeakMap<Art, { side: number; theme: Theme; canvas: HTMLCanvasElement }>();

/** For art that shows thousands of times: it is drawn once, and then copied pixel for pixel. */
export function stampArt(stage: Stage, art: Art, cells: number[], share: number, opacity: number): void {
  const { pen, camera, theme } = stage;
  const toDevice = pen.getTransform();
  const side = Math.max(2, Math.round(camera.scale * share * toDevice.a));
  let stamp = stamps.get(art);
  if (stamp?.side !== side || stamp.theme !== theme) {
    stamp = { side, theme, canvas: document.createElement("canvas") };
    stamp.canvas.width = stamp.canvas.height = side;
    const own = stamp.canvas.getContext("2d");
    if (own) drawArt({ ...stage, pen: own }, art, { x: side / 2, y: side / 2 }, side);
    stamps.set(art, stamp);
  }
  const {
    a: across,
    d: down,
    e: left,
    f: top,
  } = toDevice.translate(-side / 2 / toDevice.a, -side / 2 / toDevice.d);
  pen.save();
  pen.resetTransform();
  pen.globalAlpha = opacity;
  for (const { x, y } of cells.map((cell) => pixelOf(stage, cell)))
    pen.drawImage(stamp.canvas, Math.round(left + x * across), Math.round(top + y * down));
  pen.restore();
}

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

export function addDisc(path: Path2D, { x, y }: Point, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
}

export function discsAt(middles: Point[], radius: number): Path2D {
  const path = new Path2D();
  for (const middle of middles) addDisc(path, middle, radius);
  return path;
}

export function lineThrough(points: Point[], path = new Path2D()): Path2D {
  if (points.length > 0) path.moveTo(points[0].x, points[0].y);
  for (const { x, y } of points.slice(1)) path.lineTo(x, y);
  return path;
}

/** A triangle around `middle`, which points along `heading` and is twice as wide as that is long. */
export function addArrowhead(path: Path2D, middle: Point, { x, y }: Point, length: number): void {
  path.moveTo(middle.x + x * length, middle.y + y * length);
  path.lineTo(middle.x - x * length - y, middle.y - y * length + x);
  path.lineTo(middle.x - x * length + y, middle.y - y * length - x);
}

export function boxAt({ x, y }: Point, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x - width / 2, y - height / 2, width, height, radius);
  return path;
}

/** A square around a cell, large enough to be seen from far out. */
export function outline(stage: Stage, cell: number, colour: Token, width = 2.5): void {
  const side = Math.max(10, stage.camera.scale - width - 2);
  stroke(stage, boxAt(pixelOf(stage, cell), side, side, side / 4.4), colour, width);
}

/** A few letters on a coloured pill. */
export function badge(stage: Stage, text: string, middle: Point, colour: Token, size: number): void {
  const { pen, theme } = stage;
  setType(stage, colour, size, 700);
  const height = size * 1.4;
  pen.fill(boxAt(middle, Math.max(height, pen.measureText(text).width + size * 0.7), height, height / 2));
  pen.fillStyle = theme.get("card");
  pen.fillText(text, middle.x, middle.y + size * 0.06);
}

export function drawAxes(stage: Stage, size: number): void {
  const { pen, camera } = stage;
  const { scale, visible, area } = camera;
  const numbers = (first: number, last: number, room: number): number[] => {
    const every = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((gap) => gap * scale >= room) ?? 1000;
    const skipped = Math.floor(first / every);
    return Array.from({ length: Math.floor(last / every) - skipped }, (_, at) => (skipped + at + 1) * every);
  };
  setType(stage, "muted", size);
  const widest = size * (0.65 * String(visible.right).length + 0.5);
  for (const column of numbers(visible.left, visible.right, widest)) {
    const x = camera.x + (column - 0.5) * scale;
    if (x >= area.left && x <= area.right)
      pen.fillText(String(column), x, Math.max(area.top, camera.y) - size * 0.9);
  }
  pen.textAlign = "right";
  for (const row of numbers(visible.top, visible.bottom, size * 1.4)) {
    const y = camera.y + (row - 0.5) * scale;
    if (y >= area.top && y <= area.bottom)
      pen.fillText(String(row), Math.max(area.left, camera.x) - size * 0.5, y);
  }
}
