// One watched search. It runs a slice a frame, and can be asked about any step that it has done.
import { type Signal, signal } from "@preact/signals";
import { Watch } from "../../npm/bindings.ts";
import { hasSpareCores } from "./background.ts";
import { handleOf, isSmall } from "./core.ts";
import type { Algorithm, Extent, Penguin, Puzzle, StepReport, Walk } from "./types.ts";

/** A slice runs once the frame is drawn, and ends this long after the frame began. */
const FRAME_BUDGET_MS = 13;
const LEAST_SLICE_MS = 1;

/** Redrawing for each slice would leave the search no time. */
const PROGRESS_EVERY_MS = 100;

/** They share what is left of a frame. */
const unfinished = new Set<Lane>();

export class Lane {
  readonly extent: Signal<Extent>;
  /** Undefined once the lane has been cancelled. */
  watch: Watch | undefined;
  private frame = 0;
  private toldAt = 0;
  private found: Walk | undefined;

  constructor(
    readonly puzzle: Puzzle,
    readonly algorithm: Algorithm,
    readonly pick: Penguin,
  ) {
    this.watch = new Watch(handleOf(puzzle), algorithm, pick);
    this.extent = signal(this.work(this.watch, isSmall(puzzle) ? Infinity : 0));
  }

  private work(watch: Watch, milliseconds: number): Extent {
    const extent = watch.work(milliseconds);
    if (extent.isDone) {
      unfinished.delete(this);
    } else {
      unfinished.add(this);
      this.frame = requestAnimationFrame((began) => setTimeout(() => this.slice(began)));
    }
    return extent;
  }

  private slice(frameBegan: number): void {
    if (!this.watch) return;
    const spare = hasSpareCores() ? frameBegan + FRAME_BUDGET_MS - performance.now() : 0;
    const extent = this.work(this.watch, Math.max(LEAST_SLICE_MS, spare / unfinished.size));
    const isNews =
      extent.isDone || this.extent.value.steps === 0 || frameBegan > this.toldAt + PROGRESS_EVERY_MS;
    if (isNews) [this.extent.value, this.toldAt] = [extent, frameBegan];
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
    unfinished.delete(this);
    this.watch?.free();
    this.watch = undefined;
  }
}
