// Binary Land's picture: the ground, then routes, then the pieces.
import { cellAt, type Point, pixelOf } from "../../canvas/camera.ts";
import { drawLine } from "../../canvas/lines.ts";
import { type Art, badge, drawArt, outline, type Stage } from "../../canvas/shapes.ts";
import { moveOf } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";
import { drawLostMove, walkerAt } from "../overlays.ts";
import type { Scene } from "../view.ts";
import { drawWhatIf } from "../what-if.ts";
import { HEART, LEADERS, PENGUINS, START_PLATES, WALL, WEB } from "./art.ts";
import { COATS, isWeb } from "./cells.ts";
import { drawGround } from "./ground.ts";
import { drawChoice, drawMarks, drawUnderlay, placeMarks } from "./marks.ts";

/** In cells: for each penguin, and for each penguin on a second route. */
const LANES = [0.075, 0.2];
const LANES_BESIDE = [0.32, 0.42];

const pieceSize = ({ camera }: Stage): number => Math.max(16, camera.scale * 0.86);

function drawLines(stage: Stage, cells: Uint32Array, moves: number, tips?: Point[], isDashed = false): void {
  for (const actor of [0, 1]) {
    const colour = stage.theme.get(COATS[actor]);
    const lane = (isDashed ? LANES_BESIDE : LANES)[actor];
    drawLine(stage, { cells, stride: 2, actor, moves, tip: tips?.[actor], colour, lane, isDashed });
  }
}

/** From 1 in one place to 0 where two pieces no longer touch. */
const closenessOf = (stage: Stage, first: Point, second: Point): number =>
  Math.max(0, 1 - Math.hypot(first.x - second.x, first.y - second.y) / Math.max(16, stage.camera.scale));

/** Penguins make room for each other and for the heart. One on a web shows through it. */
function drawPair(stage: Stage, land: Puzzle, arts: Art[], at: Point[], stuck: boolean[]): void {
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
    drawArt(stage, arts[penguin], middle, size * (1 - 0.28 * crowding) * (arts === LEADERS ? 0.85 : 1));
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
    size * (0.9 - 0.38 * closeness),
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
  drawLines(stage, walk.cells, done, tips);
  const lunges = tips.map((tip, penguin) => {
    const heading = moveOf(land, walk.headings[done * 2 + penguin]);
    const stays = walk.cells[done * 2 + penguin] === walk.cells[done * 2 + 2 + penguin];
    if (!heading || !stays) return tip;
    const reach = Math.sin((at % 1) * Math.PI) * camera.scale * 0.2;
    return { x: tip.x + heading.across * reach, y: tip.y + heading.down * reach };
  });
  const hasWon = walk.isWon && done === walk.keys.length;
  const size = pieceSize(stage);
  drawPair(stage, land, PENGUINS, lunges, stuck);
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

export function draw(stage: Stage, scene: Scene): void {
  const { camera, theme } = stage;
  const { puzzle: land, search, step = 0, state, leader, route, beside, whatIf } = scene;
  const [gurin, malon] = land.pieces;
  const pixel = (cell: number): Point => pixelOf(camera, land, cell);

  drawGround(stage, scene);
  if (scene.pointedCell !== undefined) outline(stage, scene.pointedCell, theme.ink, 2);

  for (const [penguin, start] of [gurin, malon].entries())
    drawArt(stage, START_PLATES[penguin], pixel(start), camera.scale);

  if (beside) drawLines(stage, beside.walk.cells, beside.walk.keys.length, undefined, true);
  const isWalking = !state && route?.at !== undefined;
  const away = state ?? leader;
  if (isWalking) {
    drawHeart(stage, land, drawWalk(stage, land, route));
  } else {
    const longest = scene.isChosen ? undefined : scene.algorithm?.longestTrail;
    const first = longest ? -2 * (longest + 1) : 0;
    const trail =
      route && !scene.isChosen ? route.walk.cells : away && search?.trail(away, step)?.subarray(first);
    if (trail) drawLines(stage, trail, trail.length / 2 - 1);
    const shown = away ?? [gurin, malon];
    const at = shown.map(pixel);
    const marks = placeMarks(stage, scene);
    drawUnderlay(stage, scene, marks);
    drawPair(
      stage,
      land,
      leader ? LEADERS : PENGUINS,
      at,
      shown.map((cell) => isWeb(land, cell)),
    );
    drawMarks(stage, marks);
    drawHeart(stage, land, at);
  }

  drawChoice(stage, scene);
  drawLostMove(stage, scene, 2);
  if (whatIf) drawWhatIf(stage, whatIf);
  if (scene.preview) drawPreview(stage, land, scene.preview);
}
