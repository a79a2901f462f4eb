// A document: the cases of one file, and which of them is on show.
import { edited, handleOf, isSamePuzzle, writeCase } from "../../engine/core.ts";
import { type Fault, LONGEST_TEXT, type Read, readText, type Source } from "../../engine/reading.ts";
import type { Kind, LegendData, LogReading, Puzzle, Warning } from "../../engine/types.ts";
import type { Example } from "../../examples/example.ts";
import { exampleCases, FIRST_EXAMPLES } from "../../examples/gallery.ts";
import type { Terms, Work } from "./assignment.ts";

export const LONGEST_NAME = 200;

/** What stands in the text box. */
export interface Typed {
  text: string;
  /** Text with an error is a draft. It lies over the case, and changes nothing. */
  fault?: Fault;
  /** So is text that reads, but as another puzzle or as several cases. This says as what. */
  readsAs?: string;
  /** Under a draft: the text that the case was read from. */
  covered?: string;
  /** How it was read, where the user had said so of the text before it. */
  legend?: LegendData;
}

/** Whether the case was read from this text. */
export const isRead = ({ fault, readsAs }: Typed): boolean => !fault && !readsAs;

/** The case's own text, without a draft over it. */
export function withoutDraft(typed: Typed | undefined): Typed | undefined {
  if (!typed || isRead(typed)) return typed;
  return typed.covered === undefined ? undefined : { text: typed.covered };
}

/** All that Undo brings back. */
export interface Version {
  puzzle: Puzzle;
  typed: Typed | undefined;
  warnings: Warning[];
}

export interface History {
  /** In both, the nearest is last. */
  past: Version[];
  future: Version[];
}

/** A program's output, and the cases that it was made for. */
export interface ProgramOutput {
  text: string;
  cases: Puzzle[];
}

/** A program's route or log for one case. */
export interface Trace {
  text: string;
  /** The case as it was then. */
  madeFor: Puzzle;
  /** The user's word on how to read a log. */
  reading?: LogReading;
  /** It is played as it stands, and nothing is judged. */
  hasOwnRules?: boolean;
  /** Another output has been pasted since, so it may be of an earlier program. */
  isBeforeOutput?: boolean;
}

export interface MazeFile {
  /** New each time that something is opened, and the same for all edits from there on. */
  id: string;
  name: string;
  cases: Puzzle[];
  index: number;
  /** By case. */
  texts: Record<number, Typed>;
  /** By case. */
  histories: Record<number, History>;
  warnings: Warning[];
  /** A "built-in" file is one that the viewer opened by itself. An "edited" one is in My mazes. */
  origin: "built-in" | "opened" | "edited";
  /** The id of the example that the user chose to get it. */
  example: string | null;
  /** The grid that it was read from, to be read another way. It is not saved. */
  grid?: Source;
  /** The text whose form its cases keep, where they have none of their own in `texts`. */
  source?: Source;
  /** It is an assignment, whose maze never changes. */
  terms?: Terms;
  work?: Work;
  output?: ProgramOutput;
  /** By case. */
  traces?: Record<number, Trace>;
}

/** It begins with the time, so ids tell which of two things was made first. */
export const freshId = (): string => `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`;

export const kindOf = (file: MazeFile): Kind => file.cases[0].kind;

/** Of the case on show. */
export const titleOf = ({ name, cases, index }: MazeFile): string =>
  cases.length > 1 ? `${name}, case ${index + 1}` : name;

export function newFile(name: string, cases: Puzzle[], rest: Partial<MazeFile> = {}): MazeFile {
  return {
    id: freshId(),
    name,
    cases,
    index: 0,
    texts: {},
    histories: {},
    warnings: [],
    origin: "opened",
    example: null,
    ...rest,
  };
}

/** A single case keeps the text that it was read from. */
export const fileFrom = (name: string, { puzzles, warnings, text, source }: Read): MazeFile =>
  newFile(name, puzzles, {
    warnings,
    source,
    texts: puzzles.length === 1 && text !== null ? { 0: { text } } : {},
  });

/** An earlier release may have guessed at a text. Its case stands, and the box then shows that in our own words. */
export function stillReads(text: string, puzzle: Puzzle): boolean {
  const reading = readText(text);
  return !("fault" in reading) && isSamePuzzle(reading.puzzles[0], puzzle);
}

export function exampleFile(example: Example, cases = exampleCases(example)): MazeFile {
  return newFile(example.title, cases, { index: example.index ?? 0, example: example.id });
}

/** What a puzzle shows until the user opens something. */
export const builtInFile = (kind: Kind): MazeFile => ({
  ...exampleFile(FIRST_EXAMPLES[kind]),
  origin: "built-in",
  example: null,
});

export function emptyBoard(kind: Kind): Puzzle {
  const { cases, index } = builtInFile(kind);
  return edited(cases[index], { clear: {} });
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

/** The file with its current case, and that case's text, replaced. */
export function withCase(file: MazeFile, puzzle: Puzzle, typed: Typed | undefined): MazeFile {
  const { [file.index]: _, ...texts } = file.texts;
  return {
    ...file,
    cases: puzzle === file.cases[file.index] ? file.cases : file.cases.with(file.index, puzzle),
    texts: typed ? { ...texts, [file.index]: typed } : texts,
  };
}

/** The same traces, each with the case that it was made for in another form. */
export function withMadeFor<From, To>(
  traces: Record<number, Omit<Trace, "madeFor"> & { madeFor?: From }> | undefined,
  convert: (madeFor: From | undefined, index: number) => To,
): Record<number, Omit<Trace, "madeFor"> & { madeFor: To }> | undefined {
  if (!traces) return undefined;
  return Object.fromEntries(
    Object.entries(traces).map(([index, trace]) => [
      index,
      { ...trace, madeFor: convert(trace.madeFor, Number(index)) },
    ]),
  );
}
