// A search whose states are cells, whatever the ground under it: routes, numbers and marks.

import { eachVisible, type Point, pixelOf } from "../../canvas/camera.ts";
import type { Line } from "../../canvas/lines.ts";
import { type Art, badge, drawArt, outline, oval, type Stage } from "../../canvas/shapes.ts";
import { infoOf, moveOf } from "../../engine/core.ts";
import { counted, decimal } from "../../words.ts";
import { drawLostMove, drawNext, EXPLORED, FRAME, routeLegend, tintSwatch, walkerAt } from "../overlays.ts";
import type { LegendItem, Scene } from "../view.ts";
import { discSwatch } from "../wave.ts";
import { whatIfLegend } from "../what-if.ts";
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
  return walkerAt(stage, route.walk, 1, 0, Math.min(route.at, route.walk.keys.length));
}

/** The ground draws them, since far out it plots them into its pixels. The scene's own route comes last. */
export function linesOf(stage: Stage, scene: Scene): Line[] {
  const { theme } = stage;
  const { search, step = 0, state, isChosen, route, beside } = scene;
  const line = (cells: Uint32Array, rest: Partial<Line> = {}): Line => ({
    cells,
    stride: 1,
    actor: 0,
    moves: cells.length - 1,
    colour: theme.route,
    ...rest,
  });
  const lines: Line[] = [];
  if (beside) {
    const colour = beside.isWrong ? theme.bad : theme.good;
    lines.push(line(beside.walk.cells, { colour, lane: LANES.beside, isDashed: true }));
  }
  if (route && !isChosen) {
    const moves = Math.floor(Math.min(route.at ?? Infinity, route.walk.keys.length));
    lines.push(
      line(route.walk.cells, { moves, tip: walkerOf(stage, scene), lane: search ? 0 : LANES.played }),
    );
  } else {
    const trail = state && search?.trail(state, step);
    if (trail) lines.push(line(trail, { isFaint: !isChosen }));
  }
  return lines;
}

/** Far out a waiting cell is too small to see, so those that the chart has sampled are drawn larger. */
export function drawSpecks({ pen, camera, theme }: Stage, { puzzle, search, step = 0 }: Scene): void {
  const dots = camera.scale < SPECKS_BELOW ? search?.chart(step) : undefined;
  if (!dots) return;
  pen.fillStyle = theme.frontier;
  for (let dot = dots.isWaiting.indexOf(1); dot >= 0; dot = dots.isWaiting.indexOf(1, dot + 1)) {
    const { x, y } = pixelOf(camera, puzzle, dots.cells[dot]);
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
export function drawCellMarks({ pen, camera, theme }: Stage, scene: Scene, lines: Line[]): void {
  const { puzzle, search, algorithm, step = 0 } = scene;
  const { scale } = camera;
  if (!search || !algorithm || !showsNumbers(scene, scale)) return;
  const cells: number[] = [];
  eachVisible(camera, puzzle, (cell) => cells.push(cell));
  const summaries = search.summaries(Uint32Array.from(cells), step);
  if (!summaries) return;
  const { isReached, isWaiting, isReopened, costs, estimates } = summaries;
  const own = lines.find(({ isDashed }) => !isDashed);
  const shown = new Set(own && cells);
  const onRoute = new Set(own?.cells.subarray(0, own.moves + 1).filter((cell) => shown.has(cell)));
  const radius = Math.min(scale * 0.29, 22);
  const [bead, onBead] = own?.isFaint ? [theme.visited, theme.route] : [theme.route, theme.card];
  const eachReached = (visit: (index: number, middle: Point) => void): void => {
    for (const [index, cell] of cells.entries())
      if (isReached[index]) visit(index, pixelOf(camera, puzzle, cell));
  };

  // A route runs through beads, so that it crosses out no number.
  pen.fillStyle = bead;
  eachReached((index, { x, y }) => {
    if (!onRoute.has(cells[index])) return;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  });

  // With diagonals, a number has a decimal too.
  pen.font = `600 ${Math.round(radius * (puzzle.diagonals ? 0.8 : 1.05))}px ${theme.font}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  eachReached((index, { x, y }) => {
    const ink = isWaiting[index] || isReopened[index] ? theme.get("on-frontier") : theme.muted;
    pen.fillStyle = onRoute.has(cells[index]) ? onBead : ink;
    pen.fillText(
      decimal(algorithm.number.of(costs[index], estimates[index])),
      x,
      y + radius * 0.08,
      radius * 1.7,
    );
  });

  const { moves } = infoOf(puzzle);
  const half = Math.min(4, scale * 0.06);
  const point = scale / 2 + half * 0.7;
  const base = scale / 2 - half * 0.7;
  pen.fillStyle = theme.muted;
  eachReached((index, { x, y }) => {
    const came = moves[summaries.moves[index]];
    if (!came || algorithm.jumps || onRoute.has(cells[index])) return;
    pen.beginPath();
    pen.moveTo(x - came.across * point, y - came.down * point);
    pen.lineTo(x - came.across * base + came.down * half, y - came.down * base + came.across * half);
    pen.lineTo(x - came.across * base - came.down * half, y - came.down * base - came.across * half);
    pen.fill();
  });
}

function drawWrongEnd(stage: Stage, { puzzle, beside }: Scene): void {
  if (!beside?.isWrong) return;
  const { camera, theme } = stage;
  const { x, y } = pixelOf(camera, puzzle, beside.walk.cells[beside.walk.keys.length]);
  const { across, down } = moveOf(puzzle, beside.failsWith) ?? { across: 0.4, down: 0.4 };
  const at = { x: x + (across * camera.scale) / 2, y: y + (down * camera.scale) / 2 };
  badge(stage, "✕", at, theme.bad, Math.max(10, Math.min(18, camera.scale * 0.22)));
}

/** What lies over the pieces: the cell taken, the next, the walker, and where a route went wrong. */
export function drawStepMarks(stage: Stage, scene: Scene): void {
  const { camera, theme } = stage;
  const { state, next } = scene;
  const { scale } = camera;
  if (state && (scene.isChosen || !scene.isMoving))
    outline(stage, state[0], theme.route, Math.max(2, Math.min(3, scale * 0.06)));
  if (next) drawNext(stage, next, ["ink"]);
  const walker = walkerOf(stage, scene);
  if (walker) drawArt(stage, MARKER, walker, Math.max(11, scale * 0.5));
  drawLostMove(stage, scene, 1);
  drawWrongEnd(stage, scene);
}

export const explainManhattan = ([rows, columns]: Uint32Array): string =>
  `${counted(rows, "row")} + ${counted(columns, "column")} to the nearest goal = ${rows + columns}, as if nothing were in the way`;

export function oneWalkerLegend(scene: Scene, scale: number): LegendItem[] {
  const { search, algorithm, step = 0, state, isChosen, isMoving, route, beside, whatIf } = scene;
  if (whatIf) return whatIfLegend(whatIf, scale);
  const routes = routeLegend(scene, ["route"], [beside?.isWrong ? "bad" : "good"]);
  if (!search || !algorithm) return routes;
  const { isBidirectional } = algorithm;
  const waiting = algorithm.isInferred ? "waiting (inferred)" : "waiting: the frontier";
  const items: (LegendItem | false | undefined)[] = [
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
  return items.filter((item) => !!item);
}
