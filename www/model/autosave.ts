// Saves each change, and brings the work back. A tab writes only under keys that it made, so that two tabs
// never overwrite each other: its first edit to any other file is saved as a copy.
import { signal } from "@preact/signals";
import { cellCount } from "../engine/core.ts";
import type { Kind } from "../engine/types.ts";
import type { Storage } from "./host.ts";
import { freshId, kindOf, type MazeFile } from "./maze-file.ts";
import { type Entry, forgetOldest, listSaves, loadFile, save } from "./save-format.ts";
import type { Viewer } from "./viewer.ts";

const TAB_RECORD = "mazescope-tab";

/** Copying a file this big takes a good part of a frame, so it waits for a pause. */
const BIG_FILE_CELLS = 200_000;

/** What this tab shows. */
interface Tab {
  kind?: Kind;
  shown: Partial<Record<Kind, { key: string; index: number }>>;
  owned: string[];
}

export class Autosave {
  readonly isSaving = signal(true);
  private tab: Tab = { shown: {}, owned: [] };
  /** From a file's id to the key of this tab's copy. */
  private readonly copies = new Map<string, string>();
  /** What was last written under each key. */
  private readonly latestUnder = new Map<string, WeakRef<MazeFile["cases"]>>();

  constructor(private readonly viewer: Viewer) {}

  /** Shows what this tab showed before a reload, or else the latest saves. Gives what went wrong. */
  async restore(): Promise<Error | undefined> {
    const { host, workspace, kinds } = this.viewer;
    if (!host.storage) return undefined;
    const stored: Partial<Tab> = host.tab?.read(TAB_RECORD) ?? {};
    const tab = {
      kind: stored.kind,
      shown: { ...stored.shown },
      owned: host.tab?.wasReloaded ? [...(stored.owned ?? [])] : [],
    };
    this.tab = tab;
    const listed = await listSaves(host.storage).catch(() => null);
    this.isSaving.value = listed !== null;
    if (!listed) return undefined;
    let { fault } = listed;
    for (const kind of kinds) {
      const shown = tab.shown[kind];
      const own = listed.entries.find((entry) => entry.key === shown?.key);
      const entry =
        own ?? (tab.kind && !shown ? undefined : listed.entries.find((each) => each.kind === kind));
      try {
        if (entry) workspace.show(await loadFile(host.storage, entry, own ? shown?.index : undefined));
      } catch (error) {
        fault = error as Error;
        tab.owned = tab.owned.filter((key) => key !== entry?.key);
      }
    }
    workspace.switchTo(
      [tab.kind, listed.entries[0]?.kind].find((kind) => kind && kinds.includes(kind)) ?? kinds[0],
    );
    return fault;
  }

  async recent(): Promise<Entry[]> {
    const { storage } = this.viewer.host;
    return storage ? (await listSaves(storage)).entries : [];
  }

  reopen(entry: Entry): Promise<void> {
    const { host, tasks, workspace } = this.viewer;
    return tasks.run("open", "Opening", async (task) => {
      if (host.storage) workspace.open(await task.wait(loadFile(host.storage, entry)));
    });
  }

  start(): void {
    const { host, workspace, editing } = this.viewer;
    const { storage } = host;
    if (!storage) return;
    let waiting: (() => void) | undefined;
    let waitingKey = "";
    let timer: ReturnType<typeof setTimeout> | undefined;
    const flush = (): void => {
      clearTimeout(timer);
      waiting?.();
      waiting = undefined;
    };
    this.viewer.onDispose(flush);
    this.viewer.onDispose(host.onLeave(flush));

    this.viewer.follow(() => {
      const file = workspace.file.value;
      if (workspace.isChanging.value) return;
      const [kind, key] = [kindOf(file), this.keyFor(file)];
      const isPristine = file.origin === "built-in";
      const shown = { ...this.tab.shown, [kind]: isPristine ? undefined : { key, index: file.index } };
      this.tab = { ...this.tab, kind, shown };
      host.tab?.write(TAB_RECORD, this.tab);
      if (key !== waitingKey) flush();
      const isAnothers =
        file.origin === "stored" && !(this.tab.owned.includes(key) && this.latestUnder.has(key));
      if (isPristine || isAnothers || (!waiting && this.latestUnder.get(key)?.deref() === file.cases)) return;
      const text = editing.caseText.peek();
      waiting = () => void this.write(storage, key, file, text);
      waitingKey = key;
      clearTimeout(timer);
      if (cellCount(file.cases) < BIG_FILE_CELLS) flush();
      else timer = setTimeout(flush, 300);
    });
  }

  private keyFor({ id, origin }: MazeFile): string {
    if (origin !== "edited" || this.tab.owned.includes(id)) return id;
    const key = this.copies.get(id) ?? freshId();
    if (!this.copies.has(id)) this.tab.owned = [...this.tab.owned.slice(-100), key];
    this.copies.set(id, key);
    return key;
  }

  private async write(storage: Storage, key: string, file: MazeFile, text: string | null): Promise<void> {
    const isNew = !this.latestUnder.has(key);
    this.latestUnder.set(key, new WeakRef(file.cases));
    try {
      await save(storage, key, file, text);
      this.isSaving.value = true;
      if (isNew) await forgetOldest(storage);
    } catch {
      this.latestUnder.delete(key);
      this.isSaving.value = false;
    }
  }
}
