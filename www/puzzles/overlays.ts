// What every puzzle draws over its board: walkers on the move, and what a wall would change.
import { type Point, pixelOf } from "../canvas/camera.ts";
import { type Art, badge, oval, type Stage } from "../canvas/shapes.ts";
import type { Walk } from "../engine/types.ts";
import type { Scene } from "./view.ts";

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
  const eased = part * part * (3 - 2 * part);
  return { x: from.x + (to.x - from.x) * eased, y: from.y + (to.y - from.y) * eased };
}

/** What a changed wall does to the best cost, in a few letters. */
export function effectOf(cost: number, best: number | null): { label: string; tone: "good" | "bad" | "ink" } {
  if (cost === -1) return { label: "✕", tone: "ink" };
  if (best === null) return { label: String(cost), tone: "good" };
  return cost > best ? { label: `+${cost - best}`, tone: "bad" } : { label: `−${best - cost}`, tone: "good" };
}

function drawEffect(stage: Stage, cost: number, best: number | null, at: Point): void {
  const effect = effectOf(cost, best);
  const { pen, camera, theme } = stage;
  if (camera.scale >= 20) {
    badge(stage, effect.label, at, theme[effect.tone], Math.max(9, Math.min(14, camera.scale * 0.27)));
    return;
  }
  // Too small for words: a bar lies down for shorter, and stands up for longer.
  const [long, short] = [Math.max(3, camera.scale * 0.6), Math.max(2, camera.scale * 0.25)];
  const [width, height] = { good: [long, short], bad: [short, long], ink: [long * 0.7, long * 0.7] }[
    effect.tone
  ];
  pen.fillStyle = theme[effect.tone];
  pen.fillRect(at.x - width / 2, at.y - height / 2, width, height);
}

export function drawWhatIf(stage: Stage, { parts, best }: NonNullable<Scene["whatIf"]>): void {
  const { visible, scale, x, y } = stage.camera;
  for (const { xs, ys, costs } of parts) {
    for (let at = 0; at < costs.length; at++) {
      const shows =
        xs[at] >= visible.left &&
        xs[at] <= visible.right &&
        ys[at] >= visible.top &&
        ys[at] <= visible.bottom;
      if (shows) drawEffect(stage, costs[at], best, { x: x + xs[at] * scale, y: y + ys[at] * scale });
    }
  }
}
