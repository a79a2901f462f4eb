// All of My mazes as one file, and the way back from one.
import { signal } from "@preact/signals";
import { parseText, writeCase } from "../../engine/core.ts";
import { logFailure } from "../../engine/errors.ts";
import { counted, listed } from "../../words.ts";
import type { Task } from "../base/tasks.ts";
import { storedTerms } from "../maze/assignment.ts";
import type { MazeFloor } from "../maze/floor.ts";
import { newFile, withMadeFor } from "../maze/maze-file.ts";
import { type BackedUpMaze, packBackup, unpackBackup } from "./backup-format.ts";
import type { MyMazes } from "./my-mazes.ts";
import { type Entry, type Saved, textsFrom } from "./save-format.ts";

/** What became of a backup's mazes. */
interface Outcome {
  total: number;
  stored: number;
  known: number;
  /** Read, but refused by the storage. */
  unsaved: number;
  damaged: string[];
}

function describe({ total, stored, known, unsaved, damaged }: Outcome): string {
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
      const saved = await this.readIfSound(task, entry);
      if (!saved) {
        messages.showError(`"${entry.name}" cannot be read, and is not in the backup.`);
        continue;
      }
      const { name, index, texts, terms, work } = saved.file;
      const cases = await task.job("writeEach", [saved.file.cases]);
      const traces = withMadeFor(saved.file.traces, (madeFor, at) =>
        madeFor && madeFor !== saved.file.cases[at] ? writeCase(madeFor) : undefined,
      );
      mazes.push({ name, changedAt: entry.savedAt, index, texts, terms, work, traces, cases });
    }
    return packBackup(mazes);
  }

  /** Adds the mazes that are not here already, and changes none. */
  restore(backup: Blob): Promise<void> {
    const { tasks, myMazes } = this.parts;
    this.report.value = null;
    return tasks.run("restore", "Bringing back", async (task) => {
      const { saves } = myMazes;
      const { mazes, damaged } = unpackBackup(await task.wait(backup.text()));
      const outcome = { total: mazes.length + damaged.length, stored: 0, known: 0, unsaved: 0, damaged };
      try {
        for (const [done, maze] of mazes.entries()) {
          const { name, changedAt, index, texts, cases, work, traces } = maze;
          task.progress.value = done / mazes.length;
          const twin = await this.findTwin(task, maze);
          if (twin) {
            outcome[saves.isStored(saves.idOf(twin) ?? "") ? "known" : "unsaved"]++;
            continue;
          }
          const puzzles = await task.job("readEach", [cases]);
          if (!puzzles) {
            damaged.push(name);
            continue;
          }
          const file = newFile(name, puzzles, {
            index,
            texts: textsFrom(texts, puzzles),
            terms: storedTerms(puzzles[index], name, maze),
            work,
            traces: withMadeFor(traces, (madeFor, at) => (madeFor ? parseText(madeFor)[0] : puzzles[at])),
            origin: "edited",
          });
          saves.note(file, changedAt);
          await saves.flush();
          outcome[saves.isStored(file.id) ? "stored" : "unsaved"]++;
        }
      } finally {
        this.report.value = {
          text: describe(outcome),
          isWhole: outcome.stored + outcome.known === outcome.total,
        };
      }
    });
  }

  forgetReport(): void {
    this.report.value = null;
  }

  private readIfSound(task: Task, entry: Entry): Promise<Saved | undefined> {
    return task.wait(
      this.parts.myMazes.saves.read(entry).catch((error) => logFailure(`read ${entry.name}`, error)),
    );
  }

  /** The maze in My mazes that has this name and these cases, drafts and picks, whenever it was changed. */
  private async findTwin(task: Task, maze: BackedUpMaze): Promise<Entry | undefined> {
    const { saves } = this.parts.myMazes;
    const spelt = (cases: string[], { texts, work }: Pick<BackedUpMaze, "texts" | "work">): string =>
      JSON.stringify([cases, work, Object.entries(texts).map(([index, { text }]) => [index, text])]);
    for (const entry of await task.wait(saves.list())) {
      if (!entry.isEdited || entry.name !== maze.name || entry.count !== maze.cases.length) continue;
      // One that cannot be read is what a backup is for.
      const saved = await this.readIfSound(task, entry);
      const cases = saved && (await task.job("writeEach", [saved.file.cases]));
      if (cases && spelt(cases, saved.file) === spelt(maze.cases, maze)) return entry;
    }
    return undefined;
  }
}
