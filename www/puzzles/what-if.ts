// The marks that say what a changed wall or block would do to the best cost.

import { clamp, fromBoard, type Point } from "../canvas/camera.ts";
import { type Art, badge, type Stage } from "../canvas/shapes.ts";
import { decimal } from "../words.ts";
import type { LegendItem, Scene } from "./view.ts";

type WhatIf = NonNullable<Scene["whatIf"]>;
type Tone = "good" | "bad" | "ink";

/** Pixels a cell. */
const LABELS_FROM = 20;
const ALL_FROM = 7;

/** Further out, more marks than this would take longer than a frame. */
const MOST_FROM_AFAR = 10_000;

/** Too small for words, a bar lies down for shorter, and stands up for longer. Across and down, in cells. */
const BARS: Record<Tone, [number, number]> = { good: [0.7, 0.3], bad: [0.3, 0.7], ink: [0.5, 0.5] };

export const toneOf = (cost: number, best: number | null): Tone =>
  cost === -1 ? "ink" : best !== null && cost > best ? "bad" : "good";

function labelOf(cost: number, best: number | null): string {
  if (cost === -1) return "✕";
  if (best === null) return decimal(cost);
  return cost > best ? `+${decimal(cost - best)}` : `−${decimal(best - cost)}`;
}

const fits = ({ parts }: WhatIf, scale: number): boolean =>
  scale >= ALL_FROM || parts.reduce((sum, { costs }) => sum + costs.length, 0) <= MOST_FROM_AFAR;

function drawEffect(stage: Stage, cost: number, best: number | null, at: Point): void {
  const { pen, camera, theme } = stage;
  const tone = toneOf(cost, best);
  if (camera.scale >= LABELS_FROM) {
    badge(stage, labelOf(cost, best), at, tone, clamp(camera.scale * 0.27, 9, 14));
    return;
  }
  const [width, height] = BARS[tone].map((share) => share * Math.max(6, camera.scale));
  pen.fillStyle = theme.get(tone);
  pen.fillRect(at.x - width / 2, at.y - height / 2, width, height);
}

export function drawWhatIf(stage: Stage, whatIf: WhatIf): void {
  const { camera } = stage;
  const { left, top, right, bottom } = camera.visible;
  if (!fits(whatIf, camera.scale)) return;
  for (const { xs, ys, costs } of whatIf.parts)
    for (let at = 0; at < costs.length; at++)
      if (xs[at] >= left && xs[at] <= right && ys[at] >= top && ys[at] <= bottom)
        drawEffect(stage, costs[at], whatIf.best, fromBoard(camera, { x: xs[at], y: ys[at] }));
}

function barOf(tone: Tone): Art {
  const [width, height] = BARS[tone].map((share) => share * 100);
  return [{ path: `M${50 - width / 2} ${50 - height / 2}h${width}v${height}h${-width}z`, fill: tone }];
}

export function whatIfLegend(whatIf: WhatIf, scale: number): LegendItem[] {
  if (!fits(whatIf, scale))
    return [{ swatch: "pill ink", letter: "+", text: "Zoom in to see what each change would do" }];
  const meaning = (tone: Tone, letter: string, text: string): LegendItem =>
    scale >= LABELS_FROM ? { swatch: `pill ${tone}`, letter, text } : { swatch: barOf(tone), text };
  if (whatIf.best === null) return [meaning("good", "#", "opens a route")];
  return [meaning("bad", "+", "longer"), meaning("good", "−", "shorter"), meaning("ink", "✕", "no route")];
}
