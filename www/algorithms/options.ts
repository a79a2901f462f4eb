// The heuristics and the rules for ties, in words.
import type { Estimate, Ties } from "../engine/types.ts";

/** `meaning` says what h is, as a part of a sentence. */
export const ESTIMATES: Record<Estimate, { name: string; meaning: string }> = {
  manhattan: { name: "Manhattan", meaning: "the rows plus the columns to the nearest goal" },
  octile: { name: "Octile", meaning: "the cost to the nearest goal on bare floor, with diagonals" },
  straight: { name: "Straight line", meaning: "the straight line to the nearest goal, rounded down" },
  none: { name: "No heuristic", meaning: "always 0" },
  perfect: { name: "Perfect", meaning: "the true cost that is left" },
  patchy: {
    name: "Patchy",
    meaning: "the true cost left where row + 2 × column, from 0, is a multiple of 5, and else 0",
  },
  own: { name: "Each alone", meaning: "the sum of what each would need to get there alone" },
};

/** With diagonals a straight move costs 10, and the heuristics that count cells grow with it. */
export function meaningOf(estimate: Estimate, usual: Estimate): string {
  const scale = usual === "octile" && (estimate === "manhattan" || estimate === "straight");
  return (scale ? "10 × " : "") + ESTIMATES[estimate].meaning;
}

export const TIES: Record<Ties, { name: string; rule: string }> = {
  deepest: { name: "Deepest first", rule: "the larger g goes first, and then the oldest" },
  oldest: { name: "Oldest first", rule: "the oldest goes first" },
  newest: { name: "Newest first", rule: "the newest goes first" },
};
