// A search's steps as rows of a table, on the page, on paper and as CSV.
import { isSmall, tableHeader } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import type { Task } from "../../viewer/base/tasks.ts";
import { decimal, figure } from "../../words.ts";
import type { AppViewer } from "../viewer.ts";

/** Of the states that wait after a step. */
const MOST_NAMED = 3;
/** Written between two looks at whether the user has stopped it. */
const STEPS_A_SLICE = 10_000;

export const STEP_COLUMNS = ["Step", "Taken", "g", "h", "f", "Then waiting"];

/** A step, and what stands in the other columns. */
export type StepRow = [step: number, ...cells: string[]];

/** In Predict, the steps ahead are the question. */
export const lastToldStep = ({ playback, predicting }: AppViewer, search: WatchedSearch): number =>
  search.clampStep(predicting.isOn.value ? playback.step.value : Infinity);

/** A state as its cells alone. */
export const shortName = ({ view }: AppViewer, { puzzle }: { puzzle: Puzzle }, cells: number[]): string =>
  cells.map((cell) => view.value.nameCell(puzzle, cell)).join("\u00a0");

export function stepRows(viewer: AppViewer, search: WatchedSearch, first: number, last: number): StepRow[] {
  const isAsked = viewer.predicting.isOn.value && search === viewer.searches.watched.value[0];
  const name = (cells: number[]): string => shortName(viewer, search, cells);
  return search.rows(first, last).map(({ step, cells, g, h, f, waiting }) => {
    // Their order would tell what Predict asks.
    const isNamed = isSmall(search.puzzle) && cells?.length === 1 && !isAsked;
    const head = (isNamed && search.frontier(step, MOST_NAMED, Infinity)) || [];
    const more = waiting - head.length;

    const named = head.map((state) => name(state.cells)).join(" ");
    const rest = head.length === 0 ? figure(more) : `${named}${more > 0 ? ` +${figure(more)}` : ""}`;
    return [
      step,
      cells ? name(cells) : "no state",
      ...[g, h, f].map((cost) => (cost === null ? "∞" : decimal(cost))),
      rest,
    ];
  });
}

export async function stepsAsCsv(viewer: AppViewer, search: WatchedSearch, task: Task): Promise<string> {
  const last = lastToldStep(viewer, search);
  const parts = [`${tableHeader(search.puzzle.kind)}\n`];
  for (let first = 1; first <= last; first += STEPS_A_SLICE) {
    if (first > 1) await task.wait(new Promise((done) => setTimeout(done)));
    const part = search.table(first, Math.min(last, first + STEPS_A_SLICE - 1));
    if (!part) throw new Error("The search changed while its table was being written.");
    parts.push(part);
    task.progress.value = first / last;
  }
  return parts.join("");
}
