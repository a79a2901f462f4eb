// The document: a file of cases for each puzzle, and the history of changes to them.
import { batch, computed, signal } from "@preact/signals";
import type { Kind, Puzzle, Warning } from "../engine/types.ts";

export interface MazeFile {
  /** The same for all edits of one file. */
  id: string;
  name: string;
  cases: Puzzle[];
  index: number;
  /** The current case as the user typed it, until the board is edited. */
  text: string | null;
  warnings: Warning[];
  /** "stored" is a file as the autosave gave it, and "built-in" one that the page opened by itself. */
  origin: "built-in" | "opened" | "stored" | "edited";
}

export interface Workspace {
  kind: Kind;
  files: Record<Kind, MazeFile>;
  /** Changes when another maze comes on show, and not when the same one is edited. */
  showing: number;
}

const MOST_UNDOS = 500;
const MOST_UNDO_CELLS = 100e6;

export const freshId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function newFile(name: string, cases: Puzzle[], rest: Partial<MazeFile> = {}): MazeFile {
  return { id: freshId(), name, cases, index: 0, text: null, warnings: [], origin: "opened", ...rest };
}

// Nothing reads it before `begin`.
export const workspace = signal<Workspace>(undefined as never);
export const kind = computed(() => workspace.value.kind);
export const showing = computed(() => workspace.value.showing);
export const file = computed(() => workspace.value.files[kind.value]);
export const cases = computed(() => file.value.cases);
export const puzzle = computed(() => file.value.cases[file.value.index]);

const past = signal<Workspace[]>([]);
const future = signal<Workspace[]>([]);
let shown = 0;

/** The workspace before a change that is under way, such as a stroke. All of it becomes one undo. */
const beforeChange = signal<Workspace | null>(null);
export const isChanging = computed(() => beforeChange.value !== null);
export const canUndo = computed(
  () => past.value.length > 0 || (isChanging.value && beforeChange.value !== workspace.value),
);
export const canRedo = computed(() => future.value.length > 0);

export function begin(first: Kind, files: Record<Kind, MazeFile>): void {
  workspace.value = { kind: first, files, showing: ++shown };
}

function remember(old: Workspace): void {
  const { rows, columns } = puzzle.value;
  const kept = Math.min(MOST_UNDOS, Math.floor(MOST_UNDO_CELLS / (rows * columns + cases.value.length * 8)));
  past.value = [...past.value, old].slice(-Math.max(kept, 10));
  future.value = [];
}

const withFile = (next: MazeFile): Workspace["files"] => ({
  ...workspace.value.files,
  [next.cases[0].kind]: next,
});

export function open(next: MazeFile): void {
  batch(() => {
    endChange();
    remember(workspace.value);
    workspace.value = { kind: next.cases[0].kind, files: withFile(next), showing: ++shown };
  });
}

function show(next: Partial<Workspace>): void {
  batch(() => {
    endChange();
    workspace.value = { ...workspace.value, ...next, showing: ++shown };
  });
}

export function switchTo(next: Kind): void {
  if (next !== kind.value) show({ kind: next });
}

export function selectCase(index: number): void {
  const origin = file.value.origin === "built-in" ? "opened" : file.value.origin;
  if (index !== file.value.index) show({ files: withFile({ ...file.value, index, text: null, origin }) });
}

/** Puts `next` in the current case's place. `joinsLast` makes it part of the latest undo, as typing is. */
export function replaceCase(
  next: Puzzle,
  typed?: { text: string; warnings: Warning[]; joinsLast: boolean },
): void {
  if (next === puzzle.value) return;
  const { cases, index } = file.value;
  const changed = {
    cases: cases.with(index, next),
    text: typed?.text ?? null,
    warnings: typed?.warnings ?? [],
  };
  batch(() => {
    if (!isChanging.value && !typed?.joinsLast) remember(workspace.value);
    workspace.value = {
      ...workspace.value,
      files: withFile({ ...file.value, ...changed, origin: "edited" }),
    };
  });
}

export function beginChange(): void {
  endChange();
  beforeChange.value = workspace.value;
}

export function endChange(): void {
  batch(() => {
    if (beforeChange.value && beforeChange.value !== workspace.value) remember(beforeChange.value);
    beforeChange.value = null;
  });
}

export function cancelChange(): void {
  batch(() => {
    workspace.value = beforeChange.value ?? workspace.value;
    beforeChange.value = null;
  });
}

function travel(from: typeof past, to: typeof past): void {
  batch(() => {
    endChange();
    const next = from.value.at(-1);
    if (!next) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, workspace.value];
    workspace.value = next;
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
