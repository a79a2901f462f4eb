// What a worksheet says of a search: all that is needed to go on from its first step, and the key's rows.
import { algorithmView } from "../../algorithms/index.ts";
import type { Inspection } from "../../engine/types.ts";
import { WatchedSearch } from "../../engine/watched-search.ts";
import { byPosition } from "../../puzzles/offered.ts";
import type { Assignment } from "../../viewer/maze/assignment.ts";
import { decimal, figure } from "../../words.ts";
import { shortName } from "../steps/rows.ts";
import type { AppViewer } from "../viewer.ts";

/** Of more states than this, only those that the steps to come can meet are listed. */
const MOST_LISTED = 36;

/** Runs the assignment's own search, so that nothing on paper depends on what the page shows. */
export function withSearch(assignment: Assignment, use: (search?: WatchedSearch, at?: number) => void): void {
  const { puzzle, strategy, first, steps } = assignment;
  const search = strategy && new WatchedSearch(puzzle, strategy);
  const known = (): number => search?.progress.peek().steps ?? 0;
  try {
    while (search?.isUnfinished && known() <= first + steps) search.work(20);
    use(search, Math.max(0, Math.min(first, known() - 1)));
  } finally {
    search?.free();
  }
}

/** What is explored and what waits after `step`, each as a heading and its states. They go by position, since their order is the question. */
export function statesAt(viewer: AppViewer, search: WatchedSearch, step: number, steps: number): string[][] {
  const { waiting = 0, round } = search.report(step) ?? {};
  const reports = (from: number, length: number) =>
    Array.from({ length }, (_, at) => search.report(from + at));
  const met = [
    ...reports(step + 1, steps).flatMap((report) => [report?.taken, ...(report?.attempts ?? [])]),
    ...reports(1, step <= MOST_LISTED ? step : 0).map((report) => report?.taken),
    ...(search.frontier(step, waiting <= MOST_LISTED ? waiting : steps, Infinity) ?? []),
  ].flatMap((state) => (state && search.inspect(state.cells, step)) ?? []);
  const known = [...new Map(met.map((state) => [state.cells.join(), state])).values()].sort(byPosition);
  const { usesEstimate } = algorithmView(viewer.view.value, search.strategy);
  const named = ({ cells, cost, isFromGoal }: Inspection): string =>
    `${shortName(viewer, search, cells)} g ${decimal(cost ?? 0)}${isFromGoal ? " from the goal" : ""}`;
  const isExplored = ({ cells, cost }: Inspection): boolean => cost !== null && !search.standing(cells, step);
  const waits = known.flatMap((state) => {
    const since = search.standing(state.cells, step)?.pushedAt;
    const estimate = usesEstimate ? ` h ${decimal(state.estimate ?? 0)}` : "";
    return since === undefined ? [] : `${named(state)}${estimate}, step ${since} ${state.key ?? ""}`.trim();
  });
  const list = (states: string[]): string =>
    states.map((each) => each.replaceAll(" ", "\u00a0")).join("; ") || "nothing";
  const partly = (isPart: boolean): string => (isPart ? ", as far as they matter here" : "");
  const when = `after step ${figure(step)}${round ? `, in the round with bound ${decimal(round.bound)}` : ""}`;
  const how = "with the step and move that pushed each";
  return [
    [`Explored ${when}${partly(step > MOST_LISTED)}`, list(known.filter(isExplored).map(named))],
    [`Waiting (${figure(waiting)}), ${how}${partly(waits.length < waiting)}`, list(waits)],
  ];
}
