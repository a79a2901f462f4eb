// The search chart's dots: where each lies, and how thousands of them are drawn within a frame.
import { clamp, type Point } from "../../canvas/camera.ts";
import { type Pen, pixelsOf } from "../../canvas/surface.ts";
import { blend, toPixel } from "../../canvas/theme.ts";
import type { Dots, Inspection, StateCells } from "../../engine/types.ts";
import type { Axes } from "./axes.ts";

export interface CloudColours {
  explored: string;
  backward: string;
  waiting: string;
  reopened: string;
  /** Around each waiting dot, so that a column of them reads as dots. */
  rim: string;
}

/** In a search of no more steps, equal dots are counted off, so that a lone one lies on its true place. */
const MOST_COUNTED_STEPS = 1500;
/** Lines to parents fade out as the dots near this many. */
const MOST_JOINED = 6000;
const GOLDEN = 0.618034;

export class Cloud {
  readonly count: number;
  readonly radius: number;
  private readonly walkers: number;
  private readonly xs: Float32Array;
  private readonly ys: Float32Array;
  private readonly counted = new Map<number, number>();

  /** `steps` are those of the whole search, so that the dots keep their size while it plays. */
  constructor(
    readonly dots: Dots,
    readonly axes: Axes,
    private readonly steps: number,
  ) {
    const { costs, estimates, cells } = dots;
    this.count = costs.length;
    this.walkers = cells.length / this.count;
    const room = Math.sqrt(((axes.right - axes.left) * Math.max(1, axes.bottom - axes.top)) / (steps + 20));
    this.radius = clamp(0.62 * room ** 0.62, 1.15, axes.em * 0.4);
    this.xs = new Float32Array(this.count);
    this.ys = new Float32Array(this.count);
    const equals = new Map<number, number>();
    for (let dot = 0; dot < this.count; dot++) {
      const key = this.keyOf(cells, dot * this.walkers);
      if (steps <= MOST_COUNTED_STEPS) {
        const place = costs[dot] * 65536 + estimates[dot];
        const before = equals.get(place) ?? 0;
        equals.set(place, before + 1);
        this.counted.set(key, (before * GOLDEN) % 1);
      }
      this.xs[dot] = axes.x(costs[dot]);
      this.ys[dot] = axes.y(estimates[dot], this.liftOf(key, costs[dot], estimates[dot]));
    }
  }

  stateOf(dot: number): StateCells {
    return [...this.dots.cells.subarray(dot * this.walkers, (dot + 1) * this.walkers)];
  }

  /** Where a reached state lies, also one that the sample left out. */
  placeOf({ cells, cost, estimate }: Inspection): Point {
    const lift = this.liftOf(this.keyOf(cells, 0), cost ?? 0, estimate ?? -1);
    return { x: this.axes.x(cost ?? 0), y: this.axes.y(estimate ?? -1, lift) };
  }

  /** The places of the dots in which a walker stands on `cell`. */
  placesOn(cell: number): Point[] {
    const { cells } = this.dots;
    const places: Point[] = [];
    for (let at = cells.indexOf(cell); at >= 0; at = cells.indexOf(cell, at + 1)) {
      const dot = Math.floor(at / this.walkers);
      places.push({ x: this.xs[dot], y: this.ys[dot] });
    }
    return places;
  }

  nearest({ x, y }: Point, within: number, mustWait = false): number | undefined {
    let found: number | undefined;
    let least = within ** 2;
    for (let dot = 0; dot < this.count; dot++) {
      const distance = (this.xs[dot] - x) ** 2 + (this.ys[dot] - y) ** 2;
      if (distance < least && (!mustWait || this.dots.isWaiting[dot])) {
        found = dot;
        least = distance;
      }
    }
    return found;
  }

  draw(pen: Pen, colours: CloudColours): void {
    this.join(pen, colours);
    const image = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    const { isWaiting, isFromGoal, isReopened } = this.dots;
    const ratio = pen.getTransform().a;
    const half = (dot: number): string => (isFromGoal[dot] ? colours.backward : colours.explored);
    // Many dots are faint, so that they add up to a density.
    const opacity = clamp(Math.sqrt(1500 / this.count), 0.4, 1);
    const explored = this.stampOf(image, this.radius * ratio, opacity);
    for (let dot = 0; dot < this.count; dot++) if (!isWaiting[dot]) explored(dot, ratio, half(dot));
    const isDense = this.steps > 50_000;
    const radius = (isDense ? this.radius * 1.3 : Math.max(2.3, this.radius)) * ratio;
    const rim = this.stampOf(image, radius + ratio, 1);
    const waiting = this.stampOf(image, radius, isDense ? 0.7 : 1);
    for (let dot = isWaiting.indexOf(1); dot >= 0; dot = isWaiting.indexOf(1, dot + 1)) {
      if (!isDense) rim(dot, ratio, colours.rim);
      waiting(dot, ratio, colours.waiting);
    }
    for (let dot = isReopened.indexOf(1); dot >= 0; dot = isReopened.indexOf(1, dot + 1))
      waiting(dot, ratio, colours.reopened);
    pen.putImageData(image, 0, 0);
  }

  private keyOf(cells: ArrayLike<number>, at: number): number {
    return this.walkers === 1 ? cells[at] : (cells[at] << 16) | cells[at + 1];
  }

  /** Equal dots spread upwards only: a shift sideways would contradict "the leftmost is next". */
  private liftOf(key: number, cost: number, estimate: number): number {
    if (cost === 0 || estimate === 0) return 0;
    return this.counted.get(key) ?? (Math.imul(key ^ (key >>> 13), 0x9e3779b1) >>> 0) / 2 ** 32;
  }

  /** One path for each colour. Many lines are a device pixel thin, which is far quicker to draw. */
  private join(pen: Pen, colours: CloudColours): void {
    const { xs, ys, count, dots } = this;
    if (count >= MOST_JOINED) return;
    const isFew = this.steps <= 300;
    pen.lineWidth = isFew ? 1.3 : 0.99 / pen.getTransform().a;
    pen.globalAlpha = isFew
      ? 0.5
      : clamp(14 / Math.sqrt(count), 0, 0.5) * Math.min(1, 3 - (3 * count) / MOST_JOINED);
    for (const [kind, colour] of [colours.explored, colours.backward, colours.waiting].entries()) {
      pen.beginPath();
      for (let dot = 0; dot < count; dot++) {
        const parent = dots.parents[dot];
        if (parent < 0 || (dots.isWaiting[dot] ? 2 : dots.isFromGoal[dot]) !== kind) continue;
        // Lines up to the row of the hopeless would cross the whole chart.
        if (!isFew && dots.estimates[dot] < 0) continue;
        pen.moveTo(xs[parent], ys[parent]);
        pen.lineTo(xs[dot], ys[dot]);
      }
      pen.strokeStyle = colour;
      pen.stroke();
    }
    pen.globalAlpha = 1;
  }

  /** Gives the way to blend a disc into the pixels. Arcs would take ten times as long. */
  private stampOf(
    image: ImageData,
    radius: number,
    opacity: number,
  ): (dot: number, ratio: number, colour: string) => void {
    const pixels = pixelsOf(image);
    const { width, height } = image;
    const reach = Math.ceil(radius);
    const offsets: number[] = [];
    const shares: number[] = [];
    for (let down = -reach; down <= reach; down++)
      for (let across = -reach; across <= reach; across++) {
        const cover = Math.min(1, radius + 0.5 - Math.hypot(across, down));
        if (cover <= 0) continue;
        offsets.push(down * width + across);
        shares.push(cover * opacity);
      }
    let latest = "";
    let ink = 0;
    return (dot, ratio, colour) => {
      const x = Math.floor(this.xs[dot] * ratio);
      const y = Math.floor(this.ys[dot] * ratio);
      if (x < reach || y < reach || x >= width - reach || y >= height - reach) return;
      if (colour !== latest) ink = toPixel(colour);
      latest = colour;
      for (let part = 0; part < offsets.length; part++) {
        const at = y * width + x + offsets[part];
        pixels[at] = blend(pixels[at], ink, shares[part]);
      }
    };
  }
}
