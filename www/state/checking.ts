// "Check my program": a program's output against the open file.
import { batch, computed, signal } from "@preact/signals";
import { inBackground, later } from "../engine/background.ts";
import type { Puzzle, Report, Wrong } from "../engine/types.ts";
import { complain, whileBusy } from "./messages.ts";
import { jumpToEnd, skipToRoute } from "./playback.ts";
import { chooseAlgorithm, chosenPick, mode, USUAL } from "./settings.ts";
import { cases, file, kind, newFile, open, puzzle, selectCase } from "./workspace.ts";

const TRICKY_SEED = "1";
const TRICKY_COUNT = 100;

interface Sheet {
  output: string;
  /** The cases as they were checked. One that differs now has been edited since. */
  checked?: { cases: Puzzle[]; report: Report };
}

/** By file, so that an output is never held against another file's cases. */
const sheets = signal<Record<string, Sheet>>({});

export const sheet = computed<Sheet>(() => sheets.value[file.value.id] ?? { output: "" });
export const isOutdated = (index: number): boolean =>
  sheet.value.checked?.cases[index] !== cases.value[index];

/** The wrong answer to the case on show. */
export const failure = computed(() => {
  const { index } = file.value;
  return isOutdated(index)
    ? undefined
    : sheet.value.checked?.report.wrong.find((wrong) => wrong.index === index);
});

export function showFailure({ index }: Wrong): void {
  batch(() => {
    selectCase(index);
    chooseAlgorithm(USUAL[kind.value]);
    chosenPick.value = null;
    mode.value = "watch";
  });
  if (puzzle.value.kind === "binary-land") skipToRoute();
  else jumpToEnd();
}

/** Fewer open cells, or a shorter answer, are easier to follow by hand. */
function complexity(maze: Puzzle, wrong: Wrong): number {
  if (wrong.answer === null) return Infinity;
  if (maze.kind === "binary-land") return maze.cells.filter((cell) => cell !== "X".charCodeAt(0)).length;
  return maze.rows * maze.columns + wrong.answer.length;
}

let cancel: (() => void) | undefined;

export function check(output: string): void {
  const [id, checkedCases] = [file.value.id, cases.value];
  const fill = (next: Sheet): void => {
    sheets.value = { ...Object.fromEntries(Object.entries(sheets.value).slice(-8)), [id]: next };
  };
  cancel?.();
  fill({ output });
  if (output === "") return;
  cancel = inBackground("check", [checkedCases, output], {
    delayMs: 200,
    failed: complain,
    value(report) {
      fill({ output, checked: { cases: checkedCases, report } });
      const ranked = report.wrong.map((wrong) => ({
        wrong,
        rank: complexity(checkedCases[wrong.index], wrong),
      }));
      const [simplest] = ranked
        .filter(({ rank }) => rank < Infinity)
        .sort((first, second) => first.rank - second.rank);
      if (simplest && cases.value === checkedCases && mode.value !== "play") showFailure(simplest.wrong);
    },
  });
}

export const isTricky = computed(() => file.value.id === `example-tricky-${kind.value}`);

export function openTricky(): Promise<void> {
  const [rows, columns] = kind.value === "binary-land" ? [10, 15] : [6, 6];
  const recipe = { kind: kind.value, style: "tricky", seed: TRICKY_SEED, count: TRICKY_COUNT, rows, columns };
  return whileBusy("Making tricky cases", async () => {
    open(newFile("Tricky cases", await later("generate", [recipe]), { id: `example-tricky-${recipe.kind}` }));
  });
}
