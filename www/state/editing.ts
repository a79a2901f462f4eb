// Changes to the current case, from the board and from its text.
import { batch, computed, effect, signal } from "@preact/signals";
import { edited, isDrawn, write } from "../engine/core.ts";
import { type Fault, LONGEST_TEXT, read } from "../engine/reading.ts";
import type { Edit } from "../engine/types.ts";
import { complain, problem, tell } from "./messages.ts";
import { file, newFile, open, puzzle, replaceCase, type Workspace, workspace } from "./workspace.ts";

export const hasEdited = signal(false);

/** Text that does not read, kept in the box while the last good board stays. */
export const draft = signal<{ text: string; fault: Fault } | null>(null);

/** Null where it is too long for a text box. */
export const caseText = computed(() => {
  const { kind, rows, columns } = puzzle.value;
  const isLong = kind === "wall-maze" && (rows * 2 + 1) * (columns * 4 + 2) > LONGEST_TEXT;
  return file.value.text ?? (isLong ? null : write([puzzle.value]));
});

export function applyEdits(edits: Edit[]): void {
  try {
    const before = puzzle.value;
    const wasDrawn = isDrawn(before);
    const after = edits.reduce(edited, before);
    if (after === before) return;
    batch(() => {
      replaceCase(after);
      hasEdited.value = true;
    });
    if (!wasDrawn && isDrawn(after))
      tell("This maze has outgrown the judge's format, so its text is now drawn.");
  } catch (error) {
    complain(error);
  }
}

/** The workspace that the latest keystroke made. Typing on from there is the same undo. */
let typedInto: Workspace | undefined;

export function typeText(text: string): void {
  const reading = read(new TextEncoder().encode(text));
  if ("fault" in reading) {
    draft.value = { text, fault: reading.fault };
    problem.value = null;
    return;
  }
  const { puzzles, warnings } = reading;
  const isOneCase = puzzles.length === 1;
  if (isOneCase && puzzles[0].kind === puzzle.value.kind) {
    replaceCase(puzzles[0], { text, warnings, joinsLast: typedInto === workspace.value });
    typedInto = workspace.value;
  } else {
    open(newFile("Pasted text", puzzles, { warnings, text: isOneCase ? reading.text : null }));
  }
  hasEdited.value = true;
}

/** An error is about the maze that was there, so any change clears it. */
export function startEditing(): void {
  effect(() => {
    void workspace.value;
    draft.value = null;
    problem.value = null;
  });
}
