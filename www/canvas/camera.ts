// From cells to pixels and back. Points on the board are in cells, from its top left corner.

export interface Point {
  x: number;
  y: number;
}

export interface Grid {
  rows: number;
  columns: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where the user has zoomed to: a multiple of the fitting scale, and the point in the middle. */
export interface Focus extends Point {
  zoom: number;
}

export interface Camera {
  /** CSS pixels a cell. */
  scale: number;
  /** The pixel of the board's top left corner. */
  x: number;
  y: number;
  /** The pixels that the board may take. The numbers of the rows and columns lie outside them. */
  area: Box;
  /** The cells that show, the last ones excluded. */
  visible: Box;
  focus: Focus;
  fitScale: number;
}

export type View = { camera: Camera; grid: Grid };

const LARGEST_CELL = 180;

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** A null focus fits the whole maze. */
export function cameraFor({ rows, columns }: Grid, area: Box, wanted: Focus | null): Camera {
  const width = Math.max(1, area.right - area.left);
  const height = Math.max(1, area.bottom - area.top);
  const snug = Math.min(width / columns, height / rows, LARGEST_CELL);
  // Whole pixels keep walls sharp.
  const fitScale = snug >= 9 ? Math.floor(snug) : snug;
  const zoom = clamp(wanted?.zoom ?? 1, 1, LARGEST_CELL / fitScale);
  const scale = fitScale * zoom;
  // The maze always covers the place where it lay fitted. Any tighter, and it would slide from under the pointer.
  const centre = (at: number | undefined, cells: number): number => {
    const half = cells / zoom / 2;
    return clamp(at ?? cells / 2, half, cells - half);
  };
  const focus = { zoom, x: centre(wanted?.x, columns), y: centre(wanted?.y, rows) };
  const x = Math.round(area.left + width / 2 - focus.x * scale);
  const y = Math.round(area.top + height / 2 - focus.y * scale);
  // However little room there is, one cell shows.
  const left = clamp(Math.floor((area.left - x) / scale), 0, columns - 1);
  const top = clamp(Math.floor((area.top - y) / scale), 0, rows - 1);
  const visible = {
    left,
    top,
    right: clamp(Math.ceil((area.right - x) / scale), left + 1, columns),
    bottom: clamp(Math.ceil((area.bottom - y) / scale), top + 1, rows),
  };
  return { scale, x, y, area, visible, focus, fitScale };
}

export const toBoard = (camera: Camera, pixel: Point): Point => ({
  x: (pixel.x - camera.x) / camera.scale,
  y: (pixel.y - camera.y) / camera.scale,
});

export const fromBoard = (camera: Camera, { x, y }: Point): Point => ({
  x: camera.x + x * camera.scale,
  y: camera.y + y * camera.scale,
});

/** The focus that zooms by `factor`, and brings what was under `from` to `to`. */
export function moved(camera: Camera, from: Point, to: Point, factor: number): Focus {
  const zoom = clamp(camera.focus.zoom * factor, 1, LARGEST_CELL / camera.fitScale);
  const { area, focus } = camera;
  const along = (middle: number, pixel: number, source: number, target: number): number =>
    middle + (source - pixel) / camera.scale - (target - pixel) / (camera.fitScale * zoom);
  return {
    zoom,
    x: along(focus.x, (area.left + area.right) / 2, from.x, to.x),
    y: along(focus.y, (area.top + area.bottom) / 2, from.y, to.y),
  };
}

export function cellAt({ rows, columns }: Grid, { x, y }: Point): number | null {
  return x >= 0 && y >= 0 && x < columns && y < rows ? Math.floor(y) * columns + Math.floor(x) : null;
}

export const between = (from: Point, to: Point, part: number): Point => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});

export const middleOf = ({ columns }: Grid, cell: number): Point => ({
  x: (cell % columns) + 0.5,
  y: Math.floor(cell / columns) + 0.5,
});

/** The cells that show, in reading order. */
export function visibleCells({ camera: { visible }, grid }: View): number[] {
  const cells: number[] = [];
  for (let row = visible.top; row < visible.bottom; row++)
    for (let column = visible.left; column < visible.right; column++) cells.push(row * grid.columns + column);
  return cells;
}

export const pixelOf = ({ camera, grid }: View, cell: number): Point =>
  fromBoard(camera, middleOf(grid, cell));

export const distance = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);

/** Points from just after `from` up to `to`, close enough together that a fast drag leaves no gap. */
export function pointsBetween(from: Point, to: Point): Point[] {
  const count = Math.max(1, Math.ceil(distance(from, to) * 5));
  return Array.from({ length: count }, (_, index) => between(from, to, (index + 1) / count));
}
