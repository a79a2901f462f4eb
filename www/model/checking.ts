// "Check my program": a program's output against the open file.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { checkLength, decode } from "../engine/core.ts";
import type { Report, Wrong } from "../engine/types.ts";
import { newFile } from "./maze-file.ts";
import type { ProgramOutput } from "./save-format.ts";
import type { Viewer } from "./viewer.ts";

const TRICKY = { style: "tricky", seed: "1", count: 100 };

interface Sheet {
  /** With the cases as they were checked. One that differs now has been edited since. */
  output?: ProgramOutput;
  report?: Report;
}

export class Checking {
  /** By file, so that an output is never held against another file's cases. */
  private readonly sheets = signal<Record<string, Sheet>>({});
  private readonly trickyId = signal("");

  readonly sheet: ReadonlySignal<Sheet> = computed(
    () => this.sheets.value[this.viewer.workspace.file.value.id] ?? {},
  );
  /** The wrong answer to the case on show. */
  readonly failure: ReadonlySignal<Wrong | undefined> = computed(() => {
    const { index } = this.viewer.workspace.file.value;
    if (this.isOutdated(index)) return undefined;
    return this.sheet.value.report?.wrong.find((wrong) => wrong.index === index);
  });
  readonly isTricky: ReadonlySignal<boolean> = computed(
    () => this.viewer.workspace.file.value.id === this.trickyId.value,
  );

  constructor(private readonly viewer: Viewer) {}

  isOutdated(index: number): boolean {
    return this.sheet.value.output?.cases[index] !== this.viewer.workspace.cases.value[index];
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

  outputOf(id: string): ProgramOutput | undefined {
    return this.sheets.value[id]?.output;
  }

  /** Takes up the output that was saved with a file. */
  recall(id: string, output: ProgramOutput | undefined): void {
    if (output && output !== this.outputOf(id)) this.fill(id, { output });
  }

  async check(text: string): Promise<void> {
    const { workspace, tasks, choices } = this.viewer;
    const { id, cases } = workspace.file.value;
    tasks.find("check")?.stop();
    if (text === "") return this.fill(id, {});
    const output = { text, cases };
    this.fill(id, { output });
    await this.judge(id, output);
    const { report } = this.sheet.value;
    if (
      this.sheet.value.output === output &&
      typeof report?.simplest === "number" &&
      workspace.cases.value === cases &&
      choices.mode.value !== "play"
    )
      this.showFailure(report.simplest);
  }

  /** Checks the output on show where that is still to do: after a reload, or after Stop. */
  async resume(): Promise<void> {
    const { output, report } = this.sheet.value;
    if (output && !report && !this.viewer.tasks.find("check"))
      await this.judge(this.viewer.workspace.file.value.id, output);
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
      const file = newFile("Tricky cases", cases);
      this.trickyId.value = file.id;
      workspace.open(file);
    });
  }

  private judge(id: string, output: ProgramOutput): Promise<void> {
    return this.viewer.tasks.run("check", "Checking", async (task) => {
      this.fill(id, {
        output,
        report: await task.job("check", [output.cases, output.text], { delayMs: 200 }),
      });
    });
  }

  private fill(id: string, sheet: Sheet): void {
    const inUse = Object.entries(this.sheets.value).filter(([other]) => this.viewer.workspace.holds(other));
    this.sheets.value = { ...Object.fromEntries(inUse), [id]: sheet };
  }
}
