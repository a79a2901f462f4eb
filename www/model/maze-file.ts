// A document: the cases of one file, and which of them is on show.
import type { Kind, Puzzle, Warning } from "../engine/types.ts";
import { type Example, exampleCases, FIRST_EXAMPLES } from "../examples/gallery.ts";

export interface MazeFile {
  /** The same for all edits of one file. */
  id: string;
  name: string;
  cases: Puzzle[];
  index: number;
  /** The current case as the user typed it, until the board is edited. */
  text: string | null;
  warnings: Warning[];
  /** "stored" is a file as the autosave gave it, and "built-in" one that the viewer opened by itself. */
  origin: "built-in" | "opened" | "stored" | "edited";
  /** The id of the example that the user chose to get it. */
  example: string | null;
}

export const freshId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const kindOf = (file: MazeFile): Kind => file.cases[0].kind;

export function newFile(name: string, cases: Puzzle[], rest: Partial<MazeFile> = {}): MazeFile {
  const plain = { index: 0, text: null, warnings: [], origin: "opened" as const, example: null };
  return { id: freshId(), name, cases, ...plain, ...rest };
}

export function exampleFile(example: Example, cases = exampleCases(example)): MazeFile {
  const { id, title, index = 0 } = example;
  return newFile(title, cases, { id: `example-${id}`, index, example: id });
}

/** What a puzzle shows until the user opens something. */
export const builtInFile = (kind: Kind): MazeFile => ({
  ...exampleFile(FIRST_EXAMPLES[kind]),
  origin: "built-in",
  example: null,
});
