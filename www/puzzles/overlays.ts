// What every puzzle draws over its board: waiting cells, walkers on the move, and the marks of a step.
import { between, cellAt, clamp, distance, type Point, pixelOf } from "../canvas/camera.ts";
import { ROUND_FROM } from "../canvas/regions.ts";
import {
  type Art,
  addDisc,
  badge,
  drawArt,
  drawOnCell,
  fill,
  outline,
  oval,
  type Stage,
  stroke,
} from "../canvas/shapes.ts";
import type { Token } from "../canvas/theme.ts";
import { infoOf, moveOf } from "../engine/core.ts";
import type { Walk } from "../engine/types.ts";
import type { Change, Legend, Scene } from "./view.ts";
import { drawWhatIf } from "./what-if.ts";

export const ERASER: Art = [
  { path: "M40 80 16 56 54 18 86 50 56 80zM34 38l32 32M40 80h44", stroke: "muted", width: 7 },
];

export const LENS: Art = [{ path: `${oval(43, 43, 25)}M62 62l22 22`, stroke: "muted", width: 8 }];

export const BLOCK: Art = [{ path: "M30 30h40v40H30z", fill: "wall", stroke: "wall", width: 26 }];

/** Frames the cell on which a tool would act, with a ghost of what it would put there. */
export function drawCellPreview(stage: Stage, point: Point, art?: Art): void {
  const cell = cellAt(stage.grid, point);
  if (cell === null) return;
  if (art) drawOnCell(stage, art, cell, art === BLOCK ? 1.3 : 0.8, 0.4);
  outline(stage, cell, "accent");
}

/** Where one walker is after `at` moves, which may have a fraction. */
export function walkerAt(stage: Stage, { cells, keys }: Walk, walker: number, at: number): Point {
  const walkers = cells.length / (keys.length + 1);
  const placeAfter = (move: number): Point =>
    pixelOf(stage, cells[Math.min(move, keys.length) * walkers + walker]);
  const part = at % 1;
  return between(placeAfter(Math.floor(at)), placeAfter(Math.ceil(at)), part * part * (3 - 2 * part));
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
  const { pen, camera } = stage;
  const { left, top, right, bottom } = camera.area;
  const radius = Math.max(6, camera.scale * 0.45);
  const size = clamp(camera.scale * 0.21, 11, 15);
  const [from, to = from] = cells.map((cell) => pixelOf(stage, cell));
  const gap = distance(from, to);
  const middle = between(from, to, 0.5);
  // The tie bows towards the middle of the board, where there is room.
  const side = Math.sign((top + bottom) / 2 - middle.y) || 1;
  const bow = (side * (Math.sign(to.x - from.x) || 1) * (1.5 * radius + 0.16 * gap)) / (gap || 1);
  const bend = { x: middle.x - (to.y - from.y) * bow, y: middle.y + (to.x - from.x) * bow };
  const rim = (end: Point): Point => between(end, bend, radius / distance(end, bend));
  const tie = new Path2D(`M${rim(from).x} ${rim(from).y}Q${bend.x} ${bend.y} ${rim(to).x} ${rim(to).y}`);
  pen.setLineDash([3, 7]);
  // It crosses both walls and floor, so it has a halo.
  if (gap > 0) stroke(stage, tie, "card", (2 * size) / 7);
  if (gap > 0) stroke(stage, tie, "ink", size / 7);
  pen.setLineDash([]);
  const width = Math.max(5, 100 / radius);
  for (const [walker, colour] of colours.entries()) {
    const ring = { path: oval(50, 50, 50 - (gap ? 0 : walker * 9)), width, stroke: colour };
    drawArt(stage, [{ ...ring, stroke: "card", width: width * 1.9 }, ring], [from, to][walker], 2 * radius);
  }
  // Beside a ring, so that it names no other cell.
  const word = { x: from.x, y: from.y + side * (radius + size * 0.3) };
  if (right - left >= TAGGED_FROM) badge(stage, "next", word, "ink", size);
}

/** For the legend: a line of each colour. */
const lineSwatch = (colours: readonly Token[], isDashed = false): Art =>
  colours.map((stroke, place) => {
    const y = 50 + (place - (colours.length - 1) / 2) * 34;
    return { path: isDashed ? `M12 ${y}h0m38 0h0m38 0h0` : `M10 ${y}h80`, stroke, width: 20 };
  });

const LOST: Art = [
  { path: oval(50, 50, 44), fill: "bad", stroke: "card", width: 10 },
  { path: "M50 28v26m0 19v0", stroke: "card", width: 13 },
];

/** Marks the move on the way of each walker that it took somewhere, or else where they stood. */
function drawLostMove(stage: Stage, { puzzle, route, lostMove }: Scene): void {
  if (!route || !lostMove || lostMove > route.walk.keys.length) return;
  const { cells } = route.walk;
  const all = [...infoOf(puzzle).walkers.keys()];
  const movers = all.filter(
    (at) => cells[lostMove * all.length + at] !== cells[(lostMove - 1) * all.length + at],
  );
  const { scale } = stage.camera;
  for (const walker of movers.length > 0 ? movers : all) {
    const { x, y } = walkerAt(stage, route.walk, walker, lostMove - 0.5);
    drawArt(stage, LOST, { x, y: movers.length > 0 ? y : y - scale / 2 }, clamp(scale * 0.42, 15, 28));
  }
}

type Side = { across: number; down: number };

/** A badge on the side or corner of a cell. */
function tag(stage: Stage, text: string, cell: number, { across, down }: Side, colour: Token): void {
  const { scale } = stage.camera;
  const { x, y } = pixelOf(stage, cell);
  const middle = { x: x + (across * scale) / 2, y: y + (down * scale) / 2 };
  badge(stage, text, middle, colour, clamp(scale * 0.22, 10, 15));
}

/** Frames the state that a program got wrong, and crosses out the move that the rules forbid. */
function drawBlame(stage: Stage, { puzzle, route, blame, beside }: Scene): void {
  const { walkers } = infoOf(puzzle);
  const sideOf = (key?: string): Side =>
    (walkers.length === 1 && moveOf(puzzle, key)) || { across: -0.7, down: -0.7 };
  const crossOut = ({ cells }: Walk, key?: string): void => {
    for (const cell of cells.subarray(-walkers.length)) tag(stage, "✕", cell, sideOf(key), "bad");
  };
  if (beside?.isWrong) crossOut(beside.walk, beside.failsWith);
  if (!blame) return;
  const isApart = new Set(blame.cells).size > 1;
  // The cross of a move northwards stands on the bottom edge.
  const edge = { across: 0, down: sideOf(blame.failsWith).down === -1 ? -0.9 : 0.9 };
  for (const cell of blame.cells) outline(stage, cell, "bad", 4);
  for (const [walker, cell] of blame.cells.entries())
    tag(stage, isApart ? walkers[walker].name : blame.label, cell, edge, "bad");
  if (blame.failsWith && route) crossOut(route.walk, blame.failsWith);
}

function drawProof(stage: Stage, { proof = [] }: Scene): void {
  for (const cell of proof.flatMap(({ cells }) => cells)) outline(stage, cell, "accent", 4);
  const heights = proof.map(({ cells }) => pixelOf(stage, cells[0]).y);
  for (const [place, y] of heights.entries()) {
    // Each label stands on the edge that faces away from the other.
    const down = Math.sign(y - (heights[1 - place] ?? y)) || (place === 0 ? -1 : 1);
    tag(stage, proof[place].label, proof[place].cells[0], { across: 0, down }, "accent");
  }
}

/** What lies over any puzzle's own picture. */
export function drawOverlays(stage: Stage, scene: Scene): void {
  drawLostMove(stage, scene);
  if (scene.whatIf) drawWhatIf(stage, scene.whatIf);
  drawBlame(stage, scene);
  drawProof(stage, scene);
}

/** The routes of a scene, in the colours of its own lines and of a dashed one. */
export function routeLegend(scene: Scene, own: readonly Token[], dashed: readonly Token[]): Legend {
  const { search, route, state, isChosen, beside, lostMove, blame } = scene;
  const showsRoute = route && !isChosen && route.walk.keys.length > 0 && (state || route.at !== 0);
  const whose = blame ? "route by the rules" : search ? "route found" : "your route";
  const other = beside?.isWrong ? "your program's route" : "a best route";
  return [
    showsRoute && { swatch: lineSwatch(own), text: whose },
    !!beside?.walk.keys && { swatch: lineSwatch(dashed, true), text: other },
    !!blame?.cells.length && { swatch: [{ ...FRAME[0], stroke: "bad" }], text: blame.label },
    !!lostMove && { swatch: LOST, text: `move ${lostMove} first lost time` },
  ];
}

export const discSwatch = (colour: Token): Art => [{ path: oval(50, 50, 36), fill: colour }];

/** A disc on each waiting cell, sliding in from its parent. `cellOf` places a state of `changes`, if it is one of them. */
export function drawWave(
  stage: Stage,
  waiting: number[],
  colour: Token,
  changes: Change[] = [],
  cellOf: (state: number[]) => number | undefined = ([cell]) => cell,
): void {
  const { scale } = stage.camera;
  const radius = scale * (scale < 2 * ROUND_FROM ? 0.44 : 0.36);
  const resting = new Set(waiting);
  const [discs, leaving] = [new Path2D(), new Path2D()];
  for (const { part, steps } of changes) {
    for (const { taken, joined } of steps) {
      const parent = cellOf(taken);
      const from = parent === undefined ? undefined : pixelOf(stage, parent);
      if (from) addDisc(leaving, from, radius * (1 - part));
      for (const cell of joined.map(cellOf)) {
        if (cell === undefined || !resting.delete(cell)) continue;
        const to = pixelOf(stage, cell);
        addDisc(discs, between(from ?? to, to, part), radius * (0.8 + part / 5));
      }
    }
  }
  for (const cell of resting) addDisc(discs, pixelOf(stage, cell), radius);
  fill(stage, discs, colour);
  fill(stage, leaving, colour, 0.3);
}
