// What each side's heuristic is on this maze, with the cell or the move that proves a "no".

import { signal } from "@preact/signals";
import { algorithmInfo, isSmall } from "../../engine/core.ts";
import type { Output } from "../../engine/jobs.ts";
import type { Strategy } from "../../engine/types.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import type { Scene } from "../../puzzles/view.ts";
import { type JobResult, jobResult } from "../../viewer/base/job-result.ts";
import type { Floors } from "../../viewer/viewer.ts";
import { decimal } from "../../words.ts";

export type Verdict = Output<"judgeEstimate">;

type Parts = Pick<Floors, "workers" | "workspace" | "searches" | "scenes">;

export class Estimates {
  /** By side.  */
  readonly verdicts: JobResult<Verdict>[];
  /** The counterexample marked on the board. It belongs to one verdict, so it goes when the maze or the strategy changes. */
  readonly shownProof = signal<Verdict[keyof Verdict]>(null);

  constructor(private readonly parts: Parts) {
    const { searches, scenes } = parts;
    this.verdicts = [0, 1].map((side) =>
      jobResult(parts, "judgeEstimate", () => {
        const { puzzle, strategy } = searches.watched.value[side] ?? {};
        if (!puzzle || !algorithmInfo(strategy.algorithm).usesEstimate) return null;
        return { input: [puzzle, strategy as Strategy], isQuick: isSmall(puzzle), isLong: true };
      }),
    );
    scenes.additions.fill(() => (this.shownProof.value ? (scene) => this.marksOn(scene) : undefined));
  }

  /** What a verdict's figures are: they have the weight applied. */
  termOf(side: number): string {
    const weight = this.parts.searches.watched.value[side]?.strategy.weight ?? 1;
    return weight === 1 ? "h" : `${weight}×h`;
  }

  /** Null takes it off the board. */
  showProof(proof: Verdict[keyof Verdict]): void {
    this.shownProof.value = proof;
  }

  private marksOn({ search }: Scene): Partial<Scene> | undefined {
    const side = this.parts.searches.watched.value.indexOf(search as WatchedSearch);
    const { tooHigh, inconsistent } = this.verdicts[side]?.value ?? {};
    const says = (estimate: number): string => `${this.termOf(side)} = ${decimal(estimate)}`;
    if (tooHigh && tooHigh === this.shownProof.value)
      return {
        proof: [{ cells: tooHigh.cells, label: `${says(tooHigh.estimate)} > ${decimal(tooHigh.cost)}` }],
      };
    if (!inconsistent || inconsistent !== this.shownProof.value) return undefined;
    const before = { cells: inconsistent.from, label: says(inconsistent.fromEstimate) };
    return { proof: [before, { cells: inconsistent.to, label: says(inconsistent.toEstimate) }] };
  }
}

export type WithEstimates = { estimates: Estimates };
