// Binary Land's picture: the ground, then routes, then the pieces.
import { cellAt, type Point, pixelOf } from "../../canvas/camera.ts";
import { badge, drawArt, drawLine, outline, type Stage } from "../../canvas/shapes.ts";
import { moveOf } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";
import { drawWhatIf, walkerAt } from "../overlays.ts";
import type { Scene } from "../view.ts";
import { HEART, PENGUINS, WALL, WEB } from "./art.ts";
import { COATS, isWeb } from "./cells.ts";
import { drawGround } from "./ground.ts";

const SHIFTS = [-0.09, 0.09];

const pieceSize = ({ camera }: Stage): number => Math.max(16, camera.scale * 0.86);

function drawLines(stage: Stage, cells: Uint32Array, moves: number, tips?: Point[], isDashed = false): void {
  for (const actor of [0, 1]) {
    const colour = stage.theme[COATS[actor]];
    drawLine(stage, {
      cells,
      stride: 2,
      actor,
      moves,
      tip: tips?.[actor],
      colour,
      shift: SHIFTS[actor] * (isDashed ? 2.8 : 1),
      isDashed,
    });
  }
}

/** Two penguins close together make room for each other. One on a web shows through it. */
function drawPair(stage: Stage, at: Point[], stuck: boolean[], opacity = 1): void {
  const size = pieceSize(stage);
  const closeness = Math.max(0, 1 - Math.hypot(at[0].x - at[1].x, at[0].y - at[1].y) / stage.camera.scale);
  for (const penguin of [0, 1]) {
    const middle = {
      x: at[penguin].x + (penguin - 0.5) * closeness * size * 0.46,
      y: at[penguin].y + closeness * size * 0.1,
    };
    drawArt(stage, PENGUINS[penguin], middle, size * (1 - 0.28 * closeness), opacity);
    if (stuck[penguin] && opacity === 1) drawArt(stage, WEB, at[penguin], size * 1.05, 0.6);
  }
}

function drawWalk(
  stage: Stage,
  land: Puzzle,
  { walk, at: wanted = 0, pick }: NonNullable<Scene["route"]>,
): void {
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
  const heart = pixelOf(camera, land, land.pieces[2]);
  const size = pieceSize(stage);
  if (!hasWon) drawArt(stage, HEART, heart, size * 0.9);
  drawPair(stage, lunges, stuck);
  if (hasWon) drawArt(stage, HEART, { x: heart.x, y: heart.y - size * 0.33 }, size * 0.48);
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
  const { pen, camera, theme } = stage;
  const { puzzle: land, search, step = 0, state, route, beside, whatIf } = scene;
  const [gurin, malon, heart] = land.pieces;
  const pixel = (cell: number): Point => pixelOf(camera, land, cell);
  const stuck = (cells: number[]): boolean[] => cells.map((cell) => isWeb(land, cell));

  drawGround(stage, scene);
  if (scene.pointedCell !== undefined) outline(stage, scene.pointedCell, theme.ink, 2);

  // A start keeps its dashed plate while the penguin is away, so that it still looks like something to drag.
  pen.save();
  pen.setLineDash([camera.scale * 0.09, camera.scale * 0.09]);
  for (const [penguin, start] of [gurin, malon].entries())
    outline(stage, start, theme[COATS[penguin]], camera.scale >= 18 ? 2 : 1);
  pen.restore();

  if (beside) drawLines(stage, beside.walk.cells, beside.walk.keys.length, undefined, true);
  const isWalking = !state && route?.at !== undefined;
  if (state || isWalking) drawPair(stage, [gurin, malon].map(pixel), [], 0.4);
  if (isWalking) {
    drawWalk(stage, land, route);
  } else {
    const trail = state ? search?.trail(state, step) : route?.walk.cells;
    if (trail) drawLines(stage, trail, trail.length / 2 - 1);
    drawArt(stage, HEART, pixel(heart), pieceSize(stage) * 0.9);
    const shown = state ?? [gurin, malon];
    drawPair(stage, shown.map(pixel), stuck(shown));
  }

  if (whatIf) drawWhatIf(stage, whatIf);
  if (scene.preview) drawPreview(stage, land, scene.preview);
}
