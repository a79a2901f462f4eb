// What every puzzle draws over its board: walkers on the move, and the marks of a step.
import { between, clamp, type Point, pixelOf } from "../canvas/camera.ts";
import { type Art, badge, drawArt, outline, oval, type Stage } from "../canvas/shapes.ts";
import type { Token } from "../canvas/theme.ts";
import { infoOf, moveOf } from "../engine/core.ts";
import type { Walk } from "../engine/types.ts";
import type { LegendItem, Scene } from "./view.ts";

export const ERASER: Art = [
  { path: "M40 80 16 56 54 18 86 50 56 80zM34 38l32 32M40 80h44", stroke: "muted", width: 7 },
];

export const LENS: Art = [{ path: `${oval(43, 43, 25)}M62 62l22 22`, stroke: "muted", width: 8 }];

/** Where one walker is after `at` moves, which may have a fraction. */
export function walkerAt(
  stage: Stage,
  { cells, keys }: Walk,
  stride: number,
  actor: number,
  at: number,
): Point {
  const done = Math.min(Math.floor(at), keys.length);
  const [from, to] = [done, Math.min(done + 1, keys.length)].map((move) =>
    pixelOf(stage.camera, stage.grid, cells[move * stride + actor]),
  );
  const part = at % 1;
  return between(from, to, part * part * (3 - 2 * part));
}

/** The same as `outline` draws around the state on show. */
export const FRAME: Art = [
  { path: "M26 12h48q14 0 14 14v48q0 14-14 14H26q-14 0-14-14V26q0-14 14-14z", stroke: "ink", width: 13 },
];

/** For the legend: a patch of tinted ground. */
export const tintSwatch = (fill: Token, stroke: Token): Art => [{ ...FRAME[0], fill, stroke, width: 8 }];

export const EXPLORED = tintSwatch("visited", "explored");

/** Pixels. On a narrower board, the word would hide several cells. */
const TAGGED_FROM = 480;

/** Rings the cells of the state that is taken next, and ties those of a pair together. */
export function drawNext(stage: Stage, cells: number[], colours: readonly Token[]): void {
  const { pen, camera, grid, theme } = stage;
  const { left, top, right, bottom } = camera.area;
  const radius = Math.max(6, camera.scale * 0.45);
  const size = clamp(camera.scale * 0.21, 11, 15);
  const [from, to = from] = cells.map((cell) => pixelOf(camera, grid, cell));
  const gap = Math.hypot(to.x - from.x, to.y - from.y);
  const middle = between(from, to, 0.5);
  // The tie bows towards the middle of the board, where there is room.
  const side = Math.sign((top + bottom) / 2 - middle.y) || 1;
  const bow = (side * (Math.sign(to.x - from.x) || 1) * (1.5 * radius + 0.16 * gap)) / (gap || 1);
  const bend = { x: middle.x - (to.y - from.y) * bow, y: middle.y + (to.x - from.x) * bow };
  const rim = (end: Point): Point => between(end, bend, radius / Math.hypot(bend.x - end.x, bend.y - end.y));
  const tie = new Path2D(`M${rim(from).x} ${rim(from).y}Q${bend.x} ${bend.y} ${rim(to).x} ${rim(to).y}`);
  pen.save();
  pen.lineCap = "round";
  pen.setLineDash([3, 7]);
  // It crosses both walls and floor, so it has a halo.
  for (const [layer, colour] of [theme.card, theme.ink].entries()) {
    pen.strokeStyle = colour;
    pen.lineWidth = (size * (2 - layer)) / 7;
    if (gap > 0) pen.stroke(tie);
  }
  pen.restore();
  for (const [walker, stroke] of colours.entries()) {
    const ring = {
      path: oval(50, 50, 50 - (gap ? 0 : walker * 9)),
      width: Math.max(5, 100 / radius),
      stroke,
    };
    const halo = { ...ring, stroke: "card", width: ring.width * 1.9 };
    drawArt(stage, [halo, ring], [from, to][walker], 2 * radius);
  }
  // Beside a ring, so that it names no other cell.
const tag = { x: from.x, y: from.y + side * (radius + size * 0.6) };
if (right - left >= TAGGED_FROM)
    badge(stage, "next", tag, theme.ink, size);
}

/** For the legend: a line of each colour. */
export const lineSwatch = (colours: readonly Token[], isDashed = false): Art =>
  colours.map((stroke, place) => {
    const y = 50 + (place - (colours.length - 1) / 2) * 34;
    return { path: isDashed ? `M12 ${y}h0m38 0h0m38 0h0` : `M10 ${y}h80`, stroke, width: 20 };
  });

const LOST: Art = [
  { path: oval(50, 50, 44), fill: "bad", stroke: "card", width: 10 },
  { path: "M50 28v26m0 19v0", stroke: "card", width: 13 },
];

/** Marks the move on the way of each walker that it took somewhere, or else where they stood. */
export function drawLostMove(stage: Stage, { route, lostMove }: Scene, walkers: number): void {
  if (!route || !lostMove || lostMove > route.walk.keys.length) return;
  const { walk } = route;
  const all = [...Array(walkers).keys()];
  const movers = all.filter(
    (actor) => walk.cells[lostMove * walkers + actor] !== walk.cells[(lostMove - 1) * walkers + actor],
  );
  const size = Math.max(15, Math.min(28, stage.camera.scale * 0.42));
  for (const actor of movers.length > 0 ? movers : all) {
    const { x, y } = walkerAt(stage, walk, walkers, actor, lostMove - 0.5);
    drawArt(stage, LOST, { x, y: movers.length > 0 ? y : y - stage.camera.scale / 2 }, size);
  }
}

/** Frames the state that a program got wrong, and crosses out the move that the rules forbid. */
export function drawBlame(stage: Stage, { puzzle, route, blame }: Scene): void {
  if (!blame) return;
  const { camera, theme } = stage;
  const { walkers } = infoOf(puzzle);
  const size = Math.max(10, Math.min(15, camera.scale * 0.2));
  const isApart = new Set(blame.cells).size > 1;
  const step = walkers.length === 1 && blame.failsWith ? moveOf(puzzle, blame.failsWith) : undefined;
  // The cross of a move northwards stands on the bottom edge.
  const edge = step?.down === -1 ? -1 : 1;
  for (const cell of blame.cells) outline(stage, cell, theme.bad, 4);
  for (const [walker, cell] of blame.cells.entries()) {
    const { x, y } = pixelOf(camera, puzzle, cell);
    const label = isApart ? walkers[walker].name : blame.label;
    badge(stage, label, { x, y: y + edge * (camera.scale / 2 - size * 0.3) }, theme.bad, size);
  }
  if (!blame.failsWith || !route) return;
  const { across, down } = step ?? { across: -0.7, down: -0.7 };
  for (const cell of route.walk.cells.subarray(-walkers.length)) {
    const { x, y } = pixelOf(camera, puzzle, cell);
    badge(
      stage,
      "✕",
      { x: x + (across * camera.scale) / 2, y: y + (down * camera.scale) / 2 },
      theme.bad,
      size,
    );
  }
}

export function drawProof(stage: Stage, { puzzle, proof = [] }: Scene): void {
  const { camera, theme } = stage;
  const size = Math.max(10, Math.min(15, camera.scale * 0.24));
  for (const cell of proof.flatMap(({ cells }) => cells)) outline(stage, cell, theme.accent, 4);
  const places = proof.map(({ cells }) => pixelOf(camera, puzzle, cells[0]));
  for (const [place, { x, y }] of places.entries()) {
    // Each label stands on the edge that faces away from the other.
    const edge = Math.sign(y - (places[1 - place]?.y ?? y)) || (place === 0 ? -1 : 1);
    badge(stage, proof[place].label, { x, y: y + (edge * camera.scale) / 2 }, theme.accent, size);
  }
}

/** The routes of a scene, in the colours of its own lines and of a dashed one. */
export function routeLegend(scene: Scene, own: readonly Token[], dashed: readonly Token[]): LegendItem[] {
  const { search, route, state, isChosen, beside, lostMove, blame } = scene;
  const items: LegendItem[] = [];
  if (route && !isChosen && route.walk.keys.length > 0 && (state || route.at !== 0))
    items.push({
      swatch: lineSwatch(own),
      text: blame ? "route by the rules" : search ? "route found" : "your route",
    });
  if (beside?.walk.keys)
    items.push({
      swatch: lineSwatch(dashed, true),
      text: beside.isWrong ? "your program's route" : "a best route",
    });
  if (blame?.cells.length) items.push({ swatch: [{ ...FRAME[0], stroke: "bad" }], text: blame.label });
  if (lostMove) items.push({ swatch: LOST, text: `move ${lostMove} first lost time` });
  return items;
}
