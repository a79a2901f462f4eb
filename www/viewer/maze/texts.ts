// A case's text: the user's own where there is one, and else ours.
import { handleOf, isSamePuzzle, writeCase } from "../../engine/core.ts";
import { LONGEST_TEXT, readText, type Source } from "../../engine/reading.ts";
import type { Puzzle } from "../../engine/types.ts";
import type { MazeFile, Typed } from "./maze-file.ts";

/** Whether the case was read from this text. */
export const isRead = ({ fault, readsAs }: Typed): boolean => !fault && !readsAs;

/** The case's own text, without a draft over it. */
export function withoutDraft(typed: Typed | undefined): Typed | undefined {
  if (!typed || isRead(typed)) return typed;
  return typed.covered === undefined ? undefined : { text: typed.covered };
}

/** An earlier release may have guessed at a text. Its case stands, and the box then shows that in our own words. */
export function stillReads({ text, legend }: Typed, puzzle: Puzzle): boolean {
  const reading = readText(text, legend);
  return !("fault" in reading) && isSamePuzzle(reading.puzzles[0], puzzle);
}

/** Null where it is too long for a text box. */
export const textOf = (puzzle: Puzzle): string | null =>
  handleOf(puzzle).textLength() > LONGEST_TEXT ? null : writeCase(puzzle);

/** The case on show as text that reads, in the user's own words where it can be. */
export const caseTextOf = ({ cases, index, texts }: MazeFile): string | null =>
  withoutDraft(texts[index])?.text ?? textOf(cases[index]);

/** The text that the file was last read from, unless that is in a judge's format. */
export function sourceOf({ cases, texts, source }: MazeFile): Source | undefined {
  const own = cases.length === 1 && withoutDraft(texts[0]);
  if (!own) return source;
  const reading = readText(own.text, own.legend);
  return "fault" in reading ? source : reading.source;
}
