// How to read a grid. The user says what its symbols mean and where its ends are, and sees the maze that this makes.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Reading, read, type Source } from "../../engine/reading.ts";
import type { LegendData, Meaning } from "../../engine/types.ts";
import { fileFrom } from "../maze/maze-file.ts";
import type { WatchingFloor } from "../watching/floor.ts";

interface Question extends Source {
  name: string;
  /** There where the reader is in doubt: whether one reading stands out. */
  isSuggested?: boolean;
  /** Shows the text, for a symbol that is only a slip. */
  mend?(): void;
  /** Lets go of the text, where it stood in a box. */
  beforeOpening?(): void;
}

/** Undefined where nothing that the user could say would change the reading. */
export function questionAbout(name: string, bytes: Uint8Array, reading: Reading): Question | undefined {
  const { areCosts: costs = false, symbols, isSuggested = false } = reading.question ?? {};
  const question = { name, bytes, legend: { costs, symbols: costs ? undefined : symbols } };
  return "fault" in reading && reading.fault.isDoubt ? { ...question, isSuggested } : symbols && question;
}

export class Legends {
  readonly question = signal<Question | null>(null);
  /** The file by the legend as it stands. Null while it is being read. */
  readonly reading = signal<Reading | null>(null);
  /** About the text in the box, or else the file on show. */
  readonly offered: ReadonlySignal<Question | undefined> = computed(() => {
    const { editing, workspace } = this.parts;
    const { name, grid } = workspace.file.value;
    if (!editing.typed.value) return grid && { ...grid, name };
    const bytes = new TextEncoder().encode(editing.typed.value.text);
    const question = questionAbout(editing.draft.value ? "Pasted text" : name, bytes, read(bytes));
    return question && { ...question, beforeOpening: () => editing.discardDraft() };
  });

  constructor(private readonly parts: WatchingFloor) {}

  async ask(question = this.offered.value): Promise<void> {
    if (!question) return;
    this.parts.layout.showDialog({ name: "legend" });
    await this.read(question);
  }

  async say(part: LegendData): Promise<void> {
    const question = this.question.value;
    if (question) await this.read({ ...question, legend: { ...question.legend, ...part } });
  }

  /** A maze has one start, so the symbol that was the start becomes floor. */
  mark(symbol: string, role: Meaning["role"]): Promise<void> {
    const symbols = this.question.value?.legend.symbols?.map((meaning): Meaning => {
      if (meaning.symbol === symbol) return { ...meaning, role };
      return role === "start" && meaning.role === role ? { ...meaning, role: "floor" } : meaning;
    });
    return this.say({ symbols });
  }

  /** The maze joins My mazes, where it needs no legend. Its text holds none, so that is not kept. */
  open(): void {
    const { workspace, layout } = this.parts;
    const question = this.question.value;
    const reading = this.reading.value;
    if (!question || !reading || "fault" in reading) return;
    const { name, bytes, legend } = question;
    batch(() => {
      question.beforeOpening?.();
      workspace.open({ ...fileFrom(name, reading), texts: {}, grid: { bytes, legend }, origin: "edited" });
      layout.showDialog(null);
      this.question.value = null;
    });
  }

  /** A legend without symbols takes those that the reader finds. A cost needs no meaning. */
  private read(question: Question): Promise<void> {
    const { name, bytes, legend } = question;
    batch(() => {
      this.question.value = question;
      this.reading.value = null;
    });
    return this.parts.tasks.run("legend", `Reading ${name}`, async (task) => {
      const reading = await task.wait(task.read(bytes, legend));
      const symbols = reading.question?.symbols.filter(({ symbol }) => !(legend.costs && /\d/.test(symbol)));
      if (symbols && !legend.symbols) await this.say({ symbols });
      else this.reading.value = reading;
    });
  }
}
