// Routes. They keep to the right, as traffic does, so that a way out and the way back lie side by side.
import { between, clamp, distance, type Point } from "./camera.ts";
import { addArrowhead, fill, type Stage, stroke } from "./shapes.ts";
import type { Token } from "./theme.ts";

export interface Line {
  cells: Uint32Array;
  /** A last point, where a move is under way. */
  tip?: Point;
  colour: Token;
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
function cornersOf({ camera, grid }: Stage, line: Line): Point[][] {
  const { cells, tip } = line;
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
  for (const cell of cells) {
    const row = Math.floor(cell / grid.columns);
    const column = cell - row * grid.columns;
    const middleX = camera.x + (column + 0.5) * scale;
    const middleY = camera.y + (row + 0.5) * scale;
    const isAside = column < visible.left - 1 || column > visible.right;
    if (isAside || row < visible.top - 1 || row > visible.bottom) {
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
  path.moveTo(corners[0].x, corners[0].y);
  for (let at = 1; at < corners.length; at++) {
    const here = corners[at];
    const after = corners[at + 1];
    if (after && radius > 0) {
      const room = Math.min(distance(corners[at - 1], here), distance(here, after)) / 2;
      path.arcTo(here.x, here.y, after.x, after.y, Math.min(radius, room));
    } else path.lineTo(here.x, here.y);
  }
}

/** One on each straight of at least `shortest` pixels. */
function traceArrows(path: Path2D, corners: Point[], shortest: number, size: number): void {
  for (const [at, to] of corners.slice(1).entries()) {
    const from = corners[at];
    const length = distance(from, to);
    const heading = { x: ((to.x - from.x) / length) * size, y: ((to.y - from.y) / length) * size };
    if (length >= shortest) addArrowhead(path, between(from, to, 0.5), heading, 1);
  }
}

export function drawLine(stage: Stage, line: Line): void {
  const { scale } = stage.camera;
  const width = clamp(scale * (line.isFaint ? 0.05 : line.lane ? 0.08 : 0.11), 2, 6);
  const path = new Path2D();
  const arrows = new Path2D();
  for (const corners of cornersOf(stage, line)) {
    trace(path, corners, scale >= TRIMMED_FROM ? scale * 0.22 : 0);
    if (line.lane && !line.isDashed && !line.isFaint && scale >= ARROWS_FROM)
      traceArrows(arrows, corners, scale * 0.9, width * 1.45);
  }
  if (!line.isFaint && scale >= TRIMMED_FROM) stroke(stage, path, "card", width * 1.5);
  if (line.isDashed) stage.pen.setLineDash([0.1, width * 2]);
  stroke(stage, path, line.colour, width, line.isFaint ? 0.55 : 1);
  stage.pen.setLineDash([]);
  fill(stage, arrows, line.colour);
}
