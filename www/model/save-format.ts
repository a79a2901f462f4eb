// The autosave's records: for each file a small entry for the list, and its cases under another key.
import { fromPackageShape, toPackageShape } from "../engine/core.ts";
import type { Kind } from "../engine/types.ts";
import type { Storage } from "./host.ts";
import { type MazeFile, newFile } from "./maze-file.ts";

const VERSION = 1;
const MOST_RECENT = 40;

export interface Entry {
  version: number;
  key: string;
  name: string;
  kind: Kind;
  rows: number;
  columns: number;
  count: number;
  index: number;
  savedAt: number;
}

interface Content {
  version: number;
  cases: unknown[];
  /** The case at the entry's `index`, where it fits a text box. */
  text: string | null;
}

/** A save that is there but cannot be opened. It is left as it is. */
class UnreadableSave extends Error {
  constructor(record?: { version?: unknown }) {
    const isNewer = Number(record?.version) > VERSION;
    const cause = isNewer ? "was made by a newer version of mazescope" : "is damaged";
    super(`A saved maze ${cause}, so it cannot be opened here. It has been left untouched.`);
  }
}

function isEntry(entry: Partial<Entry> | undefined): entry is Entry {
  const numbers = [entry?.index, entry?.savedAt, entry?.rows, entry?.columns, entry?.count];
  const hasTexts = typeof entry?.name === "string" && typeof entry.key === "string";
  return entry?.version === VERSION && hasTexts && numbers.every(Number.isSafeInteger);
}

/** The latest first. `fault` is about the saves that are left out. */
export async function listSaves(storage: Storage): Promise<{ entries: Entry[]; fault?: Error }> {
  const names = (await storage.keys()).filter((name) => name.startsWith("entry:"));
  const records = (await storage.read(names)) as Partial<Entry>[];
  const odd = records.findIndex((record) => !isEntry(record));
  const entries = records.filter(isEntry).sort((first, second) => second.savedAt - first.savedAt);
  return { entries, fault: odd < 0 ? undefined : new UnreadableSave(records[odd]) };
}

export async function loadContent(storage: Storage, key: string): Promise<Content> {
  const [content] = (await storage.read([`cases:${key}`])) as (Content | undefined)[];
  if (content?.version !== VERSION || !Array.isArray(content.cases)) throw new UnreadableSave(content);
  return { ...content, text: typeof content.text === "string" ? content.text : null };
}

export async function loadFile(storage: Storage, entry: Entry, index = entry.index): Promise<MazeFile> {
  const content = await loadContent(storage, entry.key);
  try {
    const cases = content.cases.map(fromPackageShape);
    if (!cases[index] || cases.some(({ kind }) => kind !== entry.kind)) throw new Error();
    const text = index === entry.index ? content.text : null;
    const example = entry.key.match(/^example-(.*)/)?.[1] ?? null;
    return newFile(entry.name, cases, { id: entry.key, index, text, origin: "stored", example });
  } catch {
    throw new UnreadableSave();
  }
}

export function save(storage: Storage, key: string, file: MazeFile, text: string | null): Promise<void> {
  const { name, cases, index } = file;
  const { kind, rows, columns } = cases[index];
  const entry: Entry = {
    version: VERSION,
    key,
    name,
    kind,
    rows,
    columns,
    count: cases.length,
    index,
    savedAt: Date.now(),
  };
  const content: Content = { version: VERSION, cases: cases.map(toPackageShape), text };
  return storage.write({ [`entry:${key}`]: entry, [`cases:${key}`]: content }, []);
}

/** Examples go first, since they can be opened again. */
export async function forgetOldest(storage: Storage): Promise<void> {
  const isExample = (entry: Entry): number => Number(entry.key.startsWith("example-"));
  const older = (await listSaves(storage)).entries.slice(1);
  const surplus = older.sort((first, second) => isExample(first) - isExample(second)).slice(MOST_RECENT - 1);
  await storage.write(
    {},
    surplus.flatMap(({ key }) => [`entry:${key}`, `cases:${key}`]),
  );
}
