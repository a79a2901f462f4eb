// This tab's files in the storage. No record is ever changed: a save goes under a new key and removes the one
// that it descends from. So two tabs that edit the same maze end with one each, and a write needs no read
// before it, which a closing page could not wait for.
import { signal } from "@preact/signals";
import { logFailure } from "../../engine/errors.ts";
import type { Puzzle } from "../../engine/types.ts";
import type { SaveNews, Storage } from "../base/host.ts";
import { freshId, type MazeFile } from "../maze/maze-file.ts";
import type { Workspace } from "../maze/workspace.ts";
import {
  baseFor,
  baseKey,
  type Entry,
  entryFor,
  listSaves,
  load,
  loadNews,
  loadShownCase,
  recordKeys,
  recordsFor,
  type Saved,
} from "./save-format.ts";

/** Of the files that were only looked at. */
const MOST_RECENT = 12;

interface Tracked {
  /** The latest state, and its entry, whether or not they have been written. */
  saved: Saved;
  entry: Entry;
  state: "waiting" | "writing" | "stored" | "failed";
  /** The keys of earlier saves that may still be in the storage. */
  superseded: string[];
  storedBase?: string;
  wasEditedHere?: boolean;
  /** Another tab has carried its lineage on, so an edit here begins a new one. */
  hasDiverged?: boolean;
  /** Its cases and texts are those of the saves that it supersedes, so other tabs follow it. */
  isOnlyRenamed?: boolean;
}

/** Whether edited work is unsaved. A file that was only looked at can be opened again. */
const isAtRisk = ({ state, entry }: Tracked): boolean => state === "failed" && entry.isEdited;

const isSameSource = (first: Entry, second: Entry): boolean =>
  (["name", "kind", "rows", "columns", "count", "digest"] as const).every(
    (part) => first[part] === second[part],
  );

export class Saves {
  /** Whether edited work could not be written. It is tried again with each later save. */
  readonly isFailing = signal(false);
  /** Counts the changes to what `list` gives. */
  readonly revision = signal(0);
  /** By the id of the file. */
  private readonly tracked = new Map<string, Tracked>();

  constructor(
    private readonly storage: Storage,
    private readonly workspace: Pick<Workspace, "withId" | "file" | "amend">,
  ) {}

  entryOf(id: string): Entry | undefined {
    return this.tracked.get(id)?.entry;
  }

  isStored(id: string): boolean {
    return this.tracked.get(id)?.state !== "failed";
  }

  idOf({ key }: Entry): string | undefined {
    return this.trackedAt(key)?.saved.file.id;
  }

  /** The latest first, with what this tab has not managed to write. */
  async list(): Promise<Entry[]> {
    const listed = await listSaves(this.storage).catch((error) => logFailure("list the saves", error));
    if (!listed) this.isFailing.value = true;
    const tracked = [...this.tracked.values()];
    const unwritten = tracked.filter(({ state }) => state !== "stored").map(({ entry }) => entry);
    const hidden = new Set([
      ...tracked.flatMap((each) => each.superseded),
      ...unwritten.map(({ key }) => key),
    ]);
    const stored = listed?.entries.filter(({ key }) => !hidden.has(key)) ?? [];
    return [...unwritten, ...stored].sort((first, second) => second.savedAt - first.savedAt);
  }

  async read(entry: Entry): Promise<MazeFile> {
    return (this.trackedAt(entry.key)?.saved ?? (await load(this.storage, entry))).file;
  }

  /** As `read`, for a file whose later changes will be saved in its place. */
  async open(entry: Entry): Promise<MazeFile> {
    const known = this.trackedAt(entry.key);
    if (known) return known.saved.file;
    const saved = await load(this.storage, entry);
    const storedBase = entry.base;
    this.tracked.set(saved.file.id, { saved, entry, state: "stored", superseded: [], storedBase });
    return saved.file;
  }

  async shownCase(entry: Entry): Promise<Puzzle | undefined> {
    return this.trackedAt(entry.key)?.saved.file.cases[entry.index] ?? loadShownCase(this.storage, entry);
  }

  /** Takes a file's latest state, for the next `flush`. */
  note(file: MazeFile, changedAt = Date.now()): void {
    const old = this.tracked.get(file.id);
    const keeps = (...parts: (keyof MazeFile)[]): boolean =>
      !!old && parts.every((part) => old.saved.file[part] === file[part]);
    const hasSameWork = keeps("cases", "texts");
    const isSame = hasSameWork && keeps("name", "origin", "work");
    if (old ? isSame && keeps("output", "traces") : file.origin === "built-in" && !file.output) return;
    const lineage = old?.hasDiverged ? freshId() : (old?.entry.lineage ?? file.id);
    const savedAt = old && hasSameWork && keeps("work") ? old.entry.savedAt : changedAt;
    const saved = { file, base: baseFor(file, old?.saved.base) };
    const superseded = old ? [...old.superseded, ...(old.state === "waiting" ? [] : [old.entry.key])] : [];
    this.tracked.set(file.id, {
      saved,
      entry: entryFor(saved, lineage, savedAt),
      state: "waiting",
      superseded,
      storedBase: old?.storedBase,
      wasEditedHere: old?.wasEditedHere || (!hasSameWork && file.origin === "edited"),
      isOnlyRenamed:
        hasSameWork && !isSame && (old?.state === "stored" || old?.isOnlyRenamed || !!file.terms),
    });
  }

  /** A page that `isClosing` hears no answer, so its writes must depend on none. */
  async flush(isClosing = false): Promise<void> {
    const isDue = (tracked: Tracked): boolean =>
      tracked.state === "waiting" ||
      isAtRisk(tracked) ||
      (isClosing && tracked.state === "writing" && tracked.saved.base !== undefined);
    const due = [...this.tracked.values()].filter(isDue);
    if (due.length === 0) return;
    await Promise.all(due.map((tracked) => this.write(tracked, isClosing)));
    this.isFailing.value = [...this.tracked.values()].some(isAtRisk);
    this.revision.value++;
  }

  /** Another tab has carried on from some saves. What was made here stays as a maze of its own, or takes its new name and picks. */
  async hear({ superseded, renamed }: SaveNews): Promise<void> {
    const { entry, work } = renamed === undefined ? {} : await loadNews(this.storage, renamed);
    for (const tracked of [...this.tracked.values()]) {
      // Picks come quickly, so a save in between may be gone before it is read.
      const isFollowed =
        superseded.includes(tracked.entry.key) || (work && entry?.lineage === tracked.entry.lineage);
      if (tracked.state !== "stored" || !isFollowed) continue;
      const { file } = tracked.saved;
      if (entry) {
        const part = { name: entry.name, origin: "edited", work: work ?? file.work } as const;
        const saved = { ...tracked.saved, file: { ...file, ...part } };
        Object.assign(tracked, { entry, saved, hasDiverged: false });
        this.workspace.amend(file.id, part);
      } else if (tracked.wasEditedHere) {
        tracked.state = "waiting";
        tracked.entry = entryFor(tracked.saved, freshId(), tracked.entry.savedAt);
      } else {
        tracked.hasDiverged = true;
      }
    }
    this.revision.value++;
    await this.flush();
  }

  /** `close` runs once it is gone from the storage, and must take the file off the screen. */
  async delete({ key }: Entry, close: () => unknown): Promise<void> {
    const tracked = this.trackedAt(key);
    await this.storage.write({ remove: [key, ...(tracked?.superseded ?? [])].flatMap(recordKeys) });
    if (tracked) this.tracked.delete(tracked.saved.file.id);
    close();
    await this.tidy(MOST_RECENT);
    this.revision.value++;
  }

  private trackedAt(key: string): Tracked | undefined {
    return [...this.tracked.values()].find(({ entry }) => entry.key === key);
  }

  private async write(tracked: Tracked, isClosing: boolean): Promise<void> {
    const { saved, entry, superseded } = tracked;
    const isCurrent = (): boolean => this.tracked.get(saved.file.id) === tracked;
    const base = saved.base ? { [baseKey(saved.base.key)]: saved.base.cases } : {};
    const hasBase = !isClosing && tracked.storedBase === saved.base?.key;
    const attempt = (file: MazeFile): Promise<void> =>
      this.storage.write({
        put: { ...recordsFor({ ...saved, file }, entry), ...(hasBase ? {} : base) },
        // Another tab may have deleted the last maze that used it.
        putIfMissing: hasBase ? base : {},
        remove: superseded.flatMap(recordKeys),
      });
    tracked.state = "writing";
    try {
      await attempt(saved.file).catch(async (error) => {
        // The storage may be full. The files that were only looked at make way, and so does the history.
        await this.tidy(0);
        if (!isCurrent()) throw error;
        await attempt({ ...saved.file, histories: {} });
      });
    } catch (error) {
      logFailure(`save ${entry.name}`, error);
      tracked.state = "failed";
      return;
    }
    Object.assign(tracked, { state: "stored", superseded: [], storedBase: saved.base?.key });
    this.storage.announce({ superseded, renamed: tracked.isOnlyRenamed ? entry.key : undefined });
    if (superseded.length === 0 || !entry.isEdited) await this.tidy(MOST_RECENT);
  }

  /** Removes all but the latest of the files that were only looked at, and the bases that nothing uses. */
  private async tidy(kept: number): Promise<void> {
    for (const [id, { state, entry }] of this.tracked)
      if ((state === "stored" || (state === "failed" && !entry.isEdited)) && !this.workspace.withId(id))
        this.tracked.delete(id);
    try {
      const { entries, keys, fault } = await listSaves(this.storage);
      const looked = entries.filter(({ isEdited }) => !isEdited);
      const recent = looked
        .filter((entry) => looked.find((newer) => isSameSource(entry, newer)) === entry)
        .slice(0, kept);
      const onShow = kept > 0 && this.entryOf(this.workspace.file.peek().id)?.key;
      const surplus = looked.filter((entry) => !recent.includes(entry) && entry.key !== onShow);
      const used = entries
        .filter((entry) => !surplus.includes(entry))
        .map(({ base }) => base && baseKey(base));
      // A save that cannot be read may use any base.
      const unused = fault ? [] : keys.filter((key) => key.startsWith(baseKey("")) && !used.includes(key));
      const remove = [...surplus.flatMap(({ key }) => recordKeys(key)), ...unused];
      // One of them may come on show again, and it is then saved anew.
      for (const [id, { entry, state }] of this.tracked)
        if (state === "stored" && surplus.some(({ key }) => key === entry.key)) this.tracked.delete(id);
      if (remove.length > 0) await this.storage.write({ remove });
    } catch (error) {
      // It is tried again with the next new file.
      logFailure("remove old saves", error);
    }
  }
}
