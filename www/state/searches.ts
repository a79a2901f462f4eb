// The true optimum, and the searches on show.
import { computed } from "@preact/signals";
import { isHuge, isSmall } from "../engine/core.ts";
import { Lane } from "../engine/lane.ts";
import type { Algorithm, Penguin, Solution } from "../engine/types.ts";
import { derived } from "./derived.ts";
import { ALGORITHMS, algorithm, chosenPick, mode, rival } from "./settings.ts";
import { cases, kind, puzzle } from "./workspace.ts";

/** A best route for Gurin and one for Malon, or the Wall Maze's one. Null while it is being solved. */
export const answers = derived(
  "solve",
  () => ({ input: [puzzle.value], isQuick: isSmall(puzzle.value), isLong: isHuge(puzzle.value) }),
  (solutions: Solution[]) => solutions,
);

export const best = computed(() =>
  answers.value?.reduce((first, second) => ((second.cost ?? 0) < (first.cost ?? 0) ? second : first)),
);

let latestBetter: Penguin = "gurin";

export const pick = computed<Penguin>(() => {
  if (kind.value === "wall-maze") return "gurin";
  if (best.value) latestBetter = best.value.controlled ?? "gurin";
  return chosenPick.value ?? latestBetter;
});

export const otherThan = (penguin: Penguin): Penguin => (penguin === "gurin" ? "malon" : "gurin");
export const bestFor = (penguin: Penguin): Solution | undefined =>
  answers.value?.[penguin === "gurin" ? 0 : 1];

let running: Lane[] = [];

/** One search while watching, two in a comparison, and none while playing. An edit cancels them. */
export const lanes = computed<Lane[]>(() => {
  const wanted: [Algorithm, Penguin][] = mode.value === "play" ? [] : [[algorithm.value, pick.value]];
  if (mode.value === "compare") {
    wanted.push(
      rival.value === "other-pick" ? [algorithm.value, otherThan(pick.value)] : [rival.value, pick.value],
    );
  }
  const fits = (lane: Lane, side: number): boolean =>
    lane.puzzle === puzzle.value && lane.algorithm === wanted[side]?.[0] && lane.pick === wanted[side][1];
  // Cancelling comes first, so that the new searches can take over the memory.
  for (const [side, lane] of running.entries()) if (!fits(lane, side)) lane.cancel();
  running = wanted.map(([name, penguin], side) =>
    running[side]?.watch ? running[side] : new Lane(puzzle.value, name, penguin),
  );
  return running;
});

export interface TableRow {
  algorithm: Algorithm;
  cost: number | null;
  expanded: number;
}

export const table = derived(
  "table",
  () => ({ input: [puzzle.value, ALGORITHMS[kind.value], pick.value] }),
  (row, before: TableRow[] | null) => [...(before ?? []), row],
);

/** The best cost of each case so far, with -1 for no route. */
export const caseCosts = derived(
  "costs",
  () => ({ input: [cases.value] }),
  ({ costs }, before: number[] | null) => (before ?? []).concat([...costs]),
);
