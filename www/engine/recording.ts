// A search that runs in slices, and owns the core's record of it.
import { batch, signal } from "@preact/signals";
import { onTrap, type Watch, wasm } from "./bindings.ts";
import { algorithmInfo, handleOf, isSmall } from "./core.ts";
import { causeOf, OUR_FAULT } from "./errors.ts";
import type { LogSearch, Progress, Puzzle, Watchable } from "./types.ts";

/** Redrawing for each slice would leave the search no time. */
const PROGRESS_EVERY_MS = 100;

const FIRST_SLICE_MS = 8;

const NOTHING: Progress = { steps: 0, isDone: false, finish: null, cost: null, milestones: [] };

export class Recording {
  readonly progress = signal(NOTHING);
  /** Why it could not go on. It then counts as ended, with no steps. */
  readonly failure = signal<string | null>(null);
  private watch: Watch | undefined;
  private toldAt = 0;
  /** A search that failed is not started again, or one that traps would trap for ever. */
  private hasFailed = false;
  private readonly stopListening = onTrap(() => {
    this.watch = undefined;
  });

  /** A log that is still being read has no steps. */
  constructor(
    readonly puzzle: Puzzle,
    readonly strategy: Watchable,
    readonly log?: LogSearch,
  ) {
    const { algorithm, pick } = strategy;
    try {
      if (algorithm !== "log") this.watch = new wasm.Watch(handleOf(puzzle), { ...strategy, algorithm });
      else if (log)
        this.watch = wasm.Watch.ofLog(
          handleOf(puzzle),
          pick,
          log.cells,
          log.costs,
          log.parents,
          log.diagonal,
          log.own?.isRepeat,
        );
    } catch (error) {
      this.fail(error);
    }
    // A search that takes each state once is short on a small maze. The others may run to millions of steps.
    const isBounded = algorithm !== "log" && algorithmInfo(algorithm).order !== "rounds";
    this.work(!isSmall(puzzle) ? 0 : isBounded ? Infinity : FIRST_SLICE_MS);
  }

  /** It was freed, or went down with a core that something else made trap. */
  get isLost(): boolean {
    return !this.watch && !this.hasFailed;
  }

  get isUnfinished(): boolean {
    return this.watch !== undefined && !this.progress.peek().isDone;
  }

  /** Searches on for about this long. */
  work(milliseconds: number): void {
    try {
      const progress = this.watch?.work(milliseconds);
      const now = performance.now();
      const isDue = this.progress.peek().steps === 0 || now > this.toldAt + PROGRESS_EVERY_MS;
      if (!progress || !(progress.isDone || isDue)) return;
      this.toldAt = now;
      this.progress.value = progress;
    } catch (error) {
      this.fail(error);
    }
  }

  /** Undefined once the record is gone. */
  ask<Value>(question: (watch: Watch) => Value): Value | undefined {
    try {
      return this.watch && question(this.watch);
    } catch (error) {
      if (causeOf(error) !== OUR_FAULT) throw error;
      this.hasFailed = true;
      // Questions come from within computed signals, which may assign nothing.
      queueMicrotask(() => this.fail(error));
      return undefined;
    }
  }

  free(): void {
    this.stopListening();
    this.watch?.free();
    this.watch = undefined;
  }

  private fail(error: unknown): void {
    this.hasFailed = true;
    batch(() => {
      this.failure.value = causeOf(error);
      this.progress.value = { ...NOTHING, isDone: true };
    });
  }
}
