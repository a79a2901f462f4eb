// One side's search chart, drawn from the back to the front.

import { priorityOf, type Weights } from "../../algorithms/view.ts";
import { clamp, type Point } from "../../canvas/camera.ts";
import { drawArt } from "../../canvas/shapes.ts";
import type { Pen } from "../../canvas/surface.ts";
import type { Theme } from "../../canvas/theme.ts";
import type { Viewer } from "../../viewer/viewer.ts";
import { Axes, rangeOf } from "./axes.ts";
import { Cloud, type CloudColours } from "./cloud.ts";
import { cornersOf, nextOf, type Story, storyOf } from "./story.ts";

interface Sheet {
  pen: Pen;
  theme: Theme;
  axes: Axes;
}

/** What the style sheet says of a chart. */
export interface Look extends CloudColours {
  em: number;
}

export function readLook(canvas: HTMLCanvasElement): Look {
  const style = getComputedStyle(canvas);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  return {
    explored: colour("explored"),
    backward: colour("backward"),
    waiting: colour("frontier"),
    reopened: colour("reopened-dot"),
    rim: colour("card"),
    em: Number.parseFloat(style.fontSize),
  };
}

function disc({ pen, theme }: Sheet, { x, y }: Point, radius: number, fill: string, rim = theme.card): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.strokeStyle = rim;
  pen.lineWidth = 3;
  pen.stroke();
  pen.fill();
}

/** Words with a halo, kept inside the axes. `x` is their middle. */
function label({ pen, theme, axes }: Sheet, text: string, { x, y }: Point, colour: string): void {
  pen.font = `600 ${axes.em}px ${theme.font}`;
  pen.textAlign = "center";
  const half = pen.measureText(text).width / 2;
  const at = [
    clamp(x, axes.left + half + axes.em * 0.5, axes.right + axes.em - half),
    clamp(y, axes.top + axes.em * 0.3, axes.bottom - axes.em * 0.7),
  ] as const;
  pen.strokeStyle = theme.card;
  pen.lineWidth = 4;
  pen.fillStyle = colour;
  pen.strokeText(text, ...at);
  pen.fillText(text, ...at);
}

/** The two ends of the line on which the weighted sum is `priority`, the upper or left one first. */
function endsOf({ axes }: Sheet, weights: Weights, priority: number): [Point, Point] {
  if (weights.cost === 0) {
    const y = axes.y(priority / weights.estimate);
    return [
      { x: axes.left, y },
      { x: axes.right, y },
    ];
  }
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

/** A unit step across the line, the way that it moves: to the right, or down where it lies flat. */
function headingOf([from, to]: Point[]): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  return from.y === to.y ? { x: 0, y: 1 } : { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
}

function drawFrontier(sheet: Sheet, [from, to]: Point[], name: string): void {
  const { pen, theme, axes } = sheet;
  const { em } = axes;
  pen.strokeStyle = theme.ink;
  pen.lineWidth = 1.25;
  pen.setLineDash([4, 4]);
  pen.beginPath();
  pen.moveTo(to.x, to.y);
  pen.lineTo(from.x, from.y);
  pen.stroke();
  pen.setLineDash([]);

  // The arrow stands near the end at which there are fewest dots.
  const heading = headingOf([from, to]);
  const isFlat = heading.x === 0;
  const foot = isFlat
    ? { x: to.x - em, y: Math.min(to.y, axes.bottom - em * 2.3) }
    : { x: from.x - heading.y * em * 1.1, y: from.y + heading.x * em * 1.1 };
  const point = (ahead: number, aside: number): [number, number] => [
    foot.x + (heading.x * ahead - heading.y * aside) * em,
    foot.y + (heading.y * ahead + heading.x * aside) * em,
  ];
  pen.lineWidth = 1.6;
  pen.beginPath();
  pen.moveTo(...point(0, 0));
  pen.lineTo(...point(1.3, 0));
  pen.moveTo(...point(0.9, -0.35));
  pen.lineTo(...point(1.3, 0));
  pen.lineTo(...point(0.9, 0.35));
  pen.stroke();
  const [x, y] = point(1.3, 0);
  const hasRoom = x + em * 4 < axes.right;
  const place = isFlat
    ? { x: foot.x - em, y: foot.y - em * 0.8 }
    : { x: hasRoom ? x + em * (0.5 + 0.3 * name.length) : foot.x - em * 0.32 * name.length, y };
  label(sheet, name, place, theme.ink);
}

function drawRoute(sheet: Sheet, cloud: Cloud, story: Story): void {
  const { pen, theme } = sheet;
  pen.beginPath();
  for (const { x, y } of cornersOf(story).map((corner) => cloud.placeOf(corner))) pen.lineTo(x, y);
  pen.strokeStyle = theme.card;
  pen.lineWidth = 4.5;
  pen.globalAlpha = 0.75;
  pen.stroke();
  pen.strokeStyle = theme.route;
  pen.lineWidth = 2.2;
  pen.globalAlpha = 1;
  pen.stroke();
}

function drawRings({ pen, theme }: Sheet, places: Point[], radius: number): void {
  pen.beginPath();
  for (const { x, y } of places) {
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  }
  pen.strokeStyle = theme.ink;
  pen.lineWidth = places.length > 20 ? 1 : 1.75;
  pen.stroke();
}

/** Rings what the user points at, here or elsewhere, and gives a single state's two numbers. */
function drawPointed(sheet: Sheet, viewer: Viewer, cloud: Cloud, { search, step }: Story): void {
  const { board, info, inspection, view } = viewer;
  const { em } = sheet.axes;
  const cell = board.pointedCell.value;
  const isState = cell !== null && info.value.walkers.length === 1;
  const cells = isState ? [cell] : (inspection.pointed.value ?? inspection.state.value);
  if (cell !== null && !isState) drawRings(sheet, cloud.placesOn(cell), cloud.radius + 2.5);
  const state = cells && search.inspect(cells, step);
  if (!state || state.cost === null) return;
  const place = cloud.placeOf(state);
  drawRings(sheet, [place], em * 0.8);
  const { amount } = view.value;
  const left = state.estimate === null ? "cannot win" : `an estimated ${amount(state.estimate)} more`;
  const words = state.isFromGoal ? `${amount(state.cost)} from the goal` : `${amount(state.cost)}, ${left}`;
  label(sheet, words, { x: place.x, y: place.y + em * (place.y < em * 3 ? 1.7 : -1.7) }, sheet.theme.ink);
}

/** Returns the dots as they lie, for finding the one under the pointer. */
export function paintChart(
  viewer: Viewer,
  side: number,
  pen: Pen,
  [width, height]: [number, number],
  look: Look,
): Cloud | undefined {
  const theme = viewer.host.theme.value;
  const words = viewer.view.value.chart;
  const { em } = look;
  const story = storyOf(viewer, side);
  const axes = new Axes(rangeOf(viewer), width, height, em);
  const sheet = { pen, theme, axes };
  pen.fillStyle = theme.card;
  pen.fillRect(0, 0, width, height);
  pen.lineJoin = pen.lineCap = "round";
  const isBidirectional = story?.algorithm.isBidirectional;
  axes.draw(pen, theme, words, viewer.view.value.spent + (isBidirectional ? ", from either end" : ""));
  const dots = story?.search.chart(story.step);
  if (!story || !dots) return undefined;

  const { search, step, shown } = story;
  const { steps, isDone, cost } = search.progress.value;
  const likely = search.isLimited ? 4 ** Math.ceil(Math.log2(steps + 64) / 2) : isDone ? steps : Infinity;
  const cloud = new Cloud(dots, axes, Math.min(likely, 1e5));
  const weights = story.algorithm.line(search.extent?.isUniform ?? false);
  const next = nextOf(story);
  const bound = search.report(step)?.round?.bound;
  const priority = bound ?? (weights && next && priorityOf(weights, next));
  cloud.draw(pen, look);
  if (weights && priority !== undefined)
    drawFrontier(
      sheet,
      endsOf(sheet, weights, priority),
      bound === undefined ? "frontier" : `bound ${bound}`,
    );
  drawRoute(sheet, cloud, story);

  const start = { x: axes.left, y: axes.y(dots.estimates[0]) };
  // On a narrow chart the word would hide the first third of the search, and at first the frontier's name is there.
  if (axes.right - axes.left > em * 14 && step > 1)
    label(
      sheet,
      "start",
      { x: start.x, y: start.y + em * (start.y < axes.top + em * 1.2 ? 1.4 : -1) },
      theme.muted,
    );
  // Until a search has ended, its goal is known only where it is sure to find the best route.
  const isSure = !isDone && weights?.cost === 1 && weights.estimate <= 1;
  const goal = isBidirectional ? 0 : isSure ? viewer.results.bestFor(search.strategy.pick)?.cost : cost;
  if (typeof goal === "number")
    drawArt(sheet, words.goal, { x: axes.x(goal), y: axes.bottom - em * 0.1 }, em * 1.7);

  const state = shown && search.inspect(shown.state, step);
  if (next && story.marksNext) {
    const { x, y } = cloud.placeOf(next);
    // Where it would hide the goal's mark or the dot just taken, it stands just above.
    const own = state && cloud.placeOf(state);
    const isInTheWay =
      (next.estimate === 0 && next.cost === goal) || (own && Math.hypot(own.x - x, own.y - y) < em);
    const place = { x, y: isInTheWay ? Math.min(y, own?.y ?? y) - em * 1.3 : y };
    disc(sheet, place, em * 0.68, look.waiting);
    pen.font = `700 ${em}px ${theme.font}`;
    pen.textAlign = "center";
    pen.fillStyle = theme.get("on-frontier");
    pen.fillText("1", place.x, place.y + em * 0.06);
  }
  if (state && state.cost !== null && (state.estimate !== 0 || state.cost !== goal))
    disc(sheet, cloud.placeOf(state), em * 0.36, theme.ink);
  drawPointed(sheet, viewer, cloud, story);
  return cloud;
}
