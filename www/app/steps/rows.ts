// A search's steps as rows of a table, on the page, on paper and as CSV.
import { isSmall, tableHeader } from "../../engine/core.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import type { Task } from "../../viewer/base/tasks.ts";
import { figure } from "../../words.ts";
import type { AppViewer } from "../viewer.ts";

/** Of the states that wait after a step. */
const MOST_NAMED = 3;
/** Written between two looks at whether the user has stopped it. */
const STEPS_A_SLICE = 10_000;

export interface StepRow {
  step: number;
  state: string;
  /** g, h and f. */
  figures: string[];
  waiting: string;
  /** The user's first try in Predict. */
  pick?: { state: string; isRight: boolean };
}

/** In Predict, the steps ahead are the question. */
export const lastToldStep = ({ playback, predicting }: AppViewer, search: WatchedSearch): number =>
  search.clampStep(predicting.isOn.value ? playback.step.value : Infinity);

/** A state as its cells alone. */
export const shortName = ({ view }: AppViewer, { puzzle }: WatchedSearch, cells: number[]): string =>
  cells.map((cell) => view.value.nameCell(puzzle, cell)).join("\u00a0");

export function stepRows(viewer: AppViewer, search: WatchedSearch, first: number, last: number): StepRow[] {
  const { predicting, searches } = viewer;
  const name = (cells: number[]): string => shortName(viewer, search, cells);
  const answers = search === searches.watched.value[0] ? predicting.answers.value : {};
  return search.rows(first, last).map(({ step, cells, g, h, f, waiting }) => {
    // Their order would tell what Predict asks.
    const isNamed = isSmall(search.puzzle) && cells?.length === 1 && !predicting.isOn.value;
    const head = (isNamed && search.frontier(step, MOST_NAMED, Infinity)) || [];
    const more = waiting - head.length;
    const answer = answers[step - 1];
    return {
      step,
      state: cells ? name(cells) : "no state",
      figures: [g, h ?? "∞", f ?? "∞"].map(String),
      waiting:
        head.length === 0
          ? figure(more)
          : `${head.map((state) => name(state.cells)).join(" ")}${more > 0 ? ` +${figure(more)}` : ""}`,
      pick: answer && { state: name(answer.state), isRight: answer.isRight },
    };
  });
}

/** The steps that the user's picks were about. */
export function predictedSteps({ predicting }: AppViewer): [first: number, last: number] | undefined {
  const steps = Object.keys(predicting.answers.value).map((before) => Number(before) + 1);
  return steps.length > 0 ? [Math.min(...steps), Math.max(...steps)] : undefined;
}

export function pickedRows(viewer: AppViewer, search: WatchedSearch): StepRow[] {
  const [first, last] = predictedSteps(viewer) ?? [1, 0];
  return stepRows(viewer, search, first, Math.min(last, lastToldStep(viewer, search))).filter(
    ({ pick }) => pick,
  );
}

export const scoreLine = ({ predicting }: AppViewer): string =>
  `Score: ${predicting.score.value.right} of ${predicting.score.value.asked} at the first try.`;

/** With tabs, which a mail and a spreadsheet both keep. */
export function picksAsText(viewer: AppViewer, search: WatchedSearch): string {
  const rows = pickedRows(viewer, search);
  return [
    `${viewer.workspace.file.value.name}: ${viewer.narration.nameOf(search)}. A cell is ${viewer.view.value.cellOrder}.`,
    "step\ttaken\tg\th\tf\tmy pick\tright",
    ...rows.map(({ step, state, figures, pick }) =>
      [step, state, ...figures, pick?.state, pick?.isRight ? "yes" : "no"].join("\t"),
    ),
    scoreLine(viewer),
  ].join("\n");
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
