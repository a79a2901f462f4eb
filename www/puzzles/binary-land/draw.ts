// Binary Land's picture: the ground, then routes, then the pieces.
import { between, cellAt, type Point, pixelOf } from "../../canvas/camera.ts";
import { drawLine, type Line } from "../../canvas/lines.ts";
import { badge, drawArt, outline, type Stage } from "../../canvas/shapes.ts";
import { moveOf } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";
import { drawLostMove, drawNext, walkerAt } from "../overlays.ts";
import type { Scene } from "../view.ts";
import { drawWhatIf } from "../what-if.ts";
import { HEART, PARTNERS, PENGUINS, PIN, START_PLATES, WALL, WEB } from "./art.ts";
import { COATS, isWeb } from "./cells.ts";
import { drawGround } from "./ground.ts";

/** In cells: for each penguin, on a route, on a faint one and on a second one. */
const LANES = [0.075, 0.2];
const LANES_FAINT = [0.03, 0.08];
const LANES_BESIDE = [0.32, 0.42];

const pieceSize = ({ camera }: Stage): number => Math.max(20, camera.scale * 0.98);

function drawLines(
  stage: Stage,
  cells: Uint32Array,
  moves: number,
  look: Partial<Line> = {},
  tips?: Point[],
): void {
  for (const actor of [0, 1]) {
    const colour = stage.theme.get(COATS[actor]);
    const lane = (look.isDashed ? LANES_BESIDE : look.isFaint ? LANES_FAINT : LANES)[actor];
    drawLine(stage, { cells, stride: 2, actor, moves, tip: tips?.[actor], colour, lane, ...look });
  }
}

/** From 1 in one place to 0 where two pieces no longer touch. */
const closenessOf = (stage: Stage, first: Point, second: Point): number =>
  Math.max(0, 1 - Math.hypot(first.x - second.x, first.y - second.y) / Math.max(16, stage.camera.scale));

/** Penguins make room for each other and for the heart. One on a web shows through it. */
function drawPair(stage: Stage, land: Puzzle, at: Point[], stuck: boolean[]): void {
  const size = pieceSize(stage);
  const together = closenessOf(stage, at[0], at[1]);
  for (const penguin of [0, 1]) {
    const crowding = Math.max(
      together,
      closenessOf(stage, at[penguin], pixelOf(stage.camera, land, land.pieces[2])),
    );
    const middle = {
      x: at[penguin].x + (penguin - 0.5) * together * size * 0.46,
      y: at[penguin].y + crowding * size * 0.16,
    };
    drawArt(stage, PENGUINS[penguin], middle, size * (1 - 0.28 * crowding));
    if (stuck[penguin]) drawArt(stage, WEB, at[penguin], size * 1.05, 0.6);
  }
}

/** It is drawn last, and rises over a penguin that comes to it. */
function drawHeart(stage: Stage, land: Puzzle, penguins: Point[]): void {
  const heart = pixelOf(stage.camera, land, land.pieces[2]);
  const size = pieceSize(stage);
  const closeness = Math.max(...penguins.map((penguin) => closenessOf(stage, penguin, heart)));
  drawArt(
    stage,
    HEART,
    { x: heart.x, y: heart.y - size * 0.33 * closeness },
    size * (0.82 - 0.32 * closeness),
  );
}

/** Returns where the penguins are. */
function drawWalk(
  stage: Stage,
  land: Puzzle,
  { walk, at: wanted = 0, pick }: NonNullable<Scene["route"]>,
): Point[] {
  const { camera, theme } = stage;
  const at = Math.min(wanted, walk.keys.length);
  const done = Math.floor(at);
  const stuck = [0, 1].map((penguin) => isWeb(land, walk.cells[done * 2 + penguin]));
  const tips = [0, 1].map((penguin) => walkerAt(stage, walk, 2, penguin, at));
  drawLines(stage, walk.cells, done, {}, tips);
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
    badge(
      stage,
      `+${seconds}`,
      { x: x + size * 0.36, y: y - size * 0.36 },
      theme.ink,
      Math.max(9, Math.min(16, size * 0.22)),
    );
  }
  return lunges;
}

function drawPreview(stage: Stage, land: Puzzle, { tool, point }: NonNullable<Scene["preview"]>): void {
  const cell = cellAt(land, point);
  if (cell === null || land.pieces.includes(cell)) return;
  const arts = { Wall: WALL, Web: WEB, Heart: HEART, Gurin: PENGUINS[0], Malon: PENGUINS[1] };
  const art = arts[tool as keyof typeof arts];
  if (art)
    drawArt(
      stage,
      art,
      pixelOf(stage.camera, land, cell),
      stage.camera.scale * (tool === "Wall" ? 1.2 : 0.86),
      0.4,
    );
  outline(stage, cell, stage.theme.accent);
}

/** In Predict: the cells to pick from. */
function drawChoice(stage: Stage, { cells, begun }: NonNullable<Scene["choice"]>): void {
  const { camera, theme, grid } = stage;
  if (begun !== undefined) {
    outline(stage, begun, theme.get(COATS[0]), 4);
    drawArt(stage, PENGUINS[0], pixelOf(camera, grid, begun), camera.scale * 0.6);
  }
  for (const cell of cells)
    drawArt(stage, PARTNERS[Number(begun !== undefined)], pixelOf(camera, grid, cell), camera.scale);
}

/** A leader lags by what is left of each of its recent moves, so it walks on steadily however often it changes. */
function placeOf(
  { camera, grid }: Stage,
  { leader, changes = [] }: Scene,
  cell: number,
  penguin: number,
): Point {
  const way = [cell];
  let lag = 0;
  for (const { part, ways } of leader ? changes.toReversed() : []) {
    const back = ways?.[penguin].toReversed().slice(1) ?? [];
    way.push(...back);
    lag += back.length * (1 - part);
  }
  const [from, to] = [Math.floor(lag), Math.ceil(lag)].map((place) =>
    pixelOf(camera, grid, way[place] ?? cell),
  );
  return between(from, to, lag % 1);
}

/** A leader's routes end under its feet, also while it lags. */
function drawTrail(stage: Stage, scene: Scene, trail: Uint32Array): void {
  for (const penguin of [0, 1]) {
    const cells = trail.filter((_, at) => at % 2 === penguin);
    const tip = placeOf(stage, scene, cells[cells.length - 1], penguin);
    const nearness = Array.from(cells, (cell) =>
      closenessOf(stage, tip, pixelOf(stage.camera, stage.grid, cell)),
    );
    const moves = nearness.findLastIndex((closeness) => closeness >= 0.5);
    const colour = stage.theme.get(COATS[penguin]);
    if (moves > 0)
      drawLine(stage, {
        cells,
        stride: 1,
        actor: 0,
        moves,
        colour,
        lane: LANES_FAINT[penguin],
        isFaint: true,
      });
  }
}

function drawRoutes(stage: Stage, scene: Scene): void {
  const { puzzle: land, search, step = 0, state, leader, isChosen, algorithm, route, beside, pinned } = scene;
  if (beside) drawLines(stage, beside.walk.cells, beside.walk.keys.length, { isDashed: true });
  const away = state ?? leader;
  const longest = isChosen ? undefined : algorithm?.longestTrail;
  const trail = away && search?.trail(away, step)?.subarray(longest ? -2 * (longest + 1) : 0);
  if (route && !isChosen && !pinned) {
    if (state || route.at === undefined) drawLines(stage, route.walk.cells, route.walk.keys.length);
  } else if (trail && !state) drawTrail(stage, scene, trail);
  else if (trail) drawLines(stage, trail, trail.length / 2 - 1, { isFaint: !isChosen });
  for (const penguin of [0, 1])
    drawArt(
      stage,
      START_PLATES[penguin],
      pixelOf(stage.camera, land, land.pieces[penguin]),
      stage.camera.scale * 0.8,
    );
}

/** Returns where the penguins are. */
function drawStanding(stage: Stage, scene: Scene): Point[] {
  const { puzzle: land, state, leader, next, pinned } = scene;
  const pin = pinned && pixelOf(stage.camera, land, pinned.cell);
  const size = pieceSize(stage);
  const pair = state ?? leader ?? [land.pieces[0], land.pieces[1]];
  const at = pin && !state ? [pin] : pair.map((cell, penguin) => placeOf(stage, scene, cell, penguin));

  if (pin && !state) drawArt(stage, PENGUINS[pinned.walker], pin, size);
  else
    drawPair(
      stage,
      land,
      at,
      pair.map((cell) => isWeb(land, cell)),
    );
  if (next) drawNext(stage, next, COATS);
  if (pin) drawArt(stage, PIN, { x: pin.x + size * 0.4, y: pin.y - size * 0.32 }, size * 0.45);
  return at;
}

export function draw(stage: Stage, scene: Scene): void {
  const { puzzle: land, state, route, choice, whatIf, preview } = scene;
  drawGround(stage, scene, () => drawRoutes(stage, scene));
  if (scene.pointedCell !== undefined) outline(stage, scene.pointedCell, stage.theme.ink, 2);
  const isWalking = !state && route?.at !== undefined;
  drawHeart(stage, land, isWalking ? drawWalk(stage, land, route) : drawStanding(stage, scene));
  if (choice) drawChoice(stage, choice);
  drawLostMove(stage, scene, 2);
  if (whatIf) drawWhatIf(stage, whatIf);
  if (preview && !scene.isChosen) drawPreview(stage, land, preview);
}
