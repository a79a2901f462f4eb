// A search's steps as rows of a table, on the page, on paper and as CSV.
import { isSmall, placeOf, tableHeader } from "../../engine/core.ts";
import { type Logged, OFF_BOARD, type Puzzle } from "../../engine/types.ts";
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

/** What follows the cells in the table of a log under its own rules. */
export function ownColumns({ log }: WatchedSearch): string[] {
  const names =
    log?.own?.names.map((name, at, all) => name || (all.length > 1 ? `Extra ${at + 1}` : "Extra")) ?? [];
  return log?.own?.hasCosts ? [...names, "g"] : names;
}

/** The last further column takes whatever more a line has. */
function ownValues(
  { log }: WatchedSearch,
  { further, cost }: Logged,
  spell: (cost: number) => string,
): string[] {
  const values =
    log?.own?.names.map((_, at, { length }) =>
      further.slice(at, at + 1 < length ? at + 1 : undefined).join(" "),
    ) ?? [];
  return cost === undefined ? values : [...values, spell(cost)];
}

function ownTable(search: WatchedSearch, first: number, last: number): string {
  const place = (cell: number): unknown => (cell === OFF_BOARD ? "," : placeOf(search.puzzle, cell));
  const row = (logged: Logged): string =>
    `${[logged.step, ...logged.cells.map(place), ...ownValues(search, logged, String)]}\n`;
  return search.lines(first, last).map(row).join("");
}

export function stepRows(viewer: AppViewer, search: WatchedSearch, first: number, last: number): StepRow[] {
  const isAsked = viewer.predicting.isOn.value && search === viewer.searches.watched.value[0];
  const name = (cells: number[]): string => shortName(viewer, search, cells);
  if (search.log?.own)
    return search
      .lines(first, last)
      .map((logged) => [
        logged.step,
        logged.cells.includes(OFF_BOARD) ? "off the board" : name(logged.cells),
        ...ownValues(search, logged, figure),
      ]);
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
  const header = tableHeader(search.puzzle.kind);
  const isOwn = !!search.log?.own;
  const parts = [`${isOwn ? [header.replace(/,g,.*/, ""), ...ownColumns(search)] : header}\n`];
  for (let first = 1; first <= last; first += STEPS_A_SLICE) {
    if (first > 1) await task.wait(new Promise((done) => setTimeout(done)));
    const end = Math.min(last, first + STEPS_A_SLICE - 1);
    const part = isOwn ? ownTable(search, first, end) : search.table(first, end);
    if (!part) throw new Error("The search changed while its table was being written.");
    parts.push(part);
    task.progress.value = first / last;
  }
  return parts.join("");
}
