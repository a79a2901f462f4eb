// Cells that belong together, as one shape with rounded corners.
import { clamp, type Point, type View } from "./camera.ts";
import { fill, type Stage } from "./shapes.ts";
import type { Token } from "./theme.ts";

export type Region = (cell: number) => boolean;

/** Pixels a cell. Further out, round corners would cost much and show little. */
export const ROUND_FROM = 14;

/** In cells. */
const RADIUS = 0.24;
const WALL_INSET = 0.08;

/** East, south, west and north. */
const ACROSS = [1, 0, -1, 0];
const DOWN = [0, 1, 0, -1];

/**
 * The corners of each outline of what shows, in cells, and `inset` inside the region. What touches the board's
 * edge runs on past it.
 */
export function outlinesOf({ camera, grid }: View, has: Region, inset: number): Point[][] {
  // One ring of cells more than shows, and an empty one around that.
  const left = camera.visible.left - 2;
  const top = camera.visible.top - 2;
  const width = camera.visible.right + 2 - left;
  const height = camera.visible.bottom + 2 - top;
  const isIn = new Uint8Array(width * height);
  for (let y = 1; y < height - 1; y++) {
    const first = clamp(top + y, 0, grid.rows - 1) * grid.columns;
    for (let x = 1; x < width - 1; x++)
      isIn[y * width + x] = Number(has(first + clamp(left + x, 0, grid.columns - 1)));
  }
  const steps = [1, width, -1, -width];
  const isTraced = new Uint8Array(isIn.length);
  const outlines: Point[][] = [];
  for (let start = width; start < isIn.length; start++) {
    if (!isIn[start] || isIn[start - width] || isTraced[start]) continue;
    const corners: Point[] = [];
    let at = start;
    let heading = 0;
    // It walks with the outside on its left.
    do {
      if (heading === 0) isTraced[at] = 1;
      const outwards = (heading + 3) % 4;
      const ahead = at + steps[heading];
      if (isIn[ahead] && !isIn[ahead + steps[outwards]]) {
        at = ahead;
        continue;
      }
      const along = isIn[ahead] ? 0.5 + inset : 0.5 - inset;
      corners.push({
        x: left + (at % width) + 0.5 + ACROSS[heading] * along + ACROSS[outwards] * (0.5 - inset),
        y: top + Math.floor(at / width) + 0.5 + DOWN[heading] * along + DOWN[outwards] * (0.5 - inset),
      });
      if (isIn[ahead]) at = ahead + steps[outwards];
      heading = isIn[ahead] ? outwards : (heading + 1) % 4;
    } while (at !== start || heading !== 0);
    outlines.push(corners);
  }
  return outlines;
}

function shapeOf(stage: Stage, has: Region, inset: number): Path2D {
  const { x: left, y: top, scale } = stage.camera;
  const path = new Path2D();
  for (const outline of outlinesOf(stage, has, inset)) {
    const corners = outline.map(({ x, y }) => ({
      x: Math.round(left + x * scale),
      y: Math.round(top + y * scale),
    }));
    const last = corners[corners.length - 1];
    path.moveTo((last.x + corners[0].x) / 2, (last.y + corners[0].y) / 2);
    for (const [index, { x, y }] of corners.entries()) {
      const next = corners[index + 1] ?? corners[0];
      if (scale < ROUND_FROM) path.lineTo(x, y);
      else path.arcTo(x, y, next.x, next.y, RADIUS * scale);
    }
  }
  return path;
}

/** A tint reaches up to the walls, which stand back a little from their cells' sides. */
export function drawTint(stage: Stage, has: Region, colour: Token, opacity = 1, inset = -WALL_INSET): void {
  fill(stage, shapeOf(stage, has, inset), colour, opacity);
}

export function drawBlocks(stage: Stage, has: Region, inset = WALL_INSET): void {
  const { pen, camera } = stage;
  const shape = shapeOf(stage, has, camera.scale < ROUND_FROM ? 0 : inset);
  const depth = Math.round(camera.scale * 0.04);
  pen.save();
  if (depth > 0 && inset > 0) {
    pen.translate(0, depth);
    fill(stage, shape, "wall-side");
    pen.translate(0, -2 * depth);
  }
  fill(stage, shape, "wall");
  pen.restore();
}

/** Lays the floor, and keeps what `drawOn` draws within it. Its corners are rounded by `radius` pixels. */
export function onFloor({ pen, camera, theme, grid }: Stage, radius: number, drawOn: () => void): void {
  const box = [camera.x, camera.y, grid.columns * camera.scale, grid.rows * camera.scale] as const;
  pen.save();
  pen.beginPath();
  pen.rect(...box);
  pen.clip();
  pen.fillStyle = theme.get("floor");
  pen.fillRect(...box);
  drawOn();
  // Covering the corners is much cheaper than a rounded clip.
  pen.beginPath();
  pen.rect(...box);
  pen.roundRect(...box, radius);
  pen.fillStyle = theme.get("card");
  pen.fill("evenodd");
  pen.restore();
}
