// Binary Land's floor, with one tint where waiting pairs crowd.
import { eachVisible, type Point, pixelOf } from "../../canvas/camera.ts";
import { type Art, drawArt, type Stage, stampArt } from "../../canvas/shapes.ts";
import { drawPixels, pixelsOf } from "../../canvas/surface.ts";
import { blend, toPixel } from "../../canvas/theme.ts";
import { groundCode } from "../../engine/core.ts";
import { openCells, pairsWith } from "../pairs.ts";
import type { Scene } from "../view.ts";
import { FAR_WEB, PARTNERS, WEB } from "./art.ts";

/** Without a graphics card, shapes for more cells than this take longer than a frame. */
const MOST_SHAPED = 260;

/** Pixels a cell. */
const GAPS_FROM = 9;
const WHOLE_WEBS_FROM = 20;

/** Up to this share the floor only turns warm. Amber mixed straight into it would look grey. */
const THIN = 0.15;

/** Once the route is being walked, the search steps back for it. */
export const showsCrowd = ({ search, route, isExhausted, whatIf }: Scene): boolean =>
  search !== undefined && route?.at === undefined && !isExhausted && !whatIf;

/** By open cell: its share of the fullest cell's waiting pairs, for the penguin whose share is the larger. */
function crowdOf({ puzzle, search, step = 0 }: Scene): Float32Array {
  const open = openCells(puzzle);
  const shares = new Float32Array(open.length);
  const waiting = search?.tally(step)?.waiting;
  for (const penguin of waiting ? [0, 1] : []) {
    const counts = open.map((cell) => waiting?.[cell * 2 + penguin] ?? 0);
    const most = Math.max(1, ...counts);
    for (let place = 0; place < open.length; place++)
      shares[place] = Math.max(shares[place], counts[place] / most);
  }
  return shares;
}

/** A pixel for each cell that shows. */
function paint({ camera, theme }: Stage, scene: Scene): ImageData {
  const { puzzle: land, search, step = 0 } = scene;
  const { left, top, right, bottom } = camera.visible;
  const image = new ImageData(right - left, bottom - top);
  const [wall, floor, thin, thick, visited] = (
    ["wall", "floor", "crowd-thin", "crowd-thick", "visited"] as const
  ).map((name) => toPixel(theme.get(name)));
  const pixels = pixelsOf(image).fill(wall);
  const crowd = showsCrowd(scene) ? crowdOf(scene) : undefined;
  const expanded = scene.isExhausted ? search?.tally(step)?.expanded : undefined;
  const open = openCells(land);
  for (let place = 0; place < open.length; place++) {
    const cell = open[place];
    const share = crowd?.[place] ?? 0;
    const row = Math.floor(cell / land.columns);
    const column = cell % land.columns;
    if (column < left || column >= right || row < top || row >= bottom) continue;
    const tint =
      share < THIN ? blend(floor, thin, share / THIN) : blend(thin, thick, (share - THIN) / (1 - THIN));
    pixels[(row - top) * (right - left) + column - left] =
      expanded?.[cell * 2] || expanded?.[cell * 2 + 1] ? visited : tint;
  }
  return image;
}

function drawTiles({ pen, camera, grid }: Stage, { data }: ImageData): void {
  const gap = Math.min(1.5, camera.scale / 30);
  const size = camera.scale - 2 * gap;
  let at = 0;
  eachVisible(camera, grid, (_, left, top) => {
    pen.fillStyle = `rgb(${data[at]} ${data[at + 1]} ${data[at + 2]})`;
    at += 4;
    pen.beginPath();
    pen.roundRect(left + gap, top + gap, size, size, camera.scale * 0.13);
    pen.fill();
  });
}

function drawStretched({ pen, camera, theme }: Stage, image: ImageData): void {
  const { scale, visible } = camera;
  const x = camera.x + visible.left * scale;
  const y = camera.y + visible.top * scale;
  const width = image.width * scale;
  const height = image.height * scale;
  drawPixels(pen, image, x, y, width, height);
  if (scale < GAPS_FROM) return;
  pen.fillStyle = theme.card;
  for (let row = 1; row < image.height; row++) pen.fillRect(x, Math.round(y + row * scale), width, 1);
  for (let column = 1; column < image.width; column++)
    pen.fillRect(Math.round(x + column * scale), y, 1, height);
}

/** Where `penguin` can be, in the pairs reached so far, while the other is on the cell that is pointed at. */
export function partnersOf(
  { puzzle, search, step = 0, pointedCell, showsPartners }: Scene,
  penguin: number,
): number[] {
  if (!showsPartners || pointedCell === undefined) return [];
  const reached = search?.summaries(pairsWith(puzzle, 1 - penguin, pointedCell), step)?.isReached;
  return openCells(puzzle).filter((_, place) => reached?.[place]);
}

export function drawGround(stage: Stage, scene: Scene): void {
  const { camera } = stage;
  const { puzzle: land } = scene;
  const { scale, area } = camera;
  const image = paint(stage, scene);
  const isShaped = image.width * image.height <= MOST_SHAPED;
  (isShaped ? drawTiles : drawStretched)(stage, image);

  const shows = ({ x, y }: Point): boolean =>
    x > area.left - scale && x < area.right + scale && y > area.top - scale && y < area.bottom + scale;
  const repeat = (art: Art, cells: number[], size: number): void => {
    const middles = cells.map((cell) => pixelOf(camera, land, cell)).filter(shows);
    if (isShaped) for (const middle of middles) drawArt(stage, art, middle, size);
    else if (middles.length > 0) stampArt(stage, art, middles, size);
  };
  const web = groundCode(land, "web");
  const webs = openCells(land).filter((cell) => land.cells[cell] === web);
  repeat(scale >= WHOLE_WEBS_FROM ? WEB : FAR_WEB, webs, scale * 0.88);
  for (const penguin of [0, 1]) repeat(PARTNERS[penguin], partnersOf(scene, penguin), scale);
}
