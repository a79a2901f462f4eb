// Binary Land's floor, its walls and webs, and the search on them.
import { clamp, fromBoard, visibleCells } from "../../canvas/camera.ts";
import { drawBlocks, drawTint, onFloor, type Region } from "../../canvas/regions.ts";
import { type Stage, stampArt } from "../../canvas/shapes.ts";
import { drawPixels, pixelsOf } from "../../canvas/surface.ts";
import { toPixel } from "../../canvas/theme.ts";
import { groundCode } from "../../engine/core.ts";
import type { CellCounts } from "../../engine/types.ts";
import { drawWave } from "../overlays.ts";
import { partnersOf } from "../pairs.ts";
import type { Scene } from "../view.ts";
import { COATS, FAR_WEB, WEB } from "./art.ts";
import { clustersOf, drawCrowd, drawFront, plotCrowd } from "./crowd.ts";

/** Without a graphics card, shapes for more cells than this take longer than a frame. */
const MOST_SHAPED = 700;

/** Pixels a cell. */
const WHOLE_WEBS_FROM = 20;

/** Once the route is being walked, the search steps back for it. */
export const showsCrowd = ({ search, route, whatIf }: Scene): boolean =>
  search !== undefined && route?.at === undefined && !whatIf;

/** Kept, since a new one for every frame would keep the garbage collector busy. */
let image: ImageData | undefined;

function drawPlotted(stage: Stage, isWall: Region, isExplored: Region, crowd: CellCounts | undefined): void {
  const { pen, camera, theme, grid } = stage;
  const { left, top, right, bottom } = camera.visible;
  const { scale } = camera;
  const side = clamp(Math.round(scale), 1, 24);
  const width = (right - left) * side;
  const height = (bottom - top) * side;
  if (image?.width !== width || image.height !== height) image = new ImageData(width, height);
  const pixels = pixelsOf(image);
  const [wall, floor, visited] = ["wall", "floor", "visited"].map(theme.get).map(toPixel);
  for (let row = top; row < bottom; row++) {
    const first = (row - top) * side * width;
    for (let column = left; column < right; column++) {
      const cell = row * grid.columns + column;
      const at = first + (column - left) * side;
      pixels.fill(isWall(cell) ? wall : isExplored(cell) ? visited : floor, at, at + side);
    }
    for (let line = 1; line < side; line++) pixels.copyWithin(first + line * width, first, first + width);
  }
  if (crowd) plotCrowd(stage, crowd, image, side);
  const corner = fromBoard(camera, { x: left, y: top });
  drawPixels(pen, image, corner, (right - left) * scale, (bottom - top) * scale);
}

/** `drawRoutes` draws what lies between the ground and the frontier. */
export function drawGround(stage: Stage, scene: Scene, drawRoutes: () => void): void {
  const { camera } = stage;
  const { puzzle: land, search, step = 0, pinned, changes } = scene;
  const { left, top, right, bottom } = camera.visible;
  const isShaped = (right - left) * (bottom - top) <= MOST_SHAPED;
  const partners = search && pinned && partnersOf(search, step, pinned);
  const counts = partners || scene.whatIf ? undefined : search?.tally(step);
  const crowd = showsCrowd(scene) ? counts : undefined;
  const clusters = crowd && isShaped ? clustersOf(stage, crowd) : [];
  const wall = groundCode(land, "wall");
  const isWall: Region = (cell) => land.cells[cell] === wall;
  const isExplored: Region = (cell) =>
    counts ? counts.expanded[cell * 2] + counts.expanded[cell * 2 + 1] > 0 : !!partners?.explored.has(cell);
  onFloor(stage, Math.min(16, camera.scale * 0.4), () => {
    if (!isShaped) return drawPlotted(stage, isWall, isExplored, crowd);
    drawTint(stage, isExplored, "visited");
    drawFront(stage, clusters);
    drawBlocks(stage, isWall);
  });
  const web = groundCode(land, "web");
  const webs = visibleCells(stage).filter((cell) => land.cells[cell] === web);
  stampArt(stage, camera.scale >= WHOLE_WEBS_FROM ? WEB : FAR_WEB, webs, 0.92, 0.7);
  drawRoutes();
  if (crowd && isShaped)
    drawCrowd(stage, crowd, clusters, [land.pieces[2], ...(scene.state ?? scene.leader ?? [])], changes);
  if (!partners) return;
  const { walker, cell } = pinned;
  drawWave(stage, partners.waiting, COATS[1 - walker], changes, (pair) =>
    pair[walker] === cell ? pair[1 - walker] : undefined,
  );
}
