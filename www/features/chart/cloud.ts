// The search chart's dots: where each lies, and how thousands of them are drawn within a frame.
import { clamp, type Point } from "../../canvas/camera.ts";
import type { Brush } from "../../canvas/shapes.ts";
import { pixelsOf } from "../../canvas/surface.ts";
import { blend, type Token, toPixel } from "../../canvas/theme.ts";
import type { Dots, Inspection, StateCells } from "../../engine/types.ts";
import type { Axes } from "./axes.ts";

/** In a search of no more steps, equal dots are counted off, so that a lone one lies on its true place. */
const MOST_COUNTED_STEPS = 1500;
const GOLDEN = 0.618034;

type Stamp = (dot: number, ink: number) => void;

export class Cloud {
  readonly count: number;
  readonly radius: number;
  /** In a stack, a dot is drawn out by this much up and down, so that the stack is a bar. */
  private readonly stretch: number;
  readonly walkers: number;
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
    const isStacked = axes.range.upwards === "stack";
    const roomy = isStacked ? 0.38 * Math.min(axes.up, axes.across) : 0.62 * room ** 0.62;
    this.radius = clamp(roomy, 1.3, axes.em * 0.45);
    this.stretch = isStacked ? Math.max(0, 0.45 * axes.up - this.radius) : 0;
    this.xs = new Float32Array(this.count);
    this.ys = new Float32Array(this.count);
    const equals = new Map<number, number>();
    for (let dot = 0; dot < this.count; dot++) {
      const key = this.keyOf(cells, dot * this.walkers);
      if (isStacked || steps <= MOST_COUNTED_STEPS) {
        const place = costs[dot] * 65536 + (isStacked ? 0 : estimates[dot]);
        const before = equals.get(place) ?? 0;
        equals.set(place, before + 1);
        this.counted.set(key, before);
      }
      this.xs[dot] = axes.x(costs[dot]);
      this.ys[dot] = this.yOf(key, costs[dot], estimates[dot]);
    }
  }

  stateOf(dot: number): StateCells {
    return [...this.dots.cells.subarray(dot * this.walkers, (dot + 1) * this.walkers)];
  }

  /** Where a reached state lies, also one that the sample left out. */
  placeOf({ cells, cost, estimate }: Inspection): Point {
    return { x: this.axes.x(cost ?? 0), y: this.yOf(this.keyOf(cells, 0), cost ?? 0, estimate ?? -1) };
  }

  /** Just right of the dots that have a flag, at their mean height. */
  beside(flags: Uint8Array): Point | undefined {
    let [x, sum, count] = [0, 0, 0];
    for (let dot = flags.indexOf(1); dot >= 0; dot = flags.indexOf(1, dot + 1)) {
      x = Math.max(x, this.xs[dot]);
      sum += this.ys[dot];
      count++;
    }
    return count > 0 ? { x: x + this.axes.em * 1.2, y: sum / count } : undefined;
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
      const distance = (this.xs[dot] - x) ** 2 + Math.max(0, Math.abs(this.ys[dot] - y) - this.stretch) ** 2;
      if (distance < least && (!mustWait || this.dots.isWaiting[dot])) {
        found = dot;
        least = distance;
      }
    }
    return found;
  }

  draw({ pen, theme }: Brush): void {
    const inkOf = (token: Token): number => toPixel(theme.get(token));
    const [forward, backward, card] = ["explored", "backward", "card"].map(inkOf);
    const [frontier, reopened] = ["frontier", "reopened-dot"].map(inkOf);
    const image = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    const { isWaiting, isFromGoal, isReopened } = this.dots;
    const ratio = pen.getTransform().a;
    const half = (dot: number): number => (isFromGoal[dot] ? backward : forward);
    // Many dots are faint, so that they add up to a density.
    const opacity = clamp(Math.sqrt(1500 / this.count), 0.35, 0.6);
    const explored = this.stampOf(image, ratio, this.radius, opacity);
    for (let dot = 0; dot < this.count; dot++) if (!isWaiting[dot]) explored(dot, half(dot));
    const isDense = this.steps > 50_000;
    const isStacked = this.axes.range.upwards === "stack";
    const radius = isDense ? this.radius * 1.3 : Math.max(isStacked ? 0 : 2.8, this.radius);
    const rim = this.stampOf(image, ratio, radius + 1, 1);
    const waiting = this.stampOf(image, ratio, radius, isDense ? 0.7 : 1);
    for (let dot = isWaiting.indexOf(1); dot >= 0; dot = isWaiting.indexOf(1, dot + 1)) {
      // The rim lets a column of them read as dots.
      if (!isDense && !isStacked) rim(dot, card);
      waiting(dot, frontier);
    }
    for (let dot = isReopened.indexOf(1); dot >= 0; dot = isReopened.indexOf(1, dot + 1))
      waiting(dot, reopened);
    pen.putImageData(image, 0, 0);
  }

  private keyOf(cells: ArrayLike<number>, at: number): number {
    return this.walkers === 1 ? cells[at] : (cells[at] << 16) | cells[at + 1];
  }

  /** Equal dots spread upwards only: a shift sideways would contradict "the leftmost is next". */
  private yOf(key: number, cost: number, estimate: number): number {
    const { axes } = this;
    const { upwards, height } = axes.range;
    const before = this.counted.get(key);
    if (upwards === "stack") return axes.y(Math.min(before ?? 0, height) + 0.6);
    const hash = Math.imul(key ^ (key >>> 13), 0x9e3779b1) >>> 0;
    const lift = before === undefined ? hash / 2 ** 32 : (before * GOLDEN) % 1;
    if (upwards === "spread") return axes.y(0.1 + lift * height);
    return axes.y(estimate, cost === 0 || estimate === 0 ? 0 : lift);
  }

  /** Gives the way to blend a disc into the pixels. Arcs would take ten times as long. */
  private stampOf(image: ImageData, ratio: number, radius: number, opacity: number): Stamp {
    const pixels = pixelsOf(image);
    const { width, height } = image;
    const reach = Math.ceil(radius * ratio);
    const tall = Math.ceil((radius + this.stretch) * ratio);
    const offsets: number[] = [];
    const shares: number[] = [];
    for (let down = -tall; down <= tall; down++)
      for (let across = -reach; across <= reach; across++) {
        const beyond = Math.max(0, Math.abs(down) - this.stretch * ratio);
        const cover = Math.min(1, radius * ratio + 0.5 - Math.hypot(across, beyond));
        if (cover <= 0) continue;
        offsets.push(down * width + across);
        shares.push(cover * opacity);
      }
    return (dot, ink) => {
      const x = Math.floor(this.xs[dot] * ratio);
      const y = Math.floor(this.ys[dot] * ratio);
      if (x < reach || y < tall || x >= width - reach || y >= height - tall) return;

      for (let part = 0; part < offsets.length; part++) {
        const at = y * width + x + offsets[part];
        pixels[at] = blend(pixels[at], ink, shares[part]);
      }
    };
  }
}
