// Routes. They keep to the right, as traffic does, so that a way out and the way back lie side by side.
import type { Point } from "./camera.ts";
import type { Stage } from "./shapes.ts";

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
  /** How far it keeps to the right of the cells' middles, in cells. */
  lane?: number;
  isDashed?: boolean;
  /** Thin and pale, so that it leaves the eye to the frontier. */
  isFaint?: boolean;
}

/** Pixels a cell. */
const TRIMMED_FROM = 14;
const ARROWS_FROM = 20;

/** The pixels where the line starts, turns and ends, for each stretch of it that shows. */
export function cornersOf({ camera, grid }: Pick<Stage, "camera" | "grid">, line: Line): Point[][] {
  const { cells, stride, actor, moves, tip } = line;
  const { scale, visible } = camera;
  const lane = (line.lane ?? 0) * scale;
  const stretches: Point[][] = [];
  let corners: Point[] | undefined;
  let x = 0;
  let y = 0;
  let across = 0;
  let down = 0;
  const add = (right: number, below: number): unknown =>
    corners?.push({ x: x + right * lane, y: y + below * lane });
  const goTo = (nextX: number, nextY: number): void => {
    const gap = Math.hypot(nextX - x, nextY - y);
    if (gap < 0.01) return;
    const nextAcross = (nextX - x) / gap;
    const nextDown = (nextY - y) / gap;
    const straightness = across * nextAcross + down * nextDown;
    if (straightness < -0.9) {
      add(across - down, down + across);
      add(across + down, down - across);
    } else if (straightness < 0.99)
      add((-down - nextDown) / (1 + straightness), (across + nextAcross) / (1 + straightness));
    x = nextX;
    y = nextY;
    across = nextAcross;
    down = nextDown;
  };
  for (let index = 0; index <= moves; index++) {
    const cell = cells[index * stride + actor];
    const row = Math.floor(cell / grid.columns);
    const column = cell - row * grid.columns;
    const middleX = camera.x + (column + 0.5) * scale;
    const middleY = camera.y + (row + 0.5) * scale;
    if (
      column < visible.left - 1 ||
      column > visible.right ||
      row < visible.top - 1 ||
      row > visible.bottom
    ) {
      add(-down, across);
      corners = undefined;
    } else if (corners) goTo(middleX, middleY);
    else {
      corners = [];
      stretches.push(corners);
      x = middleX;
      y = middleY;
      across = 0;
      down = 0;
    }
  }
  if (tip && corners) goTo(tip.x, tip.y);
  add(-down, across);
  return stretches;
}

function trace(path: Path2D, corners: Point[], radius: number): void {
  const gap = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);
  path.moveTo(corners[0].x, corners[0].y);
  for (let at = 1; at < corners.length; at++) {
    const before = corners[at - 1];
    const here = corners[at];
    const after = corners[at + 1];
    if (after && radius > 0)
      path.arcTo(
        here.x,
        here.y,
        after.x,
        after.y,
        Math.min(radius, gap(before, here) / 2, gap(here, after) / 2),
      );
    else path.lineTo(here.x, here.y);
  }
}

/** One on each straight of at least `shortest` pixels. */
function traceArrows(path: Path2D, corners: Point[], shortest: number, size: number): void {
  for (let at = 1; at < corners.length; at++) {
    const from = corners[at - 1];
    const to = corners[at];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length < shortest) continue;
    const x = (from.x + to.x) / 2;
    const y = (from.y + to.y) / 2;
    const across = ((to.x - from.x) / length) * size;
    const down = ((to.y - from.y) / length) * size;
    path.moveTo(x + across * 1.2, y + down * 1.2);
    path.lineTo(x - across * 0.8 - down, y - down * 0.8 + across);
    path.lineTo(x - across * 0.8 + down, y - down * 0.8 - across);
  }
}

export function drawLine(stage: Stage, line: Line): void {
  const { pen, camera, theme } = stage;
  const { scale } = camera;
  const width = Math.max(2, Math.min(6, scale * (line.isFaint ? 0.05 : line.lane ? 0.08 : 0.11)));
  const path = new Path2D();
  const arrows = new Path2D();
  for (const corners of cornersOf(stage, line)) {
    trace(path, corners, scale >= TRIMMED_FROM ? scale * 0.22 : 0);
    if (line.lane && !line.isDashed && !line.isFaint && scale >= ARROWS_FROM)
      traceArrows(arrows, corners, scale * 0.9, width * 1.45);
  }
  pen.save();
  pen.lineJoin = pen.lineCap = "round";
  if (line.isFaint) pen.globalAlpha = 0.55;
  else if (scale >= TRIMMED_FROM) {
    pen.strokeStyle = theme.card;
    pen.lineWidth = width * 1.5;
    pen.stroke(path);
  }
  if (line.isDashed) pen.setLineDash([0.1, width * 2]);
  pen.strokeStyle = line.colour;
  pen.fillStyle = line.colour;
  pen.lineWidth = width;
  pen.stroke(path);
  pen.fill(arrows);
  pen.restore();
}
