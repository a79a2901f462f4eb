// A grid whose symbols are in doubt. The user says what each means, and sees the maze that this makes.
import { batch, signal } from "@preact/signals";
import type { Reading } from "../../engine/reading.ts";
import type { Meaning } from "../../engine/types.ts";
import type { Tasks } from "../base/tasks.ts";
import { fileFrom } from "../maze/maze-file.ts";
import type { Workspace } from "../maze/workspace.ts";
import type { Layout } from "../watching/layout.ts";

interface Question {
  name: string;
  bytes: Uint8Array;
  legend: Meaning[];
  /** Shows the text, for a symbol that is only a slip. */
  mend?(): void;
  /** Lets go of the text, where it stood in a box. */
  beforeOpening?(): void;
}

export class Legends {
  readonly question = signal<Question | null>(null);
  /** The file by the legend as it stands. Null while it is being read. */
  readonly reading = signal<Reading | null>(null);

  constructor(private readonly parts: { tasks: Tasks; workspace: Workspace; layout: Layout }) {}

  ask(question: Question): Promise<void> {
    this.parts.layout.showDialog({ name: "legend" });
    return this.read(question);
  }

  /** A maze has one start, so the symbol that was the start becomes floor. */
  async mark(symbol: string, role: Meaning["role"]): Promise<void> {
    const question = this.question.value;
    if (!question) return;
    const legend = question.legend.map((meaning): Meaning => {
      if (meaning.symbol === symbol) return { ...meaning, role };
      return role === "start" && meaning.role === role ? { ...meaning, role: "floor" } : meaning;
    });
    await this.read({ ...question, legend });
  }

  /** The maze joins My mazes, where it needs no legend. */
  open(): void {
    const { workspace, layout } = this.parts;
    const question = this.question.value;
    const reading = this.reading.value;
    if (!question || !reading || "fault" in reading) return;
    batch(() => {
      question.beforeOpening?.();
      workspace.open({ ...fileFrom(question.name, reading), origin: "edited" });
      layout.showDialog(null);
      this.question.value = null;
    });
  }

  private read(question: Question): Promise<void> {
    batch(() => {
      this.question.value = question;
      this.reading.value = null;
    });
    return this.parts.tasks.run("legend", `Reading ${question.name}`, async (task) => {
      this.reading.value = await task.wait(task.read(question.bytes, question.legend));
    });
  }
}
