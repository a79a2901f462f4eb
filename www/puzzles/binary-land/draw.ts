// Binary Land's picture: the ground and the search on it, then routes, then the pieces.
import {
  between,
  cellAt,
  clamp,
  distance,
  fromBoard,
  type Point,
  pixelOf,
  visibleCells,
} from "../../canvas/camera.ts";
import { drawLine, type Line } from "../../canvas/lines.ts";
import { drawBlocks, drawTint, onFloor, type Region } from "../../canvas/regions.ts";
import { badge, drawArt, drawOnCell, outline, type Stage, stampArt } from "../../canvas/shapes.ts";
import { drawPixels, pixelsOf } from "../../canvas/surface.ts";
import { toPixel } from "../../canvas/theme.ts";
import { groundCode, moveOf } from "../../engine/core.ts";
import type { CellCounts, Puzzle } from "../../engine/types.ts";
import { BLOCK, drawCellPreview, drawNext, drawWave, ERASER, LENS, walkerAt } from "../overlays.ts";
import { partnersOf } from "../pairs.ts";
import { ERASE, LOOK, type PuzzleView, type Scene } from "../view.ts";
import { COATS, FAR_WEB, HEART, isWeb, PARTNERS, PENGUINS, PIN, START_PLATES, WEB } from "./art.ts";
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

/** The routes lie between the ground and the frontier. */
function drawGround(stage: Stage, scene: Scene): void {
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
  drawRoutes(stage, scene);
  if (crowd && isShaped)
    drawCrowd(stage, crowd, clusters, [land.pieces[2], ...(scene.state ?? scene.leader ?? [])], changes);
  if (!partners) return;
  const { walker, cell } = pinned;
  drawWave(stage, partners.waiting, COATS[1 - walker], changes, (pair) =>
    pair[walker] === cell ? pair[1 - walker] : undefined,
  );
}

/** In cells: for each penguin, on a route, on a faint one and on a second one. */
const LANES = [0.075, 0.2];
const LANES_FAINT = [0.03, 0.08];
const LANES_BESIDE = [0.32, 0.42];

export const TOOLS: PuzzleView["tools"] = [
  { name: "Wall", art: BLOCK },
  { name: "Web", art: WEB },
  { name: ERASE, art: ERASER },
  { name: "Heart", art: HEART },
  { name: "Gurin", art: PENGUINS[0] },
  { name: "Malon", art: PENGUINS[1] },
  { name: LOOK, art: LENS },
];

const pieceSize = ({ camera }: Stage): number => Math.max(20, camera.scale * 0.98);

type Look = (cells: Uint32Array, penguin: number) => Partial<Line>;

/** `pairs` has both penguins' cells after each move, and `lookOf` is given one penguin's. */
function drawLines(stage: Stage, pairs: Uint32Array, lookOf?: Look): void {
  for (const [penguin, colour] of COATS.entries()) {
    const cells = new Uint32Array(pairs.length / 2);
    for (let move = 0; move < cells.length; move++) cells[move] = pairs[move * 2 + penguin];
    const look = lookOf?.(cells, penguin);
    const lane = (look?.isDashed ? LANES_BESIDE : look?.isFaint ? LANES_FAINT : LANES)[penguin];
    drawLine(stage, { cells, colour, lane, ...look });
  }
}

/** From 1 in one place to 0 where two pieces no longer touch. */
const closenessOf = (stage: Stage, first: Point, second: Point): number =>
  Math.max(0, 1 - distance(first, second) / Math.max(16, stage.camera.scale));

/** Penguins make room for each other and for the heart. One on a web shows through it. */
function drawPair(stage: Stage, land: Puzzle, at: Point[], stuck: boolean[]): void {
  const size = pieceSize(stage);
  const together = closenessOf(stage, at[0], at[1]);
  for (const penguin of [0, 1]) {
    const crowding = Math.max(together, closenessOf(stage, at[penguin], pixelOf(stage, land.pieces[2])));
    const { x, y } = at[penguin];
    const middle = { x: x + (penguin - 0.5) * together * size * 0.46, y: y + crowding * size * 0.16 };
    drawArt(stage, PENGUINS[penguin], middle, size * (1 - 0.28 * crowding));
    if (stuck[penguin]) drawArt(stage, WEB, at[penguin], size * 1.05, 0.6);
  }
}

/** It is drawn last, and rises over a penguin that comes to it. */
function drawHeart(stage: Stage, land: Puzzle, penguins: Point[]): void {
  const heart = pixelOf(stage, land.pieces[2]);
  const size = pieceSize(stage);
  const closeness = Math.max(...penguins.map((penguin) => closenessOf(stage, penguin, heart)));
  const middle = { x: heart.x, y: heart.y - size * 0.33 * closeness };
  drawArt(stage, HEART, middle, size * (0.82 - 0.32 * closeness));
}

/** Returns where the penguins are. */
function drawWalk(stage: Stage, land: Puzzle, route: NonNullable<Scene["route"]>): Point[] {
  const { camera } = stage;
  const { walk, at: wanted = 0, pick } = route;
  const at = Math.min(wanted, walk.keys.length);
  const done = Math.floor(at);
  const stuck = [0, 1].map((penguin) => isWeb(land, walk.cells[done * 2 + penguin]));
  const tips = [0, 1].map((penguin) => walkerAt(stage, walk, penguin, at));
  drawLines(stage, walk.cells.subarray(0, 2 * done + 2), (_, penguin) => ({ tip: tips[penguin] }));
  const lunges = tips.map((tip, penguin) => {
    const heading = moveOf(land, walk.headings[done * 2 + penguin]);
    const stays = walk.cells[done * 2 + penguin] === walk.cells[done * 2 + 2 + penguin];
    if (!heading || !stays) return tip;
    const reach = Math.sin((at % 1) * Math.PI) * camera.scale * 0.2;
    return { x: tip.x + heading.across * reach, y: tip.y + heading.down * reach };
  });
  const hasWon = walk.isWon && done === walk.keys.length;
  const size = pieceSize(stage);
  drawPair(stage, land, lunges, stuck);
  const latest = Math.ceil(at);
  if (latest > 0 && !hasWon && camera.scale >= 18) {
    const { x, y } = lunges[pick];
    const seconds = walk.clock[latest] - walk.clock[latest - 1];
    const corner = { x: x + size * 0.36, y: y - size * 0.36 };
    badge(stage, `+${seconds}`, corner, "ink", clamp(size * 0.22, 9, 16));
  }
  return lunges;
}

/** In Predict: the cells to pick from. */
function drawChoice(stage: Stage, { cells, begun }: NonNullable<Scene["choice"]>): void {
  if (begun !== undefined) {
    outline(stage, begun, COATS[0], 4);
    drawOnCell(stage, PENGUINS[0], begun, 0.6);
  }
  for (const cell of cells) drawOnCell(stage, PARTNERS[Number(begun !== undefined)], cell);
}

/** A leader lags by what is left of each of its recent moves, so it walks on steadily however often it changes. */
function placeOf(stage: Stage, { leader, changes = [] }: Scene, cell: number, penguin: number): Point {
  const way = [cell];
  let lag = 0;
  for (const { part, ways } of leader ? changes.toReversed() : []) {
    const back = ways?.[penguin].toReversed().slice(1) ?? [];
    way.push(...back);
    lag += back.length * (1 - part);
  }
  const [from, to] = [Math.floor(lag), Math.ceil(lag)].map((place) => pixelOf(stage, way[place] ?? cell));
  return between(from, to, lag % 1);
}

/** A leader's routes end under its feet, also while it lags. */
function drawTrail(stage: Stage, scene: Scene, trail: Uint32Array): void {
  drawLines(stage, trail, (cells, penguin) => {
    const feet = placeOf(stage, scene, cells[cells.length - 1], penguin);
    const last = cells.findLastIndex((cell) => closenessOf(stage, feet, pixelOf(stage, cell)) >= 0.5);
    return { cells: cells.subarray(0, last > 0 ? last + 1 : 0), isFaint: true };
  });
}

function drawRoutes(stage: Stage, scene: Scene): void {
  const { puzzle: land, search, step = 0, state, leader, isChosen, algorithm, route, beside, pinned } = scene;
  if (beside) drawLines(stage, beside.walk.cells, () => ({ isDashed: true }));
  const away = state ?? leader;
  const longest = isChosen ? undefined : algorithm?.longestTrail;
  const trail = away && search?.trail(away, step)?.subarray(longest ? -2 * (longest + 1) : 0);
  if (route && !isChosen && !pinned) {
    if (state || route.at === undefined) drawLines(stage, route.walk.cells);
  } else if (trail && !state) drawTrail(stage, scene, trail);
  else if (trail) drawLines(stage, trail, () => ({ isFaint: !isChosen }));
  for (const [penguin, plate] of START_PLATES.entries()) drawOnCell(stage, plate, land.pieces[penguin], 0.8);
}

/** Returns where the penguins are. */
function drawStanding(stage: Stage, scene: Scene): Point[] {
  const { puzzle: land, state, leader, next, pinned } = scene;
  const pin = pinned && pixelOf(stage, pinned.cell);
  const size = pieceSize(stage);
  const pair = state ?? leader ?? [land.pieces[0], land.pieces[1]];
  const at = pin && !state ? [pin] : pair.map((cell, penguin) => placeOf(stage, scene, cell, penguin));

  const stuck = pair.map((cell) => isWeb(land, cell));
  if (pin && !state) drawArt(stage, PENGUINS[pinned.walker], pin, size);
  else drawPair(stage, land, at, stuck);
  if (next) drawNext(stage, next, COATS);
  if (pin) drawArt(stage, PIN, { x: pin.x + size * 0.4, y: pin.y - size * 0.32 }, size * 0.45);
  return at;
}

export function draw(stage: Stage, scene: Scene): void {
  const { puzzle: land, state, route, choice, preview } = scene;
  drawGround(stage, scene);
  if (scene.pointedCell !== undefined) outline(stage, scene.pointedCell, "ink", 2);
  const isWalking = !state && route?.at !== undefined;
  drawHeart(stage, land, isWalking ? drawWalk(stage, land, route) : drawStanding(stage, scene));
  if (choice) drawChoice(stage, choice);
  if (preview && !scene.isChosen && !land.pieces.includes(cellAt(land, preview.point) ?? -1))
    drawCellPreview(stage, preview.point, TOOLS.find(({ name }) => name === preview.tool)?.art);
}
