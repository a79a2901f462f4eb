// The autosave in IndexedDB: for each file a small entry for the list, and its cases under another key.
import { createStore, delMany, get, getMany, keys, setMany, type UseStore } from "idb-keyval";
import type { Kind, Puzzle } from "../engine/types.ts";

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

export interface Content {
  version: number;
  cases: Puzzle[];
  /** The case at the entry's `index`, where it fits a text box. */
  text: string | null;
}

/** A save that is there but cannot be opened. It is left as it is. */
export class UnreadableSave extends Error {
  constructor(record?: { version?: unknown }) {
    const isNewer = Number(record?.version) > VERSION;
    const cause = isNewer ? "was made by a newer version of mazescope" : "is damaged";
    super(`A saved maze ${cause}, so it cannot be opened here. It has been left untouched.`);
  }
}

let opened: UseStore | undefined;

function store(): UseStore {
  opened ??= createStore("mazescope", "saves");
  return opened;
}

function isEntry(entry: Partial<Entry> | undefined): entry is Entry {
  const numbers = [entry?.index, entry?.savedAt, entry?.rows, entry?.columns, entry?.count];
  const hasTexts = typeof entry?.name === "string" && typeof entry.key === "string";
  return entry?.version === VERSION && hasTexts && numbers.every(Number.isSafeInteger);
}

/** The latest first. `fault` is about the saves that are left out. */
export async function listSaves(): Promise<{ entries: Entry[]; fault?: UnreadableSave }> {
  const names = (await keys(store())).filter((name) => String(name).startsWith("entry:"));
  const records = await getMany<Partial<Entry>>(names, store());
  const odd = records.findIndex((record) => !isEntry(record));
  const entries = records.filter(isEntry).sort((first, second) => second.savedAt - first.savedAt);
  return { entries, fault: odd < 0 ? undefined : new UnreadableSave(records[odd]) };
}

export async function loadContent(key: string): Promise<Content> {
  const content = await get<Content | undefined>(`cases:${key}`, store());
  if (content?.version !== VERSION || !Array.isArray(content.cases) || content.cases.length === 0)
    throw new UnreadableSave(content);
  return { ...content, text: typeof content.text === "string" ? content.text : null };
}

export function save(
  key: string,
  name: string,
  cases: Puzzle[],
  index: number,
  text: string | null,
): Promise<void> {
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
  const content: Content = { version: VERSION, cases, text };
  return setMany(
    [
      [`entry:${key}`, entry],
      [`cases:${key}`, content],
    ],
    store(),
  );
}

/** Examples go first, since they can be opened again. */
export async function forgetOldest(): Promise<void> {
  const isExample = (entry: Entry): number => Number(entry.key.startsWith("example-"));
  const [latest, ...older] = (await listSaves()).entries;
  const surplus = latest
    ? older.sort((first, second) => isExample(first) - isExample(second)).slice(MOST_RECENT - 1)
    : [];
  await delMany(
    surplus.flatMap(({ key }) => [`entry:${key}`, `cases:${key}`]),
    store(),
  );
}
