// What the solver knows of the maze on show. While the answer is hidden it is not even asked.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { algorithmInfo, handleOf, isSmall } from "../../engine/core.ts";
import type { Output } from "../../engine/jobs.ts";
import type { Answer, Puzzle, Strategy } from "../../engine/types.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import { type JobResult, jobResult } from "../base/job-result.ts";
import type { MazeFloor } from "../maze/floor.ts";
import type { Choices } from "./choices.ts";

export class Results {
  /** A best route for each pick. Null while it is hidden, or being solved. */
  readonly answers: JobResult<Output<"solve">>;
  /** Each algorithm's cost and work for each pick, as far as they are known. */
  readonly table: JobResult<Output<"table">[]>;
  /** Solves the listed cases that `costs` lacks. Its value counts them. */
  readonly listing: JobResult<number>;
  private readonly listed = signal<[number, number]>([0, 0]);
  private readonly costs = new WeakMap<Puzzle, number>();

  /** What the table is of: every algorithm as it comes, and then the chosen ones. One that goes in rounds is too slow to run unasked. */
  readonly tabled: ReadonlySignal<Strategy[]> = computed(() => {
    const { workspace, choices } = this.parts;
    const { picks } = workspace.info.value;
    const algorithms = choices.algorithms.value;
    const chosen = choices
      .strategies(0)
      .filter((strategy): strategy is Strategy => strategy.algorithm !== "log");
    const all = [
      ...algorithms
        .filter((algorithm) => algorithmInfo(algorithm).order !== "rounds")
        .map((algorithm) => choices.strategyOf(algorithm)),
      ...chosen,
    ].flatMap((strategy) =>
      Array.from({ length: Math.max(1, picks.length) }, (_, pick) => ({ ...strategy, pick })),
    );
    return [...new Map(all.map((strategy) => [JSON.stringify(strategy), strategy])).values()];
  });
  /** The least cost, and null where there is no route. */
  readonly best: ReadonlySignal<number | null | undefined> = computed(() => this.answers.value?.cost);

  constructor(private readonly parts: MazeFloor & { choices: Choices }) {
    const { workspace, choices } = parts;
    this.answers = jobResult(parts, "solve", () => {
      if (choices.hidesAnswer.value) return null;
      const puzzle = workspace.puzzle.value;
      const isLong = handleOf(puzzle).effort() === "long";
      return { input: [puzzle], isQuick: isSmall(puzzle), isUrgent: true, isLong };
    });
    this.table = jobResult(
      parts,
      "table",
      () => (choices.hidesAnswer.value ? null : { input: [workspace.puzzle.value, this.tabled.value] }),
      (row, before: Output<"table">[] | null) => [...(before ?? []), row],
    );
    this.listing = jobResult(
      parts,
      "costs",
      () => {
        const unsolved = workspace.cases.value
          .slice(...this.listed.value)
          .filter((each) => !this.costs.has(each));
        return unsolved.length > 0 && !choices.hidesAnswer.value ? { input: [unsolved] } : null;
      },
      ({ first, costs }, _: number | null, [cases]) => {
        for (const [offset, cost] of costs.entries()) this.costs.set(cases[first + offset], cost);
        return first + costs.length;
      },
    );
  }

  /** The cases from `first` up to `end` are the ones whose costs are wanted. */
  list(first: number, end: number): void {
    this.listed.value = [first, end];
  }

  /** A listed case's best cost once it is known, with -1 for no route. */
  costOf(puzzle: Puzzle): number | undefined {
    void this.listing.value;
    return this.parts.choices.hidesAnswer.value ? undefined : this.costs.get(puzzle);
  }

  bestFor(pick: number): Answer | undefined {
    return this.answers.value?.byPick[pick];
  }

  /** How much worse than the best for its pick a search's route is. */
  surplus(search: WatchedSearch): number {
    const found = search.progress.value.cost;
    const least = this.bestFor(search.strategy.pick)?.cost;
    // A program may take a diagonal to cost a little less than we do.
    return found === null || typeof least !== "number" ? 0 : Math.max(0, found - least);
  }
}
