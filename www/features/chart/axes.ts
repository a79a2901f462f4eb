// The search chart's axes: how far they reach, where they lie on the canvas, and their labels.

import type { Pen } from "../../canvas/surface.ts";
import type { Theme } from "../../canvas/theme.ts";
import { isSmall } from "../../engine/core.ts";
import type { PuzzleView } from "../../puzzles/view.ts";
import type { Viewer } from "../../viewer/viewer.ts";
import { figure } from "../../words.ts";

export interface Range {
  cost: number;
  estimate: number;
  /** States from which no goal can be reached get a row of their own, above all estimates. */
  hasHopeless: boolean;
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
export function rangeOf({ searches, results }: Viewer): Range {
  const range = { cost: 4, estimate: 2, hasHopeless: false };
  for (const search of searches.watched.value) {
    const { extent, puzzle, strategy, isLimited } = search;
    if (!extent) continue;
    const isKnown = isSmall(puzzle) && !isLimited;
    const likely = isLimited ? 10 : 1.1 * (results.bestFor(strategy.pick)?.cost ?? extent.ceiling);
    const ceiling = isLimited ? 4 : 1.05 * extent.ceiling;
    range.cost = Math.max(range.cost, isKnown ? extent.cost : grown(likely, extent.cost));
    range.estimate = Math.max(range.estimate, isKnown ? extent.estimate : grown(ceiling, extent.estimate));
    range.hasHopeless ||= extent.hasHopeless;
  }
  return range;
}

const tickLabel = (value: number): string =>
  value >= 1e6 ? `${value / 1e6}M` : value >= 1e4 ? `${value / 1e3}k` : figure(value);

/** Round numbers from 0 to `most`, at least `gap` apart. */
function ticks(most: number, gap: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(gap)));
  const every = power * ([1, 2, 5].find((factor) => factor * power >= gap) ?? 10);
  return Array.from({ length: Math.floor(most / every) + 1 }, (_, index) => index * every);
}

export class Axes {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** Pixels for one unit of cost, and of estimate. */
  readonly across: number;
  readonly up: number;
  /** With little height, the lower axis has its name in the row of its numbers, if that leaves room for some. */
  private readonly isLow: boolean;

  /** `em` is the size of the labels. */
  constructor(
    readonly range: Range,
    private readonly width: number,
    height: number,
    readonly em: number,
  ) {
    this.isLow = height < (width < 20 * em ? 9 : 13) * em;
    this.left = em * (0.9 + 0.6 * Math.min(5, figure(Math.round(range.estimate)).length));
    this.right = width - em;
    this.top = em * 1.7;
    this.bottom = height - em * (this.isLow ? 1.8 : 3.1);
    this.across = (this.right - this.left) / (range.cost * 1.03);
    this.up =
      Math.max(1, this.bottom - this.top - em * (range.hasHopeless ? 1.7 : 0.4)) / (range.estimate + 0.8);
  }

  x(cost: number): number {
    return this.left + cost * this.across;
  }

  /** A negative estimate stands for none. `lift`, from 0 to 1, moves a dot up by less than one unit. */
  y(estimate: number, lift = 0): number {
    if (estimate < 0) return this.top + this.em * (0.7 - 0.7 * lift);
    return this.bottom - estimate * this.up - lift * Math.min(0.9 * this.up, 2 * this.em);
  }

  draw(pen: Pen, theme: Theme, { needed, unit }: PuzzleView["chart"], spent: string): void {
    const { left, right, top, bottom, em, range, isLow } = this;
    const rule = (y: number, opacity: number): void => {
      pen.fillStyle = theme.line;
      pen.globalAlpha = opacity;
      pen.fillRect(left, Math.round(y), right - left, 1);
      pen.fillStyle = theme.muted;
      pen.globalAlpha = 1;
    };
    pen.font = `${em}px ${theme.font}`;
    pen.textBaseline = "middle";
    pen.textAlign = "right";
    for (const estimate of ticks(range.estimate, (em * (isLow ? 1.8 : 3)) / this.up)) {
      rule(this.y(estimate), estimate === 0 ? 1 : 0.4);
      pen.fillText(tickLabel(estimate), left - em * 0.75, this.y(estimate));
    }
    if (range.hasHopeless) {
      rule(top + em * 1.3, 0.4);
      pen.fillText("∞", left - em * 0.75, this.y(-1, 0.4));
    }
    const name = `${spent} →`;
    const end = isLow ? this.width - pen.measureText(name).width - em * 2 : right;
    pen.fillText(name, this.width - 1, bottom + em * (isLow ? 1.25 : 2.5), this.width - em);
    pen.textAlign = "center";
    for (const cost of ticks(range.cost, (em * 4) / this.across))
      if (this.x(cost) <= end) pen.fillText(tickLabel(cost) + unit, this.x(cost), bottom + em * 1.25);

    const names = needed.map((words) => `↑ ${words}`);
    const fitting =
      names.find((words) => pen.measureText(words).width <= this.width) ?? names[names.length - 1];
    pen.textAlign = "left";
    pen.fillText(fitting, 0, em * 0.65, this.width);
    pen.fillStyle = theme.line;
    pen.fillRect(Math.round(left), top, 1, bottom - top);
  }
}
