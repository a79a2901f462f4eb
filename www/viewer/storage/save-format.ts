// How a file is stored: a small entry for the lists, and its content under another key. Version 1 is read too.
import * as v from "valibot";
import { toData } from "../../../npm/shape.ts";
import type { Puzzle as PackagePuzzle } from "../../../npm/types.ts";
import { cellCount, handleOf } from "../../engine/core.ts";
import { causeOf, OUR_FAULT } from "../../engine/errors.ts";
import type { Kind, Puzzle } from "../../engine/types.ts";
import type { Storage } from "../base/host.ts";
import { type StoredTerms, storedTerms, WHOLE } from "../maze/assignment.ts";
import { trimmedHistories } from "../maze/history.ts";
import { freshId, type MazeFile, mapTraces, newFile, type Trace, type Typed } from "../maze/maze-file.ts";
import { caseTextOf, isRead, stillReads } from "../maze/texts.ts";

const VERSION = 2;

/** A larger file of several cases is stored once, as a base, and each save holds the cases that differ. */
const MOST_CELLS_INLINE = 50_000;

/** Checking a big file whole would hold up the first picture. A later case is checked when it is shown. */
const CASES_CHECKED = 200;

const ENTRY = v.object({
  version: v.picklist([1, VERSION]),
  /** Each save has a new one. */
  key: v.string(),
  /** The same for all saves that descend from one opening. */
  lineage: v.string(),
  name: v.string(),
  /** A puzzle that only a later release has is still listed. */
  kind: v.custom<Kind>((kind) => typeof kind === "string"),
  rows: WHOLE,
  columns: WHOLE,
  count: WHOLE,
  index: WHOLE,
  savedAt: WHOLE,
  /** In My mazes, and not only among the files that were looked at. */
  isEdited: v.boolean(),
  base: v.optional(v.string()),
  /** Of a file that was only looked at: tells it from another of its name and size. */
  digest: v.optional(v.number()),
  /** The same for all saves of one assignment, so that its link finds them. */
  assignment: v.optional(v.string()),
});

export type Entry = v.InferOutput<typeof ENTRY>;

type Differences = [index: number, puzzle: Puzzle][];

type Kept = Pick<MazeFile, "texts" | "source" | "warnings" | "example" | "work">;

interface Content extends Kept, StoredTerms {
  version: number;
  /** Without a base all cases, and with one those that differ from it, the one on show among them. */
  cases: Differences;
  /** For a browser in which the core cannot run. */
  text: string | null;
  histories?: MazeFile["histories"];
  /** A program's output, and those of the cases that it was made for which have been edited since. */
  output?: {
    text: string;
    cases: Differences;
    /** Earlier releases kept the routes and logs here. */
    traces?: Record<number, string>;
  };
  /** `madeFor` is left out where it is the case itself. */
  traces?: Record<number, Omit<Trace, "madeFor"> & { madeFor?: Puzzle }>;
}

export interface Base {
  key: string;
  cases: Puzzle[];
}

export interface Saved {
  file: MazeFile;
  base?: Base;
}

/** A save that is there but cannot be opened. It is left as it is. */
class UnreadableSave extends Error {
  constructor(record?: { version?: unknown }, options?: ErrorOptions) {
    const isNewer = Number(record?.version) > VERSION;
    const why = isNewer ? "was made by a newer version of mazescope" : "is damaged";
    super(`A saved maze ${why}, so it cannot be opened here. It has been left untouched.`, options);
  }
}

export const recordKeys = (key: string): string[] => [`entry:${key}`, `cases:${key}`];
export const baseKey = (key: string): string => `base:${key}`;

/** Version 1 held each case in the shape of the npm package. */
const fromPackageShape = (stored: unknown): Puzzle => toData(stored as PackagePuzzle);

function entryFrom(record: Partial<Entry> | undefined): Entry | undefined {
  // Version 1 did not note what was edited, so all of it is kept.
  const entry = record?.version === 1 ? { ...record, lineage: record.key, isEdited: true } : record;
  return v.is(ENTRY, entry) ? entry : undefined;
}

/** The latest first. `fault` is about the saves that are left out, and `keys` are all that the storage has. */
export async function listSaves(
  storage: Storage,
): Promise<{ entries: Entry[]; keys: string[]; fault?: Error }> {
  const { keys, records } = await storage.list("entry:");
  const read = (records as Partial<Entry>[]).map(entryFrom);
  const odd = read.indexOf(undefined);
  const entries = read
    .filter((entry) => entry !== undefined)
    .sort((first, second) => second.savedAt - first.savedAt);
  return { entries, keys, fault: odd < 0 ? undefined : new UnreadableSave(records[odd] as Entry) };
}

/** A save's entry, and the work on it if it is an assignment. Neither is there once it has been superseded. */
export async function loadNews(
  storage: Storage,
  key: string,
): Promise<{ entry?: Entry; work?: Kept["work"] }> {
  const [entry, content] = (await storage.read(recordKeys(key))) as [Entry?, Content?];
  return { entry: entryFrom(entry), work: content?.work };
}

async function readContent(storage: Storage, { key, version }: Entry): Promise<Content> {
  const [content] = (await storage.read([`cases:${key}`])) as (Content | undefined)[];
  if (!content) throw new Error("This maze has just been changed or deleted in another tab.");
  if (content.version !== version || !Array.isArray(content.cases)) throw new UnreadableSave(content);
  return content;
}

/** It needs no WebAssembly. */
export const loadText = async (storage: Storage, entry: Entry): Promise<string | null> =>
  (await readContent(storage, entry)).text;

/** The case on show alone, for a picture. */
export async function loadShownCase(storage: Storage, entry: Entry): Promise<Puzzle | undefined> {
  const { cases } = await readContent(storage, entry);
  if (entry.version === 1) return fromPackageShape(cases[entry.index]);
  return cases.find(([index]) => index === entry.index)?.[1];
}

function fromVersion1({ key, index }: Entry, { cases, text }: Content): Content {
  return {
    version: VERSION,
    cases: cases.map((puzzle, place) => [place, fromPackageShape(puzzle)]),
    text,
    texts: typeof text === "string" ? { [index]: { text } } : {},
    warnings: [],
    example: key.match(/^example-(.*)/)?.[1] ?? null,
  };
}

/** Earlier releases let one case's box hold the text of the whole file. */
export function textsFrom(
  stored: Record<number, Typed & { isWholeFile?: boolean }>,
  cases: Puzzle[],
): MazeFile["texts"] {
  const texts = Object.entries(stored).flatMap(([index, { isWholeFile, ...typed }]) => {
    if (isWholeFile && !typed.fault && cases.length > 1)
      return [[index, { ...typed, readsAs: `all ${cases.length} cases` }]];
    return isRead(typed) && !stillReads(typed, cases[Number(index)]) ? [] : [[index, typed]];
  });
  return Object.fromEntries(texts);
}

/** FNV-1a. */
function digestOf(cases: Puzzle[]): number {
  let digest = 0x811c9dc5;
  for (const { cells, pieces, diagonals } of cases)
    for (const numbers of [cells, pieces, diagonals ? [1] : []])
      for (let at = 0; at < numbers.length; at++) digest = Math.imul(digest ^ numbers[at], 0x01000193);
  return digest;
}

export const assignmentKey = ({ cases, terms }: MazeFile): string | undefined =>
  terms && JSON.stringify([cases[0].columns, digestOf(cases), terms]);

function patched(cases: Puzzle[], differences: Differences): Puzzle[] {
  const all = [...cases];
  for (const [index, puzzle] of differences) all[index] = puzzle;
  return all;
}

function differences(cases: Puzzle[], from: Puzzle[], always?: number): Differences {
  const found: Differences = [];
  for (let index = 0; index < cases.length; index++)
    if (cases[index] !== from[index] || index === always) found.push([index, cases[index]]);
  return found;
}

export async function load(storage: Storage, entry: Entry): Promise<Saved> {
  const stored = await readContent(storage, entry);
  const [baseCases] = entry.base ? ((await storage.read([baseKey(entry.base)])) as Puzzle[][]) : [[]];
  try {
    const { texts, histories, warnings, example, work, output, traces, ...content } =
      entry.version === 1 ? fromVersion1(entry, stored) : stored;
    const { name, index, isEdited } = entry;
    const cases = patched(baseCases, content.cases);
    if (cases.length !== entry.count || cases.some(({ kind }) => kind !== entry.kind))
      throw new Error("its cases are not those that its entry lists");
    for (const puzzle of [...cases.slice(0, CASES_CHECKED), cases[index]]) handleOf(puzzle);
    const checked = patched(cases, output?.cases ?? []);
    const earlier = Object.entries(output?.traces ?? {}).map(([at, text]) => [
      at,
      { text, madeFor: checked[Number(at)] },
    ]);
    const storedTraces: Content["traces"] = traces ?? Object.fromEntries(earlier);
    const file = newFile(name, cases, {
      index,
      texts: textsFrom(texts, cases),
      source: content.source,
      histories: { ...histories },
      warnings: [...warnings],
      example,
      terms: storedTerms(cases[index], name, content),
      work,
      origin: isEdited ? "edited" : "opened",
      output: output && { text: output.text, cases: checked },
      traces: mapTraces(storedTraces, ({ madeFor }, at) => ({ madeFor: madeFor ?? cases[at] })),
    });
    return { file, base: entry.base ? { key: entry.base, cases: baseCases } : undefined };
  } catch (cause) {
    // A trap in the core says nothing about the save.
    throw causeOf(cause) === OUR_FAULT ? cause : new UnreadableSave(undefined, { cause });
  }
}

/** The base that a file needs, which is the one that it has wherever that still serves. */
export function baseFor({ cases }: MazeFile, old: Base | undefined): Base | undefined {
  if (old?.cases.length === cases.length && old.cases[0].kind === cases[0].kind) return old;
  return cases.length > 1 && cellCount(cases) > MOST_CELLS_INLINE ? { key: freshId(), cases } : undefined;
}

export function entryFor({ file, base }: Saved, lineage: string, savedAt: number): Entry {
  const { name, cases, index, origin } = file;
  const { kind, rows, columns } = cases[index];
  const facts = { name, kind, rows, columns, count: cases.length, index, isEdited: origin === "edited" };
  const digest = facts.isEdited ? undefined : digestOf(cases);
  const keys = { key: freshId(), lineage, base: base?.key, digest, assignment: assignmentKey(file) };
  return { version: VERSION, savedAt, ...keys, ...facts };
}

/** The entry and the content, without the base. */
export function recordsFor({ file, base }: Saved, entry: Entry): Record<string, unknown> {
  // The entry has some of these, and the others are not saved.
  const { id, name, origin, grid, index, cases, output, traces, ...kept } = file;
  const content: Content = {
    ...kept,
    version: VERSION,
    cases: differences(cases, base?.cases ?? [], index),
    text: file.texts[index]?.text || caseTextOf(file),
    histories: trimmedHistories(file),
    output: output && { ...output, cases: differences(output.cases, cases) },
    traces: mapTraces(traces, ({ madeFor }, at) => ({
      madeFor: madeFor === cases[at] ? undefined : madeFor,
    })),
  };
  const [entryKey, contentKey] = recordKeys(entry.key);
  return { [entryKey]: entry, [contentKey]: content };
}
