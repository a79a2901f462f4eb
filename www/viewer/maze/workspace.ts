// The open mazes, each with its own history, and which of them is on show.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { infoOf } from "../../engine/core.ts";
import type { Info, Kind, Puzzle } from "../../engine/types.ts";
import type { PuzzleView } from "../../puzzles/view.ts";
import { type Assignment, NO_WORK, type Terms, type Work } from "./assignment.ts";
import { historyAfter, isSameVersion, NO_HISTORY, restored, trimmedHistories, versionOf } from "./history.ts";
import { builtInFile, type History, kindOf, type MazeFile, type Version, withEntry } from "./maze-file.ts";
import { isRead } from "./texts.ts";

/** Besides each puzzle's latest. An older one is still in My mazes. */
const MOST_OPEN = 12;

/** A stroke or a run of typing. Each of its edits is measured from `before`, so all of it is one undo. */
interface Change {
  by: "stroke" | "typing";
  before: Version;
  history: History;
  /** While the typed text does not read: the last maze that it gave. It shows, and is never saved. */
  picture?: Puzzle;
}

function isUntouched(file: MazeFile, first: MazeFile): boolean {
  const isSameCase = (puzzle: Puzzle, index: number): boolean =>
    puzzle === first.cases[index] && file.texts[index]?.text === first.texts[index]?.text;
  return file.name === first.name && file.traces === first.traces && file.cases.every(isSameCase);
}

export class Workspace {
  /** The one on show first, and then the others as they were last on show. */
  private readonly mazes = signal<MazeFile[]>([]);
  /** By id, each of them as it was opened. */
  private firsts = new Map<string, MazeFile>();
  private readonly change = signal<Change | null>(null);

  readonly files: ReadonlySignal<MazeFile[]> = this.mazes;
  /** The file on show. */
  readonly file: ReadonlySignal<MazeFile> = computed(() => this.files.value[0]);
  /** The one that was on show before it. */
  readonly previous: ReadonlySignal<MazeFile | undefined> = computed(() => this.files.value[1]);
  readonly id: ReadonlySignal<string> = computed(() => this.file.value.id);
  readonly kind: ReadonlySignal<Kind> = computed(() => kindOf(this.file.value));
  readonly cases: ReadonlySignal<Puzzle[]> = computed(() => this.file.value.cases);
  readonly puzzle: ReadonlySignal<Puzzle> = computed(
    () => this.change.value?.picture ?? this.cases.value[this.file.value.index],
  );
  /** Of the puzzle on show: how the page presents it, and what the core says of it. */
  readonly view: ReadonlySignal<PuzzleView> = computed(() => {
    const view = this.puzzles[this.kind.value];
    return (this.info.value.hasDiagonals && view.withDiagonals) || view;
  });
  readonly info: ReadonlySignal<Info> = computed(() => infoOf(this.puzzle.value));
  private readonly terms: ReadonlySignal<Terms | undefined> = computed(() => this.file.value.terms);
  /** While there is one, the page offers nothing else. */
  readonly assignment: ReadonlySignal<Assignment | undefined> = computed(
    () => this.terms.value && { ...this.terms.value, puzzle: this.puzzle.value },
  );
  readonly work: ReadonlySignal<Work> = computed(() => this.file.value.work ?? NO_WORK);
  /** Changes when another maze comes on show, and not when the same one is edited. */
  readonly showing: ReadonlySignal<string> = computed(() => `${this.id.value} ${this.file.value.index}`);

  private readonly history: ReadonlySignal<History> = computed(
    () => this.file.value.histories[this.file.value.index] ?? NO_HISTORY,
  );
  /** A stroke is under way. */
  readonly isChanging: ReadonlySignal<boolean> = computed(() => this.change.value?.by === "stroke");
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.history.value.past.length > 0);
  readonly canRedo: ReadonlySignal<boolean> = computed(() => this.history.value.future.length > 0);

  constructor(private readonly puzzles: Record<Kind, PuzzleView>) {
    this.openOnly([builtInFile(Object.keys(puzzles)[0] as Kind)]);
  }

  /** Shows a file. One that is open already comes back as it was left, with its history. */
  open(file: MazeFile): void {
    batch(() => {
      this.endChange();
      if (file.id !== this.id.value)
        this.amend(this.id.value, { histories: trimmedHistories(this.file.value) });
      const all = [this.withId(file.id) ?? file, ...this.files.value.filter(({ id }) => id !== file.id)];
      const isLatestOfKind = (each: MazeFile): boolean =>
        all.find((other) => kindOf(other) === kindOf(each)) === each;
      this.openOnly(all.filter((each, place) => place < MOST_OPEN || isLatestOfKind(each)));
    });
  }

  /** These are the open files, and the first is on show. */
  openOnly(files: MazeFile[]): void {
    this.firsts = new Map(files.map((file) => [file.id, this.firsts.get(file.id) ?? file]));
    this.mazes.value = files;
  }

  switchTo(kind: Kind): void {
    const own = this.files.value.find((file) => kindOf(file) === kind && !file.terms);
    if (kind !== this.kind.value) this.open(own ?? builtInFile(kind));
  }

  goBack(): void {
    if (this.previous.value) this.open(this.previous.value);
  }

  selectCase(index: number): void {
    batch(() => {
      this.endChange();
      const { id, origin } = this.file.value;
      if (index !== this.file.value.index)
        this.amend(id, { index, origin: origin === "built-in" ? "opened" : origin });
    });
  }

  latestOf(kind: Kind): MazeFile | undefined {
    return this.files.value.find((file) => kindOf(file) === kind);
  }

  withId(id: string | undefined): MazeFile | undefined {
    return this.files.peek().find((file) => file.id === id);
  }

  /** Changes what is no part of any history, such as a name. */
  amend(id: string, part: Partial<MazeFile>): void {
    this.mazes.value = this.files.value.map((file) => (file.id === id ? { ...file, ...part } : file));
  }

  /** An assignment joins My mazes with the first thing that is done in it. */
  keepWork(part: Partial<Work>): void {
    this.amend(this.id.value, { work: { ...this.work.value, ...part }, origin: "edited" });
  }

  /** The built-in maze takes the place of one on show, so that a stray Undo finds no other work. */
  close(id: string): void {
    batch(() => {
      if (this.id.value === id) this.open(builtInFile(this.kind.value));
      this.openOnly(this.files.value.filter((file) => file.id !== id));
    });
  }

  /** The versions of the case on show that Undo would bring back, the latest last. */
  earlier(): Puzzle[] {
    return this.history.value.past.map(({ puzzle }) => puzzle);
  }

  /** Outside a stroke, it is an undo of its own. */
  edit(next: Version): void {
    batch(() => {
      this.endTyping();
      this.record(next, this.change.value ?? this.changeFromHere("stroke"));
    });
  }

  /** One key of a run of typing. `read` is given the case as it was before the first. */
  type(read: (before: Version) => Version): void {
    const change = this.change.value?.by === "typing" ? this.change.value : this.changeFromHere("typing");
    const next = read(change.before);
    const isDraft = next.typed && !isRead(next.typed);
    batch(() => {
      this.change.value = { ...change, picture: isDraft ? this.puzzle.value : undefined };
      this.record(next, change);
    });
  }

  endTyping(): void {
    if (!this.isChanging.value) this.endChange();
  }

  beginChange(): void {
    this.change.value = this.changeFromHere("stroke");
  }

  endChange(): void {
    this.change.value = null;
  }

  cancelChange(): void {
    batch(() => {
      if (this.isChanging.value && this.change.value) this.edit(this.change.value.before);
      this.endChange();
    });
  }

  undo(): void {
    this.travel("past", "future");
  }

  redo(): void {
    this.travel("future", "past");
  }

  private travel(from: keyof History, to: keyof History): void {
    batch(() => {
      this.endChange();
      const history = { ...this.history.value };
      const version = history[from].at(-1);
      history[from] = history[from].slice(0, -1);
      history[to] = [...history[to], versionOf(this.file.value)];
      if (version) this.restore(version, history);
    });
  }

  private changeFromHere(by: Change["by"]): Change {
    return { by, before: versionOf(this.file.value), history: this.history.value };
  }

  /** A change that comes back to where it began is none. */
  private record(next: Version, { before, history }: Change): void {
    this.restore(next, isSameVersion(next, before) ? history : historyAfter(history, before));
  }

  /** A file that is back to how it was opened counts as unedited again. */
  private restore(version: Version, history: History): void {
    const file = restored(this.file.value, version);
    const first = this.firsts.get(file.id);
    const origin = first && isUntouched(file, first) ? first.origin : "edited";
    this.amend(file.id, { ...file, histories: withEntry(file.histories, file.index, history), origin });
  }
}
