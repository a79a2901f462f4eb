// The waiting pairs: a dot for each in either penguin's cell, bold where that penguin has only lately arrived.
import { between, type Point, pixelOf, visibleCells } from "../../canvas/camera.ts";
import { drawTint } from "../../canvas/regions.ts";
import { addDisc, discsAt, fill, type Stage, stroke } from "../../canvas/shapes.ts";
import { pixelsOf } from "../../canvas/surface.ts";
import { blend, toPixel } from "../../canvas/theme.ts";
import type { CellCounts } from "../../engine/types.ts";
import type { Change } from "../view.ts";
import { COATS } from "./art.ts";

/** From the oldest ground to the newest. */
const OPACITIES = [0.4, 0.52, 0.8, 1];
const SIZES = [0.52, 0.62, 0.8, 1];

/** With more steps under way than this, dots would swarm, so only those that enter new ground slide. */
const MOST_FOLLOWED = 6;

/** Pixels a cell. */
const DOTS_FROM = 30;

const MOST_DOTS = 19;

/** For each count, where its dots go and how large they are, in cells from the middle: a rosette of rings. */
const LAYOUTS = Array.from({ length: MOST_DOTS + 1 }, (_, count) => {
  const inner = count < 10 ? 1 : Math.round(count * 0.29);
  const rings = count < 6 ? [count] : [inner, count - inner];
  const radius = Math.min(0.1, 0.27 / Math.sqrt(count));
  return rings.flatMap((length, ring) => {
    const room = Math.max(1.14 / Math.sin(Math.PI / length), ring * (count < 10 ? 2.25 : 3.6));
    const reach = length === 1 ? 0 : radius * room;
    return Array.from({ length }, (_, dot) => ({ angle: (2 * Math.PI * dot) / length, reach, radius }));
  });
});

/** One penguin's pairs in a cell. `entry` is its place in the counts, and the disc is in cells from the middle. */
interface Cluster {
  entry: number;
  count: number;
  boldness: number;
  isShared: boolean;
  disc: { x: number; radius: number };
}

export function clustersOf(stage: Stage, { waiting, arrived }: CellCounts): Cluster[] {
  const steps: number[][] = [[], []];
  let most = MOST_DOTS;
  for (let entry = 0; entry < waiting.length; entry++) {
    if (waiting[entry] > 0) steps[entry % 2].push(arrived[entry]);
    most = Math.max(most, waiting[entry]);
  }
  // Each strength goes to an equal share of a penguin's cells, so there is a front at every step.
  const thresholds = steps.map((own) => {
    const sorted = new Uint32Array(own).sort();
    return OPACITIES.map((_, rank) => sorted[Math.floor((own.length * rank) / OPACITIES.length)]);
  });
  const entries: number[] = [];
  for (const cell of visibleCells(stage))
    for (let entry = 2 * cell; entry < 2 * cell + 2; entry++) if (waiting[entry] > 0) entries.push(entry);
  return entries.map((entry) => {
    const count = waiting[entry];
    const isShared = waiting[entry ^ 1] > 0;
    const boldness = thresholds[entry % 2].findLastIndex((step) => step <= arrived[entry]);
    const radius = (0.14 + 0.3 * Math.sqrt(count / most)) * (isShared ? 0.62 : 1) * SIZES[boldness];
    const x = isShared ? ((entry % 2) - 0.5) * 0.44 : 0;
    return { entry, count, isShared, boldness, disc: { x, radius } };
  });
}

/** By entry of the counts: the dots that are still on their way, and from which cell. */
function arrivalsOf(changes: Change[]): Map<number, { from: number; part: number }[]> {
  const arrivals = new Map<number, { from: number; part: number }[]>();
  for (const { part, steps } of changes.toReversed())
    for (const { taken, joined } of steps)
      for (const [penguin, cell] of joined.flatMap((pair) => [...pair.entries()])) {
        const entry = cell * 2 + penguin;
        arrivals.set(entry, [...(arrivals.get(entry) ?? []), { from: taken[penguin], part }]);
      }
  return arrivals;
}

/** The leading edge: the newest ground, lit in the colour of what waits, and fading behind. */
export function drawFront(stage: Stage, clusters: Cluster[]): void {
  for (const [rank, token] of ["wake", "front"].entries()) {
    const fresh = clusters.filter(({ boldness }) => boldness >= 2 + rank);
    const lit = new Set(fresh.map(({ entry }) => entry >> 1));
    drawTint(stage, (cell) => lit.has(cell), token);
  }
}

/** Dots would only peep out from under the pieces on the `covered` cells. */
export function drawCrowd(
  stage: Stage,
  counts: CellCounts,
  clusters: Cluster[],
  covered: number[],
  changes: Change[] = [],
): void {
  const { scale } = stage.camera;
  const paths = COATS.map(() => OPACITIES.map(() => new Path2D()));
  const arrivals = arrivalsOf(changes);
  const isCalm = changes.flatMap(({ steps }) => steps).length <= MOST_FOLLOWED;
  for (const { entry, count, boldness, isShared, disc } of clusters) {
    if (covered.includes(entry >> 1)) continue;
    const path = paths[entry % 2][boldness];
    const middle = pixelOf(stage, entry >> 1);
    const at = ({ x, y }: Point): Point => ({ x: middle.x + x * scale, y: middle.y + y * scale });
    // In a cell that they share, Gurin's dots come first.
    const layout = scale < DOTS_FROM ? undefined : LAYOUTS[count + counts.waiting[entry ^ 1]];
    if (!layout) {
      addDisc(path, at({ x: disc.x, y: 0 }), disc.radius * scale);
      continue;
    }
    const first = isShared && entry % 2 === 1 ? counts.waiting[entry - 1] : 0;
    const size = SIZES[boldness];
    for (let dot = 0; dot < count; dot++) {
      const { angle, reach, radius } = layout[first + count - 1 - dot];
      // Each rosette has its own turn, so that no two look stamped.
      const [turn, out] = [angle + (entry >> 1), isShared ? reach : reach * size];
      const place = at({ x: out * Math.cos(turn), y: out * Math.sin(turn) });
      const arrival = isCalm || counts.expanded[entry] === 0 ? arrivals.get(entry)?.[dot] : undefined;
      const now = arrival ? between(pixelOf(stage, arrival.from), place, arrival.part) : place;
      addDisc(path, now, radius * size * scale);
    }
  }
  for (const [penguin, coat] of COATS.entries()) {
    for (const [boldness, path] of paths[penguin].entries())
      fill(stage, path, boldness === 3 ? `${coat}-on-front` : coat, OPACITIES[boldness]);
    // A pair that is taken leaves as a ripple.
    for (const { part, steps } of changes.filter(({ steps }) => isCalm && steps.length > 0)) {
      const ripple = discsAt([pixelOf(stage, steps[0].taken[penguin])], scale * (0.2 + part * 0.5));
      stroke(stage, ripple, coat, 2, 1 - part);
    }
  }
}

/** For more cells than shapes can keep up with: the discs, into a picture of `side` pixels for each cell that shows. */
export function plotCrowd(stage: Stage, counts: CellCounts, image: ImageData, side: number): void {
  const { camera, theme, grid } = stage;
  const pixels = pixelsOf(image);
  const inks = COATS.map((coat) => toPixel(theme.get(coat)));
  const { width } = image;
  for (const { entry, boldness, disc } of clustersOf(stage, counts)) {
    const x = (((entry >> 1) % grid.columns) - camera.visible.left + 0.5 + disc.x) * side - 0.5;
    const y = (Math.floor((entry >> 1) / grid.columns) - camera.visible.top + 0.5) * side - 0.5;
    const reach = disc.radius * side + 0.5;
    for (let down = Math.ceil(y - reach); down < y + reach; down++) {
      for (let across = Math.ceil(x - reach); across < x + reach; across++) {
        const cover = Math.min(1, reach - Math.sqrt((across - x) ** 2 + (down - y) ** 2));
        const at = down * width + across;
        if (cover > 0) pixels[at] = blend(pixels[at], inks[entry % 2], cover * OPACITIES[boldness]);
      }
    }
  }
}
