// "Check my program": a program's output against the open file.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { checkLength, decode } from "../engine/core.ts";
import type { Puzzle, Report, Wrong } from "../engine/types.ts";
import { newFile } from "./maze-file.ts";
import type { Viewer } from "./viewer.ts";

const TRICKY = { style: "tricky", seed: "1", count: 100 };

interface Sheet {
  output: string;
  /** The cases as they were checked. One that differs now has been edited since. */
  checked?: { cases: Puzzle[]; report: Report };
}

export class Checking {
  /** By file, so that an output is never held against another file's cases. */
  private readonly sheets = signal<Record<string, Sheet>>({});

  readonly sheet: ReadonlySignal<Sheet> = computed(
    () => this.sheets.value[this.viewer.workspace.file.value.id] ?? { output: "" },
  );
  /** The wrong answer to the case on show. */
  readonly failure: ReadonlySignal<Wrong | undefined> = computed(() => {
    const { index } = this.viewer.workspace.file.value;
    if (this.isOutdated(index)) return undefined;
    return this.sheet.value.checked?.report.wrong.find((wrong) => wrong.index === index);
  });
  readonly isTricky: ReadonlySignal<boolean> = computed(() =>
    this.viewer.workspace.file.value.id.startsWith("example-tricky-"),
  );

  constructor(private readonly viewer: Viewer) {}

  isOutdated(index: number): boolean {
    return this.sheet.value.checked?.cases[index] !== this.viewer.workspace.cases.value[index];
  }

  showFailure(index: number): void {
    const { workspace, choices, playback, info } = this.viewer;
    batch(() => {
      workspace.selectCase(index);
      choices.apply({});
    });
    if (info.value.answersWithRoute) playback.jumpToEnd();
    else playback.skipToRoute();
  }

  async check(output: string): Promise<void> {
    const { workspace, tasks, choices } = this.viewer;
    const { id, cases } = workspace.file.value;
    this.fill(id, { output });
    if (output === "") return tasks.find("check")?.stop();
    await tasks.run("check", "Checking", async (task) => {
      const report = await task.job("check", [cases, output], { delayMs: 200 });
      this.fill(id, { output, checked: { cases, report } });
      if (report.simplest !== null && workspace.cases.value === cases && choices.mode.value !== "play")
        this.showFailure(report.simplest);
    });
  }

  /** Takes a file as output, even where it does not look like answers. */
  checkFile(name: string, blob: Blob): Promise<void> {
    return this.viewer.tasks.run("open", `Reading ${name}`, async (task) => {
      checkLength(blob.size);
      void this.check(decode(new Uint8Array(await task.wait(blob.arrayBuffer()))));
    });
  }

  openTricky(): Promise<void> {
    const { workspace, tasks, info } = this.viewer;
    const { kind, styles } = info.value;
    const [rows, columns] = (styles.find(({ name }) => name === TRICKY.style) ?? styles[0]).size;
    return tasks.run("open", "Making tricky cases", async (task) => {
      const cases = await task.job("generate", [{ ...TRICKY, kind, rows, columns }]);
      workspace.open(newFile("Tricky cases", cases, { id: `example-tricky-${kind}` }));
    });
  }

  private fill(id: string, sheet: Sheet): void {
    this.sheets.value = { ...Object.fromEntries(Object.entries(this.sheets.value).slice(-8)), [id]: sheet };
  }
}
