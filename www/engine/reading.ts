// A file's bytes to puzzles, or to a fault with the place to mark.

import type { ParseError } from "../../npm/types.ts";
import { wasm } from "./bindings.ts";
import type { LegendData, Puzzle, Question, Warning } from "./types.ts";

/** A text box holds no more than this. */
export const LONGEST_TEXT = 100_000;

/** To quote a fault, the file is gone through again. */
const LONGEST_QUOTED = 4e6;

/** A larger file is not kept beside its mazes. */
const LONGEST_SOURCE = 8e6;

/** A file's bytes, and how to read them. */
export interface Source {
  bytes: Uint8Array;
  legend: LegendData;
}

export interface Fault {
  message: string;
  /** The name of the file. */
  source?: string;
  /** The faulty line in three parts: before the place, the place, and after it. */
  quote?: [string, string, string];
  /** Where the place starts and ends in the text. */
  span?: [number, number];
  /** Two readings fit, and the user must say which is meant. */
  isDoubt?: boolean;
}

/** `text` is the decoded file, where it fits a text box. */
export interface Read {
  puzzles: Puzzle[];
  warnings: Warning[];
  text: string | null;
  /** There unless it is in a judge's format, which is handed on tidy, or was read by an earlier release's guess. */
  source?: Source;
  /** There for a grid. */
  question: Question | null;
}

export type Reading = Read | ({ fault: Fault } & Pick<Read, "text" | "question">);

export const readText = (text: string, legend?: LegendData): Reading =>
  read(new TextEncoder().encode(text), legend);

/** The cases as their source wrote them: all of them, or `only` that one. Undefined where an edit does not fit. */
export const inOwnForm = ({ bytes, legend }: Source, cases: Puzzle[], only?: number): string | undefined =>
  wasm.inOwnForm(bytes, legend, cases, only);

export function read(bytes: Uint8Array, legend: LegendData = {}): Reading {
  try {
    const { isJudges, ...file } = wasm.readNewFile(bytes, legend);
    return {
      ...file,
      source: isJudges || legend.isStored || bytes.length > LONGEST_SOURCE ? undefined : { bytes, legend },
      text: bytes.length <= LONGEST_TEXT ? wasm.decode(bytes) : null,
    };
  } catch (error) {
    if (!(error instanceof Error && "line" in error)) throw error;
    const { kind, line, column, message, question = null } = error as ParseError & { question?: Question };
    const isDoubt = kind === "ambiguous";
    if (line === null || bytes.length > LONGEST_QUOTED)
      return { fault: { message, isDoubt }, text: null, question };
    const text = wasm.decode(bytes);
    const [from, to] = wasm.lineSpan(text, line) ?? [0, 0];
    const before =
      column === null
        ? ""
        : [...text.slice(from, Math.min(to, from + column * 2))].slice(0, column - 1).join("");
    const start = from + before.length;
    const end = column === null ? to : Math.min(to, start + 1);
    const quote: Fault["quote"] = [
      before.slice(-40),
      text.slice(start, Math.min(end, start + 80)),
      text.slice(end, Math.min(to, end + 40)),
    ];
    return {
      fault: { message, quote, span: [start, end], isDoubt },
      question,
      text: text.length <= LONGEST_TEXT ? text : null,
    };
  }
}
