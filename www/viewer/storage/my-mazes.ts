// What the user can do with the saved mazes: list, open, rename, download and delete.
import { signal } from "@preact/signals";
import { logFailure } from "../../engine/errors.ts";
import type { Puzzle } from "../../engine/types.ts";
import type { Task } from "../base/tasks.ts";
import type { MazeFloor } from "../maze/floor.ts";
import { LONGEST_NAME, type MazeFile } from "../maze/maze-file.ts";
import { isRead, withoutDraft } from "../maze/texts.ts";
import type { Autosave } from "./autosave.ts";
import type { Entry } from "./save-format.ts";
import type { Saves } from "./saves.ts";

export interface Deleted {
  file: MazeFile;
  entry: Entry;
  wasShown: boolean;
}

/** A saved maze with a title that no other in its list has. */
export type Card = Entry & { title: string };

/** The oldest of a name keeps it, and the others are numbered. */
function titled(entries: Entry[]): Card[] {
  const birth = ({ lineage }: Entry): number => Number.parseInt(lineage, 10) || 0;
  const taken = new Set(entries.map(({ name }) => name));
  const counts = new Map<string, number>();
  const titles = new Map<Entry, string>();
  for (const entry of entries.toSorted((first, second) => birth(first) - birth(second))) {
    let count = (counts.get(entry.name) ?? 0) + 1;
    while (count > 1 && taken.has(`${entry.name} (${count})`)) count++;
    counts.set(entry.name, count);
    titles.set(entry, count > 1 ? `${entry.name} (${count})` : entry.name);
  }
  return entries.map((entry) => ({ ...entry, title: titles.get(entry) ?? entry.name }));
}

export class MyMazes {
  /** What can still be brought back, the latest last. */
  readonly deleted = signal<Deleted[]>([]);
  /** Whether the browser has promised to keep them. Undefined until it has said. */
  readonly permanence = signal<"promised" | "unasked" | "refused" | undefined>(undefined);
  private readonly beingDeleted = new Set<string>();

  constructor(private readonly parts: MazeFloor & { autosave: Autosave }) {}

  get saves(): Saves {
    const { saves } = this.parts.autosave;
    if (!saves) throw new Error("This player stores nothing.");
    return saves;
  }

  /** The edited mazes and those that were only looked at. An effect that calls it runs again when they change. */
  async list(): Promise<Card[]> {
    void this.saves.revision.value;
    const entries = await this.saves.list();
    return [true, false].flatMap((kept) => titled(entries.filter(({ isEdited }) => isEdited === kept)));
  }

  isOnShow(entry: Entry): boolean {
    return this.saves.idOf(entry) === this.parts.workspace.id.value;
  }

  /** A maze that cannot be read has none, and says why when it is opened. */
  picture(entry: Entry): Promise<Puzzle | undefined> {
    return this.saves.shownCase(entry).catch((error) => logFailure(`draw ${entry.name}`, error));
  }

  open(entry: Entry): Promise<void> {
    return this.parts.tasks.run("open", `Opening ${entry.name}`, (task) => this.show(task, entry));
  }

  async show(task: Task, entry: Entry): Promise<void> {
    this.parts.workspace.open(await task.wait(this.saves.open(entry)));
  }

  /** Renames the maze on show. */
  renameShown(name: string): void {
    this.renamed(this.parts.workspace.file.value, name);
  }

  rename(entry: Entry, name: string): Promise<void> {
    return this.attempt(async () => {
      this.saves.note(this.renamed(await this.saves.open(entry), name));
      await this.saves.flush();
    });
  }

  async delete(entry: Entry): Promise<void> {
    if (this.beingDeleted.has(entry.key)) return;
    this.beingDeleted.add(entry.key);
    await this.attempt(async () => {
      const id = this.saves.idOf(entry);
      const wasShown = this.isOnShow(entry);
      const file = await this.saves.read(entry);
      await this.saves.delete(entry, () => id && this.parts.workspace.close(id));
      this.deleted.value = [...this.deleted.value, { file, entry, wasShown }];
    });
    this.beingDeleted.delete(entry.key);
  }

  async undoDelete(which = this.deleted.value.at(-1)): Promise<void> {
    if (!which || !this.deleted.value.includes(which)) return;
    this.deleted.value = this.deleted.value.filter((other) => other !== which);
    this.saves.note(which.file, which.entry.savedAt);
    if (which.wasShown) this.parts.workspace.open(which.file);
    await this.saves.flush();
  }

  /** A maze as a file that reads, and beside it whatever was typed for it and has not been read. */
  async texts(task: Task, entry: Entry): Promise<{ maze: string; unread: string }> {
    const { cases, texts } = await task.wait(this.saves.read(entry));
    const typed = Object.values(texts);
    const own = cases.length === 1 ? withoutDraft(texts[0]) : undefined;
    const unread = typed.filter((each) => !isRead(each) && each.text.trim()).map(({ text }) => text);
    return { maze: own?.text ?? (await task.job("write", [cases])), unread: unread.join("\n\n") };
  }

  /** Finds out without asking, which would prompt the user in some browsers. */
  checkPermanence(): Promise<void> {
    const { storage } = this.parts.host;
    return this.attempt(async () => {
      const unpromised = storage?.askToPersist ? "unasked" : "refused";
      if (await storage?.isPersistent()) this.permanence.value = "promised";
      else this.permanence.value ??= unpromised;
    });
  }

  askForPermanence(): Promise<void> {
    return this.attempt(async () => {
      this.permanence.value = (await this.parts.host.storage?.askToPersist?.()) ? "promised" : "refused";
    });
  }

  private renamed(file: MazeFile, wanted: string): MazeFile {
    const name = wanted.trim().slice(0, LONGEST_NAME);
    if (!name || name === file.name) return file;
    this.parts.workspace.amend(file.id, { name, origin: "edited" });
    return { ...file, name, origin: "edited" };
  }

  private attempt(work: () => Promise<void>): Promise<void> {
    return work().catch((error) => this.parts.messages.showError(error));
  }
}
