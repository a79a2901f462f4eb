// The search chart's axes: how far they reach, where they lie on the canvas, and their labels.

import { type Brush, setType } from "../../canvas/shapes.ts";
import { algorithmInfo, isSmall } from "../../engine/core.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import type { Viewer } from "../../viewer/viewer.ts";
import { decimal, figure } from "../../words.ts";

/** A longer search is charted by a sample, whose stacks would mislead. */
const MOST_STACKED_STEPS = 8192;

export interface Range {
  /** What a dot's height is. Without a heuristic, equal costs are stacked, or spread at random where they are many. */
  upwards: "heuristic" | "stack" | "spread";
  cost: number;
  height: number;
  /** States from which no goal can be reached get a row of their own, on top. */
  hasHopeless: boolean;
}

export const isGuided = ({ strategy }: WatchedSearch): boolean =>
  Boolean(algorithmInfo(strategy.algorithm).usesEstimate) && strategy.estimate !== "none";

const stacks = new WeakMap<WatchedSearch, { steps: number; tallest: number }>();

/** The most states that share a cost, at the last step known. */
function tallestStack(search: WatchedSearch): number {
  const { steps } = search.progress.value;
  const known = stacks.get(search);
  if (known?.steps === steps) return known.tallest;
  const counts = new Map<number, number>();
  for (const cost of search.chart(steps)?.costs ?? []) counts.set(cost, (counts.get(cost) ?? 0) + 1);
  const tallest = Math.max(0, ...counts.values());
  stacks.set(search, { steps, tallest });
  return tallest;
}

/** The least of `first`, half as much again, and so on, that holds `needed`. */
function grown(first: number, needed: number): number {
  let room = Math.max(first, 4);
  while (room < needed) room *= 1.5;
  return room;
}

/**
 * One range for all steps and both sides. A big search plays while it is still being computed, so its range
 * comes from what is known beforehand, and grows only where the search outruns that.
 */
export function rangeOf({ info, searches, results }: Viewer): Range {
  const watched = searches.watched.value;
  const canStack = watched.every(
    ({ puzzle, progress }) => isSmall(puzzle) && progress.value.steps <= MOST_STACKED_STEPS,
  );
  const upwards =
    info.value.walkers.length > 1 || watched.some(isGuided) ? "heuristic" : canStack ? "stack" : "spread";
  const range: Range = { upwards, cost: 4, height: upwards === "stack" ? 5 : 2, hasHopeless: false };
  for (const search of watched) {
    const { extent, puzzle, strategy } = search;
    if (!extent) continue;
    const isKnown = isSmall(puzzle);
    const likely = 1.1 * (results.bestFor(strategy.pick)?.cost ?? extent.ceiling);
    const ceiling = 1.05 * extent.ceiling;
    range.cost = Math.max(range.cost, isKnown ? extent.cost : grown(likely, extent.cost));
    if (upwards === "stack") range.height = Math.max(range.height, tallestStack(search));
    if (upwards !== "heuristic") continue;
    range.height = Math.max(range.height, isKnown ? extent.estimate : grown(ceiling, extent.estimate));
    range.hasHopeless ||= extent.hasHopeless;
  }
  return range;
}

function tickLabel(value: number): string {
  if (value >= 1e6) return `${decimal(value / 1e6)}M`;
  return value >= 1e4 ? `${Math.round(value / 1e3)}k` : figure(Math.round(value * 10) / 10);
}

export class Axes {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** Pixels for one unit of cost, and of height. */
  readonly across: number;
  readonly up: number;
  /** With little height, each label has one line. */
  readonly isLow: boolean;

  /** `em` is the size of the labels. */
  constructor(
    readonly range: Range,
    width: number,
    height: number,
    readonly em: number,
  ) {
    this.isLow = height < 13 * em;
    this.left = em * 2;
    this.right = width - em;
    this.top = em * (this.isLow ? 1.5 : 3);
    this.bottom = height - em * (this.isLow ? 1.9 : 3.2);
    this.across = (this.right - this.left) / (range.cost * 1.03);
    this.up =
      Math.max(1, this.bottom - this.top - em * (range.hasHopeless ? 1.7 : 0.4)) / (range.height + 0.8);
  }

  x(cost: number): number {
    return this.left + cost * this.across;
  }

  /** A negative height stands for the row of the hopeless. `lift`, from 0 to 1, moves a dot up by less than one unit. */
  y(height: number, lift = 0): number {
    if (height < 0) return this.top + this.em * (0.9 - 0.7 * lift);
    return this.bottom - height * this.up - lift * Math.min(0.9 * this.up, 2 * this.em);
  }

  /** `upNames` come longest first. Of the `costs`, those are written that have room, the earlier first. */
  draw(brush: Brush, acrossName: string, upNames: string[], costs: number[], unit: string): void {
    const { left, right, top, bottom, em, isLow } = this;
    const { pen, theme } = brush;
    pen.fillStyle = theme.get("line");
    pen.fillRect(Math.round(left), Math.round(bottom), right - left, 1);
    pen.fillRect(Math.round(left), top, 1, bottom - top);
    setType(brush, "muted", em);
    const written: [number, number][] = [];
    const write = (text: string, wanted: number): void => {
      const half = pen.measureText(text).width / 2;
      const x = Math.min(wanted, right + em - half);
      if (written.some(([other, reach]) => Math.abs(other - x) < reach + half + em / 2)) return;
      written.push([x, half]);
      pen.fillText(text, x, bottom + em * 1.3);
    };
    if (isLow) write(`${acrossName} →`, (left + right) / 2);
    else pen.fillText(`${acrossName} →`, (left + right) / 2, bottom + em * 2.6);
    for (const cost of costs) write(tickLabel(cost) + unit, this.x(cost));
    if (this.range.hasHopeless) pen.fillText("∞", left - em * 0.7, this.y(-1, 0.4));

    pen.save();
    pen.translate(em * 0.7, (top + bottom) / 2);
    pen.rotate(-Math.PI / 2);
    pen.fillText(upNames.find((name) => pen.measureText(name).width <= bottom - top + 2 * em) ?? "", 0, 0);
    pen.restore();
  }
}
