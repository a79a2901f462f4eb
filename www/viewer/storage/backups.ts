// All of My mazes as one file, and the way back from one.
import { signal } from "@preact/signals";
import { parseText, writeCase } from "../../engine/core.ts";
import { logFailure } from "../../engine/errors.ts";
import { counted, listed } from "../../words.ts";
import type { Task } from "../base/tasks.ts";
import { storedTerms } from "../maze/assignment.ts";
import type { MazeFloor } from "../maze/floor.ts";
import { mapTraces, newFile } from "../maze/maze-file.ts";
import { type BackedUpMaze, packBackup, unpackBackup } from "./backup-format.ts";
import type { MyMazes } from "./my-mazes.ts";
import { type Entry, textsFrom } from "./save-format.ts";

/** What became of a backup's maze. An unsaved one was read, but refused by the storage. */
type Fate = "stored" | "known" | "unsaved";

function describe(
  total: number,
  { stored, known, unsaved }: Record<Fate, number>,
  damaged: string[],
): string {
  const left = total - stored - known - unsaved - damaged.length;
  const names = listed(damaged.map((name) => `“${name}”`));
  const parts = [
    `Brought back ${stored} of ${counted(total, "maze")}.`,
    known > 0 && `Here already: ${known}.`,
    unsaved > 0 &&
      `The browser's storage is full or blocked, so ${counted(unsaved, "maze")} will be gone when you leave this page. Keep the backup.`,
    damaged.length > 0 && `Damaged in the backup: ${names}.`,
    left > 0 && `It was stopped before the last ${left}.`,
  ];
  return parts.filter(Boolean).join(" ");
}

export class Backups {
  /** What the latest restore came to. */
  readonly report = signal<{ text: string; isWhole: boolean } | null>(null);

  constructor(private readonly parts: MazeFloor & { myMazes: MyMazes }) {}

  /** A maze that cannot be read is left out, and the user is told. */
  async make(task: Task): Promise<Blob> {
    const { messages, myMazes } = this.parts;
    const entries = (await myMazes.list()).filter(({ isEdited }) => isEdited);
    const mazes = [];
    for (const [done, entry] of entries.entries()) {
      task.progress.value = done / entries.length;
      const maze = await this.backedUp(task, entry);
      if (maze) mazes.push(maze);
      else messages.showError(`"${entry.name}" cannot be read, and is not in the backup.`);
    }
    return packBackup(mazes);
  }

  /** Adds the mazes that are not here already, and changes none. */
  restore(backup: Blob): Promise<void> {
    this.forgetReport();
    return this.parts.tasks.run("restore", "Bringing back", async (task) => {
      const { mazes, damaged } = unpackBackup(await task.wait(backup.text()));
      const total = mazes.length + damaged.length;
      const counts = { stored: 0, known: 0, unsaved: 0 };
      try {
        for (const [done, maze] of mazes.entries()) {
          task.progress.value = done / mazes.length;
          const fate = (await this.findTwin(task, maze)) ?? (await this.add(task, maze));
          if (fate) counts[fate]++;
          else damaged.push(maze.name);
        }
      } finally {
        const isWhole = counts.stored + counts.known === total;
        this.report.value = { text: describe(total, counts, damaged), isWhole };
      }
    });
  }

  forgetReport(): void {
    this.report.value = null;
  }

  /** Undefined where the save cannot be read. */
  private async backedUp(task: Task, entry: Entry): Promise<BackedUpMaze | undefined> {
    const reading = this.parts.myMazes.saves.read(entry);
    const file = await task.wait(reading.catch((error) => logFailure(`read ${entry.name}`, error)));
    if (!file) return undefined;
    const { name, index, texts, terms, work } = file;
    const cases = await task.job("writeEach", [file.cases]);
    const traces = mapTraces(file.traces, ({ madeFor }, at) => ({
      madeFor: madeFor === file.cases[at] ? undefined : writeCase(madeFor),
    }));
    return { name, changedAt: entry.savedAt, index, texts, terms, work, traces, cases };
  }

  /** Undefined where its cases do not read. */
  private async add(task: Task, maze: BackedUpMaze): Promise<Fate | undefined> {
    const { saves } = this.parts.myMazes;
    const { name, index, work } = maze;
    const cases = await task.job("readEach", [maze.cases]);
    if (!cases) return undefined;
    const texts = textsFrom(maze.texts, cases);
    const terms = storedTerms(cases[index], name, maze);
    const traces = mapTraces(maze.traces, ({ madeFor }, at) => ({
      madeFor: madeFor ? parseText(madeFor)[0] : cases[at],
    }));
    const file = newFile(name, cases, { index, texts, terms, work, traces, origin: "edited" });
    saves.note(file, maze.changedAt);
    await saves.flush();
    return saves.isStored(file.id) ? "stored" : "unsaved";
  }

  /** The fate of the maze in My mazes that has this name and these cases, drafts and picks, whenever it was changed. */
  private async findTwin(task: Task, maze: BackedUpMaze): Promise<Fate | undefined> {
    const { saves } = this.parts.myMazes;
    const spelt = ({ cases, texts, work }: BackedUpMaze): string =>
      JSON.stringify([cases, work, Object.entries(texts).map(([index, { text }]) => [index, text])]);
    for (const entry of await task.wait(saves.list())) {
      if (!entry.isEdited || entry.name !== maze.name || entry.count !== maze.cases.length) continue;
      // One that cannot be read is what a backup is for.
      const own = await this.backedUp(task, entry);
      if (own && spelt(own) === spelt(maze))
        return saves.isStored(saves.idOf(entry) ?? "") ? "known" : "unsaved";
    }
    return undefined;
  }
}
