// One watched search. It runs a slice a frame, and can be asked about any step that it has done.
import { type Signal, signal } from "@preact/signals";
import { Watch } from "../../npm/bindings.ts";
import { handleOf, isSmall } from "./core.ts";
import type { Algorithm, Extent, Penguin, Puzzle, StepReport, Walk } from "./types.ts";

/**
 * A frame's slice starts short, since a stroke's next edit cancels the search. It grows while frames come on
 * time, and is halved by a late one.
 */
const SLICE_MS = { least: 1, growth: 0.1, most: 6 };
const LATE_FRAME_MS = 25;

export class Lane {
  readonly extent: Signal<Extent>;
  /** Undefined once the lane has been cancelled. */
  watch: Watch | undefined;
  private frame = 0;
  private found: Walk | undefined;

  constructor(
    readonly puzzle: Puzzle,
    readonly algorithm: Algorithm,
    readonly pick: Penguin,
  ) {
    this.watch = new Watch(handleOf(puzzle), algorithm, pick);
    this.extent = signal(this.work(this.watch, isSmall(puzzle) ? Infinity : 0, Infinity));
  }

  private work(watch: Watch, milliseconds: number, frameAt: number): Extent {
    const extent = watch.work(milliseconds);
    if (!extent.isDone) {
      this.frame = requestAnimationFrame((now) => {
        const next = now - frameAt > LATE_FRAME_MS ? milliseconds / 2 : milliseconds + SLICE_MS.growth;
        this.extent.value = this.work(watch, Math.max(SLICE_MS.least, Math.min(next, SLICE_MS.most)), now);
      });
    }
    return extent;
  }

  /** The route that this search found, once it has. */
  get route(): Walk | undefined {
    if (this.extent.value.cost !== null) this.found ??= this.watch?.route();
    return this.found;
  }

  /** In a comparison, the side that ends first stops there. */
  held(step: number): number {
    return Math.min(step, this.extent.value.steps);
  }

  report(step: number): StepReport | undefined {
    return this.watch?.report(this.held(step));
  }

  cancel(): void {
    cancelAnimationFrame(this.frame);
    this.watch?.free();
    this.watch = undefined;
  }
}
