// The frontier as a line on the search chart, and how far it has swept at each step.
import { priorityOf, type Weights } from "../../algorithms/view.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";

/** A search this short is followed step by step, so its steps come evenly. */
const FEW_STEPS = 60;
const SAMPLES = 120;
/** The rest of the time goes by steps, so that a line that stands still does not stop the clock. */
const LINE_SHARE = 0.85;

export class Sweep {
  private readonly steps: number;
  /** The steps after which the line stood further on than ever, with where it stood. */
  private readonly advances: { step: number; reach: number }[] = [];

  constructor(
    private readonly search: WatchedSearch,
    line: Weights | undefined,
  ) {
    this.steps = search.progress.value.steps;
    // Where the estimate outweighs the cost, the line moves both ways and so cannot set the pace.
    const weights = this.steps > FEW_STEPS && line && line.estimate <= 1 ? line : undefined;
    if (!weights) return;
    // The line moves most in the first steps, so the samples crowd there.
    for (let sample = 0; sample < SAMPLES; sample++) {
      const step = Math.floor(this.steps * (sample / SAMPLES) ** 3);
      // A flat line moves down, and back up at each dead end: only its lowest counts.
      const state = weights.cost ? search.report(step + 1)?.taken : search.leader(step + 1);
      const reach = state ? priorityOf(weights, state) * (weights.cost ? 1 : -1) : -Infinity;
      if (reach > (this.advances.at(-1)?.reach ?? -Infinity)) this.advances.push({ step, reach });
    }
    const first = this.advances[0];
    const last = this.advances.at(-1);
    if (!last) return;
    const usualGap = (last.reach - first.reach) / (this.advances.length - 1) || 1;
    this.advances.push({ step: this.steps, reach: last.reach + usualGap });
  }

  /** From 0 to 1, over the steps that are known. It rises with every step. */
  shareAt(step: number): number {
    const { advances, steps } = this;
    if (step >= steps) return 1;
    const index = advances.findIndex((advance) => advance.step > step);
    if (index < 1) return step / steps;
    const [first, from, to, last] = [0, index - 1, index, advances.length - 1].map((at) => advances[at]);
    const reach = from.reach + ((to.reach - from.reach) * (step - from.step)) / (to.step - from.step);
    return (
      (LINE_SHARE * (reach - first.reach)) / (last.reach - first.reach) + ((1 - LINE_SHARE) * step) / steps
    );
  }

  /** A guess at how much of the whole search is known, from the best cost and the steps that are likely. */
  knownShare(best: number | null | undefined, likelySteps: number): number {
    if (this.search.progress.value.isDone) return 1;
    const bySteps = Math.min(1, this.steps / likelySteps);
    const first = this.advances[0];
    const last = this.advances.at(-1);
    if (!last || best === null) return bySteps;
    const end = first.reach < 0 ? 0 : (best ?? 2 * last.reach);
    const byLine = Math.min(1, (last.reach - first.reach) / Math.max(1, end - first.reach));
    return LINE_SHARE * byLine + (1 - LINE_SHARE) * bySteps;
  }
}
