// What the inspector says of a cell or a state.
import { groundAt, handleOf } from "../../engine/core.ts";
import type { Inspection, Puzzle } from "../../engine/types.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";

/** When something happens to a state: a step to go to, words, or both. */
interface Moment {
  name: string;
  step?: number;
  words?: string;
}

export interface Facts {
  status: string;
  /** Every move of the way to it. In a backward half they start at a goal. */
  keys: string;
  moments: Moment[];
}

/** Undefined for a cell that a walker can stand on. */
export function describeSolid(puzzle: Puzzle, cell: number): string | undefined {
  if (handleOf(puzzle).isOpen(cell) || puzzle.pieces.includes(cell)) return undefined;
  return `This is a ${groundAt(puzzle, cell)}. Nobody can stand here.`;
}

/** With `hidesFuture`, nothing after step `at` is told. */
export function factsOf(search: WatchedSearch, state: Inspection, at: number, hidesFuture: boolean): Facts {
  const { cells, cost, reachedAt, expandedAt } = state;
  const summary = search.summaries(Uint32Array.from(cells), at);
  const rounds = search.roundStarts();
  const roundOf = (step: number): number => Math.max(1, rounds.findLastIndex((first) => first <= step) + 1);
  const round = roundOf(at);

  const moment = (name: string, step: number | null): Moment => {
    if (step !== null && (step <= at || !hidesFuture))
      return {
        name,
        step,
        words: roundOf(step) > round ? `in a later round, number ${roundOf(step)}` : undefined,
      };
    if (hidesFuture || !search.progress.value.isDone) return { name, words: "not so far" };
    // The core does not look back into earlier rounds.
    return { name, words: round > 1 ? "not in this round or a later one" : "never" };
  };

  const isExplored = expandedAt !== null && expandedAt <= at;
  const waitsAgain = !isExplored && cost !== null && !!summary?.isReopened[0];
  let status = waitsAgain ? "explored, and waiting again" : isExplored ? "explored" : "waiting";
  if (cost === null) status = summary?.isScanned[0] ? "scanned by a ray, but not reached" : "not reached";
  return {
    status: rounds.length > 0 ? `${status} in round ${round}` : status,
    keys: search.keysTo(cells, at),
    moments: [moment("Reached", reachedAt), moment(waitsAgain ? "Explored again" : "Explored", expandedAt)],
  };
}

/** The counters of a step, by name. A state that is taken again is explored only once. */
export function countersOf(search: WatchedSearch, wanted: number): Record<string, number> {
  const step = search.clampStep(wanted);
  const { reached = 0, waiting = 0, largest = 0, repeats = 0, round, jump } = search.report(step) ?? {};
  if (search.log?.own) return { Lines: step, States: reached, "Taken again": repeats };
  // A log's line need be no state.
  const taken: Record<string, number> = search.log ? { Lines: step } : { Explored: step - repeats };
  return {
    ...(round ? { Round: round.number } : { ...taken, Reached: reached }),
    Waiting: waiting,
    "Most waiting": largest,
    ...(jump && { Scanned: jump.scannedSoFar }),
    ...(repeats > 0 && { "Taken again": repeats }),
  };
}
