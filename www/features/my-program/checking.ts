// "Check my program": a program's output against the open file.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { decode, edited, handleOf, isProgramOutput, walk } from "../../engine/core.ts";
import type { Reading } from "../../engine/reading.ts";
import type { Puzzle, Report, Wrong } from "../../engine/types.ts";
import type { Scene } from "../../puzzles/view.ts";
import { kindOf, mapTraces, newFile, type ProgramOutput } from "../../viewer/maze/maze-file.ts";
import { sourceOf } from "../../viewer/maze/texts.ts";
import type { Floors } from "../../viewer/viewer.ts";

/** How many of each style. A puzzle with none of them has its first. */
const TRICKY: Record<string, number> = { tricky: 90, long: 10 };

/** Answers among debug lines or behind labels, and no file of puzzles that reads without a doubt. */
function isUntidyOutput(reading: Reading): boolean {
  if (!("fault" in reading) && reading.warnings.length === 0) return false;
  const lines = reading.text?.match(/\S.*/g)?.slice(0, 200) ?? [];
  const answers = lines.filter((line) =>
    isProgramOutput(new TextEncoder().encode(line.replace(/.*:(?=.*\S)/, ""))),
  );
  return answers.length > 0 && answers.length * 2 >= lines.length;
}

export class Checking {
  private readonly judged = signal<{ output: ProgramOutput; report: Report } | null>(null);

  /** With the cases as they were checked. One that differs now has been edited since. */
  readonly output: ReadonlySignal<ProgramOutput | undefined> = computed(
    () => this.parts.workspace.file.value.output,
  );
  readonly report: ReadonlySignal<Report | undefined> = computed(() => {
    const { output, report } = this.judged.value ?? {};
    const isCurrent = output?.cases === this.output.value?.cases && output?.text === this.output.value?.text;
    return isCurrent && !this.parts.choices.hidesAnswer.value ? report : undefined;
  });
  /** The wrong answer to the case on show. */
  readonly failure: ReadonlySignal<Wrong | undefined> = computed(() => {
    const { index } = this.parts.workspace.file.value;
    if (this.isOutdated(index)) return undefined;
    return this.report.value?.wrong.find((wrong) => wrong.case === index + 1);
  });
  readonly isTricky: ReadonlySignal<boolean> = computed(() => {
    const { name, cases } = this.parts.workspace.file.value;
    return name === this.trickyName() && cases.length > 1;
  });

  constructor(private readonly parts: Floors) {
    const { layout, choices, scenes, opening } = parts;
    scenes.additions.fill(() => () => this.printedRoute());
    opening.fileHandler.fill(() =>
      layout.panel.value === "check" && !choices.hidesAnswer.value ? this.take.bind(this) : undefined,
    );
  }

  isOutdated(index: number): boolean {
    return this.output.value?.cases[index] !== this.parts.workspace.cases.value[index];
  }

  /** Where the program's own route or log is known, that is shown, and else the right answer. */
  showFailure(index: number): void {
    const { workspace, choices, playback } = this.parts;
    batch(() => {
      workspace.selectCase(index);
      choices.apply({ algorithm: "log" });
    });
    if (workspace.file.value.traces?.[index]) playback.seek(0);
    else if (workspace.info.value.answersWithRoute) playback.jumpToEnd();
    else playback.skipToRoute();
  }

  async check(text: string): Promise<void> {
    const { workspace, tasks, choices } = this.parts;
    const { id, cases, traces } = workspace.file.value;
    tasks.find("check")?.stop();
    const output = text === "" ? undefined : { text, cases };
    // What was there before the first output is of the same run, most likely.
    const earlier = this.output.value && mapTraces(traces, () => ({ isBeforeOutput: true }));
    workspace.amend(id, { output, traces: earlier ?? traces });
    if (!output) return;
    await this.judge(output);
    const report = this.report.value;
    const first = report?.wrong.find(({ answer }) => answer === null)?.case ?? report?.simplest;
    const isStillOnShow = this.output.value === output && workspace.cases.value === cases;
    if (isStillOnShow && typeof first === "number" && choices.activity.value !== "play")
      this.showFailure(first - 1);
  }

  /** Checks the output on show where that is still to do: after a reload, another file or Stop. */
  async resume(): Promise<void> {
    const output = this.output.value;
    if (output && !this.report.value && !this.parts.tasks.find("check")) await this.judge(output);
  }

  /** Without the cases that have outgrown the judge's format. One of them turns a whole file into another. */
  fitCases(): Puzzle[] {
    const { view, file, cases } = this.parts.workspace;
    if (!view.value.judgeLimits || sourceOf(file.value)) return cases.value;
    return cases.value.filter((each) => handleOf(each).format() === "judge");
  }

  /** Those made before are opened again, with the output that was pasted for them. */
  openTricky(): Promise<void> {
    const { workspace, tasks, autosave, myMazes } = this.parts;
    const { kind, styles, hasDiagonals } = workspace.info.value;
    const title = this.trickyName();
    const known = styles.filter(({ name }) => name in TRICKY);
    return tasks.run("open", "Making tricky cases", async (task) => {
      // One that is open may not be saved yet.
      const open = workspace.files.value.find(
        (file) => file.name === title && kindOf(file) === kind && file.cases.length > 1,
      );
      if (open) return workspace.open(open);
      const saved = autosave.saves ? await task.wait(autosave.saves.list()) : [];
      const made = saved.find((entry) => entry.name === title && entry.kind === kind && entry.count > 1);
      if (made) return myMazes.show(task, made);
      const cases = [];
      for (const { name, size } of known.length > 0 ? known : [styles[0]]) {
        const [rows, columns] = size;
        const count = TRICKY[name] ?? 100;
        cases.push(...(await task.job("generate", [{ kind, style: name, seed: "1", count, rows, columns }])));
      }
      const fitted = cases.map((each) => (hasDiagonals ? edited(each, { diagonals: true }) : each));
      workspace.open(newFile(title, fitted));
    });
  }

  private trickyName(): string {
    return `Tricky cases${this.parts.workspace.info.value.hasDiagonals ? " with diagonals" : ""}`;
  }

  private judge(output: ProgramOutput): Promise<void> {
    return this.parts.tasks.run("check", "Checking", async (task) => {
      const hasOwnForm = sourceOf(this.parts.workspace.file.value) !== undefined;
      const report = await task.job("check", [output.cases, output.text, hasOwnForm], { delayMs: 200 });
      this.judged.value = { output, report };
    });
  }

  private take(bytes: Uint8Array, reading: Reading): boolean {
    const isOutput = isProgramOutput(bytes) || isUntidyOutput(reading);
    if (isOutput) void this.check(decode(bytes));
    return isOutput;
  }

  /** The route that the program printed, as far as the rules allow it. */
  private printedRoute(): Partial<Scene> | undefined {
    const { info, puzzle } = this.parts.workspace;
    const answer = this.failure.value?.answer;
    if (typeof answer !== "string" || /^[-+]?\d/.test(answer) || !info.value.answersWithRoute)
      return undefined;
    const tried = walk(puzzle.value, 0, answer);
    return { beside: { walk: tried, isWrong: true, failsWith: answer[tried.keys.length] } };
  }
}

export type WithChecking = { checking: Checking };
