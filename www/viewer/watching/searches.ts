// The searches on show.
import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { onTrap } from "../../engine/bindings.ts";
import type { Watchable } from "../../engine/types.ts";
import { WatchedSearch } from "../../engine/watched-search.ts";
import type { Stop } from "../base/host.ts";
import type { MazeFloor } from "../maze/floor.ts";
import type { Choices } from "./choices.ts";
import type { Results } from "./results.ts";
import type { Traces } from "./traces.ts";

/** A slice runs once the frame is drawn, and ends this long after the frame began. */
const FRAME_BUDGET_MS = 13;
const LEAST_SLICE_MS = 1;
/** The user waits for the whole of a log, to see its mark and its end, unless a stroke starts it anew each frame. */
const LEAST_LOG_SLICE_MS = 12;

type Parts = MazeFloor & { choices: Choices; results: Results; traces: Traces };

export class Searches {
  readonly watched = signal<WatchedSearch[]>([]);
  /** The better pick of the last maze solved. It is used while an edited maze is solved anew, so that the search need not wait. */
  private readonly latestBetter = signal(0);
  private readonly traps = signal(0);

  /** Why the maze has no result, or a search on show has no steps. */
  readonly failure: ReadonlySignal<string | null> = computed(
    () =>
      this.watched.value.find(({ failure }) => failure.value)?.failure.value ??
      this.parts.results.answers.failure.value,
  );
  /** The walker that is steered: the user's choice, or else the faster one. In a game, the first. */
  readonly pick: ReadonlySignal<number> = computed(() => {
    const { workspace, choices, results, traces } = this.parts;
    if (workspace.info.value.picks.length === 0) return 0;
    if (choices.strategies(0).some(({ algorithm }) => algorithm === "log")) return traces.search()?.pick ?? 0;
    if (choices.activity.value === "play") return choices.pick.value ?? 0;
    return choices.pick.value ?? results.answers.value?.better ?? this.latestBetter.value;
  });

  constructor(private readonly parts: Parts) {
    const { life, messages, choices, results } = parts;
    life.follow(() => {
      const better = results.answers.value?.better;
      if (better !== undefined) this.latestBetter.value = better;
    });
    life.follow(() => {
      void this.traps.value;
      this.replace(choices.strategies(this.pick.value));
    });
    life.follow(() => this.workInSpareTime());
    life.onEnd(() => this.replace([]));
    // The trap may have come from within a computed signal, which may assign nothing.
    life.onEnd(
      onTrap((trap) =>
        queueMicrotask(() => {
          messages.reportBug(trap);
          this.traps.value++;
        }),
      ),
    );
  }

  private replace(wanted: Watchable[]): void {
    const puzzle = this.parts.workspace.puzzle.value;
    const logs = wanted.map(({ algorithm }) =>
      algorithm === "log" ? this.parts.traces.search() : undefined,
    );
    const running = this.watched.peek();
    const kept = running.map((old, side) => {
      const isSame = JSON.stringify(old.strategy) === JSON.stringify(wanted[side]);
      if (isSame && old.puzzle === puzzle && old.log === logs[side] && !old.isLost) return old;
      // Freeing comes first, so that the new searches can take over the memory.
      old.free();
      return undefined;
    });
    if (wanted.length === running.length && kept.every(Boolean)) return;
    this.watched.value = untracked(() =>
      wanted.map((strategy, side) => kept[side] ?? new WatchedSearch(puzzle, strategy, logs[side])),
    );
  }

  /** Unfinished searches share what is left of each frame. */
  private workInSpareTime(): Stop {
    const { host, workers, workspace } = this.parts;
    const watched = this.watched.value;
    let stop: Stop = () => {};
    const book = (): void => {
      const unfinished = watched.filter(({ isUnfinished }) => isUnfinished);
      if (unfinished.length === 0) return;
      stop = host.onNextFrame((began) => {
        const timer = setTimeout(() => {
          const spare = workers.hasSpareCores ? began + FRAME_BUDGET_MS - performance.now() : 0;
          for (const search of unfinished) {
            const least = search.log && !workspace.isChanging.value ? LEAST_LOG_SLICE_MS : LEAST_SLICE_MS;
            search.work(Math.max(least, spare / unfinished.length));
          }
          book();
        });
        stop = () => clearTimeout(timer);
      });
    };
    book();
    return () => stop();
  }
}
