// One side's search chart, drawn from the back to the front.
import { figuresOf, type Weights } from "../../algorithms/view.ts";
import { clamp, type Point } from "../../canvas/camera.ts";
import { type Brush, discsAt, drawArt, fill, lineThrough, setType, stroke } from "../../canvas/shapes.ts";
import type { Pen } from "../../canvas/surface.ts";
import type { Token } from "../../canvas/theme.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import type { Viewer } from "../../viewer/viewer.ts";
import { counted, decimal, inflected } from "../../words.ts";
import { Axes, isGuided, rangeOf } from "./axes.ts";
import { Cloud } from "./cloud.ts";

/** A longer route is drawn through this many of its states. */
const MOST_CORNERS = 160;

type Sheet = Brush & { axes: Axes };

/** Words with a halo that begin at `x`, as far as they then stay on the canvas. */
function label(sheet: Sheet, text: string, { x, y }: Point, token: Token, weight = 600): void {
  const { pen, theme, axes } = sheet;
  setType(sheet, token, axes.em, weight);
  pen.textAlign = "left";
  const { width } = pen.measureText(text);
  const left = Math.max(0, Math.min(x, axes.right + axes.em - width));
  const middle = clamp(y, axes.em * 0.7, axes.bottom - axes.em * 0.8);
  pen.strokeStyle = theme.get("card");
  pen.lineWidth = 3;
  // A dot's own colour is too light to read.
  pen.fillStyle = `color-mix(in srgb, ${theme.get(token)} 68%, ${theme.get("ink")})`;
  pen.strokeText(text, left, middle);
  pen.fillText(text, left, middle);
}

/** The two ends of the line on which the weighted sum is `priority`, the upper or left one first. */
function endsOf({ axes }: Sheet, weights: Weights, priority: number): Point[] {
  if (weights.cost === 0)
    return [axes.left, axes.right].map((x) => ({ x, y: axes.y(priority / weights.estimate) }));
  const at = (estimate: number): Point => ({
    x: axes.x((priority - weights.estimate * estimate) / weights.cost),
    y: axes.y(estimate),
  });
  const highest = (axes.bottom - axes.top) / axes.up;
  const beyond = priority - (weights.cost * (axes.right - axes.left)) / axes.across;
  return weights.estimate === 0
    ? [at(highest), at(0)]
    : [at(Math.min(highest, priority / weights.estimate)), at(Math.max(0, beyond / weights.estimate))];
}

/** The line that the search has come to, with a tint on the side that it has swept. */
function drawSweep(sheet: Sheet, [from, to]: Point[]): void {
  const { pen, axes } = sheet;
  pen.setLineDash([3, 5]);
  stroke(sheet, lineThrough([from, to]), "muted", 1.25);
  pen.setLineDash([]);
  const swept = `M${from.x} ${from.y}L${to.x} ${to.y}V${axes.bottom}H${axes.left}V${from.y}`;
  if (from.y !== to.y) fill(sheet, new Path2D(swept), "explored", 0.09);
}

/** `cells` has each walker's cell after each move. */
function drawRoute(
  sheet: Sheet,
  cloud: Cloud,
  search: WatchedSearch,
  cells: Uint32Array,
  step: number,
): void {
  const { walkers } = cloud;
  const moves = cells.length / walkers - 1;
  const stride = Math.ceil(Math.max(1, moves / MOST_CORNERS));
  const corners = Array.from({ length: Math.ceil(moves / stride) + 1 }, (_, corner) => {
    const at = Math.min(corner * stride, moves) * walkers;
    const state = search.inspect([...cells.subarray(at, at + walkers)], step);
    return state && state.cost !== null ? [cloud.placeOf(state)] : [];
  }).flat();
  stroke(sheet, lineThrough(corners), "route", 2.2);
  const middle = corners[corners.length >> 1];
  if (moves > 3 && middle)
    label(sheet, "route", { x: middle.x - sheet.axes.em * 3, y: middle.y + sheet.axes.em }, "route");
}

const drawRings = (sheet: Sheet, places: Point[], radius: number): void =>
  stroke(sheet, discsAt(places, radius), "ink", places.length > 20 ? 1 : 2);

/** Rings what the user points at, here or elsewhere, and gives a single state's numbers. */
function drawPointed(sheet: Sheet, viewer: Viewer, cloud: Cloud, search: WatchedSearch, step: number): void {
  const { board, info, inspection, view } = viewer;
  const { axes } = sheet;
  const cell = board.pointedCell.value;
  const isState = cell !== null && info.value.walkers.length === 1;
  const cells = isState ? [cell] : (inspection.pointed.value ?? inspection.state.value);
  if (cell !== null && !isState) drawRings(sheet, cloud.placesOn(cell), cloud.radius + 2.5);
  const state = cells && search.inspect(cells, step);
  if (!state || state.cost === null) return;
  const { x, y } = cloud.placeOf(state);
  drawRings(sheet, [{ x, y }], axes.em * 0.8);
  const left = state.estimate === null ? ", cannot win" : `, heuristic ${decimal(state.estimate)}`;
  const more = state.isFromGoal ? " from the goal" : axes.range.upwards === "heuristic" ? left : "";
  label(sheet, view.value.amount(state.cost) + more, { x: x - axes.em * 2, y: y - axes.em * 1.7 }, "ink");
}

/** Each kind of dot is named beside its dots, or above the chart where there is no room. */
function nameDots(sheet: Sheet, cloud: Cloud, count: string, rule: string, hasExplored: boolean): void {
  const { pen, axes } = sheet;
  const { em, isLow } = axes;
  const { isWaiting, isReopened, isFromGoal } = cloud.dots;
  const low = axes.bottom - em * (isFromGoal.includes(1) ? 2.1 : 0.8);
  const corner = { x: axes.left + em / 2, y: axes.range.upwards === "heuristic" ? low : axes.top + em * 0.7 };
  if (hasExplored) label(sheet, "explored", corner, "explored");
  if (isFromGoal.includes(1))
    label(sheet, "from the goal", { ...corner, y: corner.y + em * 1.3 }, "backward");
  const reopened = cloud.beside(isReopened);
  if (reopened) label(sheet, "reopened", { ...reopened, y: reopened.y + em * 2.6 }, "reopened-dot");
  const beside = cloud.beside(isWaiting);
  if (!beside) return;
  const second = isLow ? "" : rule;
  const width = Math.max(pen.measureText(count).width, pen.measureText(second).width);
  const x = Math.min(beside.x, axes.right + em - width);
  const y = x < beside.x ? em * 0.7 : clamp(beside.y - em * 1.3, em, axes.bottom - em * 3.5);
  label(sheet, count, { x, y }, "frontier");
  label(sheet, second, { x, y: y + em * 1.35 }, "muted", 400);
}

/** Returns the dots as they lie, for finding the one under the pointer. */
export function paintChart(
  viewer: Viewer,
  side: number,
  pen: Pen,
  [width, height]: [number, number],
  em: number,
): Cloud | undefined {
  const theme = viewer.host.theme.value;
  const { chart: words, noun, spent } = viewer.view.value;
  const { search, algorithm, step = 0, state, isChosen, next: marked } = viewer.scenes.of(side);
  const axes = new Axes(rangeOf(viewer), width, height, em);
  const sheet = { pen, theme, axes };
  pen.fillStyle = theme.get("card");
  pen.fillRect(0, 0, width, height);
  pen.lineJoin = pen.lineCap = "round";
  const extent = search?.extent;
  const dots = extent && search.chart(step);
  if (!algorithm || !extent || !dots) return undefined;

  const { steps, isDone, cost } = search.progress.value;
  const { upwards } = axes.range;
  const isOver = isDone && step === steps;
  const report = search.report(step);
  const line = algorithm.line(extent.isUniform);
  const weights = line && (isGuided(search) ? line : line.cost > 0 ? { ...line, estimate: 0 } : undefined);
  // In Predict, the next state and the line through it are the question.
  const next = isOver || viewer.choices.activity.value === "predict" ? undefined : search.next(step);
  const { cost: g, estimate: h } = figuresOf(next ?? null);
  const priority = report?.round?.bound ?? (weights && next && weights.cost * g + weights.estimate * h);
  // Until a search has ended, its goal is known only where it is sure to find the best route.
  const isSure = !isDone && weights?.cost === 1 && weights.estimate <= 1;
  const best = isSure ? viewer.results.bestFor(search.strategy.pick)?.cost : cost;
  const goal = algorithm.isBidirectional ? 0 : best;
  const upNames = {
    heuristic: isGuided(search)
      ? [`heuristic h: ${words.left} →`, "heuristic →", "h →"]
      : [`estimated ${words.left} →`, `${words.left} →`],
    stack: [`${noun}s of equal cost, stacked`, `${noun}s`],
    spread: [`a sample of the ${noun}s, spread out`, `${noun}s`],
  }[upwards];
  const costs = [weights?.cost ? priority : undefined, goal, 0, axes.range.cost];
  const ticks = costs.filter((each): each is number => (each ?? Infinity) <= axes.range.cost);
  const acrossName =
    spent + (algorithm.isBidirectional ? ", from either end" : isGuided(search) ? ", g" : "");
  axes.draw(sheet, acrossName, upNames, ticks, words.unit);
  const sweep = weights && priority !== undefined ? endsOf(sheet, weights, priority) : undefined;
  if (sweep) drawSweep(sheet, sweep);

  const cloud = new Cloud(dots, axes, Math.min(isDone ? steps : Infinity, 1e5));
  cloud.draw(sheet);
  const route =
    upwards === "heuristic" &&
    (isChosen && state ? search.trail(state, step) : isOver && search.route?.cells);
  if (route) drawRoute(sheet, cloud, search, route, step);
  if (typeof goal === "number")
    drawArt(sheet, words.goal, { x: axes.x(goal), y: axes.bottom - em * 0.1 }, em * 1.7);
  const ringed = next && marked;
  if (ringed) drawRings(sheet, [cloud.placeOf(next)], em * 0.5);
  const waiting = report?.waiting ?? 0;
  const count = `${counted(waiting, noun)} ${inflected(waiting, "waits", "wait")}`;
  const rule = ringed ? "the ringed one goes next" : algorithm.rule(extent.isUniform);
  // The word waits until the tint is wide enough to hold it.
  const hasExplored = step > 0 && (!sweep || sweep[1].x > axes.left + em * 5);
  nameDots(sheet, cloud, count, isOver ? "" : rule, hasExplored);
  drawPointed(sheet, viewer, cloud, search, step);
  return cloud;
}
