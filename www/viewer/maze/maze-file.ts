// A document: the cases of one file, and which of them is on show.
import type { Fault, Read, Source } from "../../engine/reading.ts";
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

export type ByCase<Value> = Record<number, Value>;

export interface MazeFile {
  /** New each time that something is opened, and the same for all edits from there on. */
  id: string;
  name: string;
  cases: Puzzle[];
  index: number;
  texts: ByCase<Typed>;
  histories: ByCase<History>;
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
  traces?: ByCase<Trace>;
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
export function fileFrom(name: string, { puzzles, warnings, text, source }: Read): MazeFile {
  const texts: ByCase<Typed> = puzzles.length === 1 && text !== null ? { 0: { text } } : {};
  return newFile(name, puzzles, { warnings, source, texts });
}

export function exampleFile(example: Example, cases = exampleCases(example)): MazeFile {
  return newFile(example.title, cases, { index: example.index ?? 0, example: example.id });
}

/** What a puzzle shows until the user opens something. */
export function builtInFile(kind: Kind): MazeFile {
  return { ...exampleFile(FIRST_EXAMPLES[kind]), origin: "built-in", example: null };
}

/** A record by case, with one case's entry replaced or taken out. */
export function withEntry<Value>(
  byCase: ByCase<Value> | undefined,
  index: number,
  entry?: Value,
): ByCase<Value> {
  const { [index]: _, ...others } = byCase ?? {};
  return entry ? { ...others, [index]: entry } : others;
}

/** The same traces, each with the fields that `change` gives. */
export function mapTraces<From extends object, Part>(
  traces: ByCase<From> | undefined,
  change: (trace: From, index: number) => Part,
): ByCase<Omit<From, keyof Part> & Part> | undefined {
  if (!traces) return undefined;
  const changed = Object.entries(traces).map(([at, trace]) => [
    at,
    { ...trace, ...change(trace, Number(at)) },
  ]);
  return Object.fromEntries(changed);
}
