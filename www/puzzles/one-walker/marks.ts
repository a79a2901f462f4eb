// A search whose states are cells, whatever the ground under it: routes, numbers and marks.

import { clamp, type Point, pixelOf, visibleCells } from "../../canvas/camera.ts";
import type { Line } from "../../canvas/lines.ts";
import {
  type Art,
  addArrowhead,
  addDisc,
  drawArt,
  fill,
  outline,
  oval,
  type Stage,
  setType,
} from "../../canvas/shapes.ts";
import { infoOf } from "../../engine/core.ts";
import { decimal } from "../../words.ts";
import { discSwatch, drawNext, EXPLORED, FRAME, routeLegend, tintSwatch, walkerAt } from "../overlays.ts";
import type { Legend, Scene } from "../view.ts";
import { jumpLegend } from "./jumps.ts";

/** Pixels a cell. */
const SPECKS_BELOW = 2;
const NUMBERS_FROM = 30;

/** In cells. A search's own routes never double back, so they keep to the middle. */
const LANES = { played: 0.1, beside: 0.24 };

const MARKER: Art = [
  { path: oval(50, 50, 36), fill: "route", stroke: "card", width: 14 },
  { path: oval(50, 50, 12), fill: "card" },
];

function walkerOf(stage: Stage, { route, isChosen }: Scene): Point | undefined {
  if (route?.at === undefined || isChosen) return undefined;
  return walkerAt(stage, route.walk, 0, Math.min(route.at, route.walk.keys.length));
}

/** The ground draws them, since far out it plots them into its pixels. The scene's own route comes last. */
export function linesOf(stage: Stage, scene: Scene): Line[] {
  const { search, step = 0, state, isChosen, route, beside } = scene;
  const lines: Line[] = [];
  if (beside) {
    const colour = beside.isWrong ? "bad" : "good";
    lines.push({ cells: beside.walk.cells, colour, lane: LANES.beside, isDashed: true });
  }
  if (route && !isChosen) {
    const cells = route.walk.cells.subarray(0, Math.floor(route.at ?? Infinity) + 1);
    lines.push({ cells, colour: "route", tip: walkerOf(stage, scene), lane: search ? 0 : LANES.played });
  } else {
    const cells = state && search?.trail(state, step);
    if (cells) lines.push({ cells, colour: "route", isFaint: !isChosen });
  }
  return lines;
}

/** Far out a waiting cell is too small to see, so those that the chart has sampled are drawn larger. */
export function drawSpecks(stage: Stage, { search, step = 0 }: Scene): void {
  const { pen, camera, theme } = stage;
  const dots = camera.scale < SPECKS_BELOW ? search?.chart(step) : undefined;
  if (!dots) return;
  pen.fillStyle = theme.get("frontier");
  for (let dot = dots.isWaiting.indexOf(1); dot >= 0; dot = dots.isWaiting.indexOf(1, dot + 1)) {
    const { x, y } = pixelOf(stage, dots.cells[dot]);
    pen.fillRect(Math.round(x - 1), Math.round(y - 1), 2, 2);
  }
}

export const showsNumbers = ({ search, isMoving, whatIf }: Scene, scale: number): boolean =>
  search !== undefined &&
  search.log?.own?.hasCosts !== false &&
  !isMoving &&
  !whatIf &&
  scale >= NUMBERS_FROM;

/** While it is paused, a large cell has the number that the search goes by, and an arrow to its parent. */
export function drawCellMarks(stage: Stage, scene: Scene, lines: Line[]): void {
  const { puzzle, search, algorithm, step = 0 } = scene;
  const { scale } = stage.camera;
  if (!search || !algorithm || !showsNumbers(scene, scale)) return;
  const cells = visibleCells(stage);
  const summaries = search.summaries(Uint32Array.from(cells), step);
  if (!summaries) return;
  const { isReached, isWaiting, isReopened, costs, estimates } = summaries;
  const own = lines.find(({ isDashed }) => !isDashed);
  const shown = new Set(own && cells.filter((_, index) => isReached[index]));
  const onRoute = new Set(own?.cells.filter((cell) => shown.has(cell)));
  const radius = Math.min(scale * 0.29, 22);
  const [bead, onBead] = own?.isFaint ? ["visited", "route"] : ["route", "card"];
  // A route runs through beads, so that it crosses out no number.
  const beads = new Path2D();
  for (const cell of onRoute) addDisc(beads, pixelOf(stage, cell), radius);
  fill(stage, beads, bead);
  // With diagonals, a number has a decimal too.
  setType(stage, "muted", Math.round(radius * (puzzle.diagonals ? 0.8 : 1.05)), 600);
  const { moves } = infoOf(puzzle);
  const half = Math.min(4, scale * 0.06);
  const arrows = new Path2D();
  for (const [index, cell] of cells.entries()) {
    if (!isReached[index]) continue;
    const { x, y } = pixelOf(stage, cell);
    const ink = isWaiting[index] || isReopened[index] ? "on-frontier" : "muted";
    const number = decimal(algorithm.number.of(costs[index], estimates[index]));
    stage.pen.fillStyle = stage.theme.get(onRoute.has(cell) ? onBead : ink);
    stage.pen.fillText(number, x, y + radius * 0.08, radius * 1.7);
    const came = moves[summaries.moves[index]];
    if (!came || algorithm.jumps || onRoute.has(cell)) continue;
    const edge = { x: x - (came.across * scale) / 2, y: y - (came.down * scale) / 2 };
    addArrowhead(arrows, edge, { x: -came.across * half, y: -came.down * half }, 0.7);
  }
  fill(stage, arrows, "muted");
}

/** What lies over the pieces: the cell taken, the next, and the walker. */
export function drawStepMarks(stage: Stage, scene: Scene): void {
  const { state, next } = scene;
  const { scale } = stage.camera;
  if (state && (scene.isChosen || !scene.isMoving))
    outline(stage, state[0], "route", clamp(scale * 0.06, 2, 3));
  if (next) drawNext(stage, next, ["ink"]);
  const walker = walkerOf(stage, scene);
  if (walker) drawArt(stage, MARKER, walker, Math.max(11, scale * 0.5));
}

export function oneWalkerLegend(scene: Scene, scale: number): Legend {
  const { search, algorithm, step = 0, state, isChosen, isMoving, route, beside } = scene;
  const routes = routeLegend(scene, ["route"], [beside?.isWrong ? "bad" : "good"]);
  if (!search || !algorithm) return routes;
  const { isBidirectional } = algorithm;
  const waiting = algorithm.isInferred ? "waiting (inferred)" : "waiting: the frontier";
  return [
    (search.report(step)?.waiting ?? 0) > 0 && {
      swatch: discSwatch(scale < SPECKS_BELOW ? "frontier" : "frontier-soft"),
      text: algorithm.jumps ? "jump point waits" : waiting,
    },
    step > 0 && { swatch: EXPLORED, text: isBidirectional ? "explored from the start" : "explored" },
    // The start is explored first, and then a goal.
    step > 1 && isBidirectional && { swatch: tintSwatch("visited-back", "backward"), text: "from the goal" },
    ...routes,
    search.hasReopened(step) && {
      swatch: discSwatch("reopened"),
      text: search.log ? "taken again" : "reopened",
    },
    ...jumpLegend(scene),
    state &&
      (isChosen || (!route && !isMoving)) && {
        swatch: [{ ...FRAME[0], stroke: "route" }],
        text: `${isChosen ? "chosen" : "just taken"}${step > 1 && !search.log?.own ? ", and its route" : ""}`,
      },
    showsNumbers(scene, scale) && { swatch: "number", letter: "123", text: algorithm.number.meaning },
  ];
}
