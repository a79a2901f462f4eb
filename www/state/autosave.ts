// Saves each change, and brings the work back. A tab writes only under keys that it made, so that two tabs
// never overwrite each other: its first edit to any other file is saved as a copy.
import { effect, signal, untracked } from "@preact/signals";
import { cellCount, handleOf } from "../engine/core.ts";
import type { Kind } from "../engine/types.ts";
import { caseText } from "./editing.ts";
import { type Entry, forgetOldest, listSaves, loadContent, save, UnreadableSave } from "./save-format.ts";
import { file, freshId, isChanging, type MazeFile, newFile } from "./workspace.ts";

const SESSION = "mazescope-tab";

/** Copying a file this big takes a good part of a frame, so it waits for a pause. */
const BIG_FILE_CELLS = 200_000;

export const isSaving = signal(true);

/** What this tab shows, kept in sessionStorage. */
interface Tab {
  kind?: Kind;
  shown: Partial<Record<Kind, { key: string; index: number }>>;
  owned: string[];
}

let tab: Tab = { shown: {}, owned: [] };

/** From a file's id to the key of this tab's copy. */
const copies = new Map<string, string>();

function recallTab(): void {
  try {
    const stored: Partial<Tab> = JSON.parse(sessionStorage.getItem(SESSION) ?? "{}");
    // A duplicated tab inherits sessionStorage, but not the right to write.
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const owned = navigation?.type === "reload" ? [...(stored.owned ?? [])] : [];
    tab = { kind: stored.kind, shown: { ...stored.shown }, owned };
  } catch {
    // Without it, the tab opens on the latest save.
  }
}

export async function loadFile(entry: Entry, index = entry.index): Promise<MazeFile> {
  const { cases, text } = await loadContent(entry.key);
  try {
    for (const each of cases) if (each.kind !== entry.kind) throw new Error();
    // Checking a big file whole would hold up the first picture. A later case is checked when it is shown.
    for (const each of [...cases.slice(0, 200), cases[index]]) handleOf(each);
  } catch {
    throw new UnreadableSave();
  }
  return newFile(entry.name, cases, {
    id: entry.key,
    index,
    text: index === entry.index ? text : null,
    origin: "stored",
  });
}

/** What this tab showed before a reload, or else the latest saves. Checking them needs the core. */
export async function restore(
  coreLoaded: Promise<void>,
): Promise<{ kind?: Kind; files: Partial<Record<Kind, MazeFile>>; fault?: Error }> {
  recallTab();
  const files: Partial<Record<Kind, MazeFile>> = {};
  const listed = await listSaves().catch(() => null);
  isSaving.value = listed !== null;
  if (!listed) return { files };
  await coreLoaded.catch(() => {});
  let { fault } = listed;
  for (const kind of ["binary-land", "wall-maze"] as const) {
    const shown = tab.shown[kind];
    const own = listed.entries.find((entry) => entry.key === shown?.key);
    const entry = own ?? (tab.kind && !shown ? undefined : listed.entries.find((each) => each.kind === kind));
    try {
      if (entry) files[kind] = await loadFile(entry, own ? shown?.index : undefined);
    } catch (error) {
      fault = error as Error;
      tab.owned = tab.owned.filter((key) => key !== entry?.key);
    }
  }
  const kind = [tab.kind, listed.entries[0]?.kind].find(
    (each) => each === "binary-land" || each === "wall-maze",
  );
  return { kind, files, fault };
}

function keyFor({ id, origin }: MazeFile): string {
  if (origin !== "edited" || tab.owned.includes(id)) return id;
  const key = copies.get(id) ?? freshId();
  if (!copies.has(id)) tab.owned = [...tab.owned.slice(-100), key];
  copies.set(id, key);
  return key;
}

/** What was last written under each key. */
const latestUnder = new Map<string, WeakRef<MazeFile["cases"]>>();

async function write(key: string, { name, cases, index }: MazeFile, text: string | null): Promise<void> {
  const isNew = !latestUnder.has(key);
  latestUnder.set(key, new WeakRef(cases));
  try {
    await save(key, name, cases, index, text);
    isSaving.value = true;
    if (isNew) await forgetOldest();
  } catch {
    latestUnder.delete(key);
    isSaving.value = false;
  }
}

export function startAutosave(): void {
  let waiting: (() => void) | undefined;
  let waitingKey = "";
  let timer: ReturnType<typeof setTimeout> | undefined;
  const flush = (): void => {
    clearTimeout(timer);
    waiting?.();
    waiting = undefined;
  };
  addEventListener("pagehide", flush);
  document.addEventListener("visibilitychange", flush);

  effect(() => {
    const current = file.value;
    if (isChanging.value) return;
    const { kind } = current.cases[0];
    const key = keyFor(current);
    const isPristine = current.origin === "built-in";
    tab = {
      ...tab,
      kind,
      shown: { ...tab.shown, [kind]: isPristine ? undefined : { key, index: current.index } },
    };
    try {
      sessionStorage.setItem(SESSION, JSON.stringify(tab));
    } catch {
      // The latest save stands in for it.
    }
    if (key !== waitingKey) flush();
    const isAnothers = current.origin === "stored" && !(tab.owned.includes(key) && latestUnder.has(key));
    if (isPristine || isAnothers || (!waiting && latestUnder.get(key)?.deref() === current.cases)) return;
    const text = untracked(() => caseText.value);
    waiting = () => void write(key, current, text);
    waitingKey = key;
    clearTimeout(timer);
    if (cellCount(current.cases) < BIG_FILE_CELLS) flush();
    else timer = setTimeout(flush, 300);
  });
}
