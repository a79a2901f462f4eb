// Keeps the storage in step with the open files, and brings them back after a reload or a restart.
import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { logFailure } from "../../engine/errors.ts";
import type { Kind } from "../../engine/types.ts";
import type { SaveNews, Storage } from "../base/host.ts";
import type { MazeFloor } from "../maze/floor.ts";
import { builtInFile, kindOf, type MazeFile } from "../maze/maze-file.ts";
import { listSaves } from "./save-format.ts";
import { Saves } from "./saves.ts";

const TAB_RECORD = "mazescope-tab";

/** A stroke changes the maze on every frame, and a closing page cannot count on a last write. */
const WHILE_CHANGING_MS = 1000;

/** What this tab shows. */
interface Tab {
  kind: Kind;
  shown: Partial<Record<Kind, { key: string; lineage?: string; index: number }>>;
}

export class Autosave {
  /** Undefined where the host stores nothing. */
  readonly saves: Saves | undefined;
  /** Whether the tab shows just what it showed before a reload. */
  private isRestored = false;
  private readonly isBlocked = signal(false);
  readonly isSaving: ReadonlySignal<boolean> = computed(
    () => !this.isBlocked.value && !this.saves?.isFailing.value,
  );

  constructor(private readonly parts: MazeFloor) {
    this.saves = parts.host.storage && new Saves(parts.host.storage, parts.workspace);
  }

  /** Shows what this tab showed before a reload, or else the latest saves, and saves from then on. Gives what went wrong. */
  async start(): Promise<Error | undefined> {
    const { storage } = this.parts.host;
    if (!storage || !this.saves) return undefined;
    const fault = await this.restore(storage, this.saves);
    this.keepSaved(storage, this.saves);
    return fault;
  }

  /** What a part noted in this tab before a reload, if the maze that it was about is on show again. */
  recall(record: string): Record<string, unknown> {
    return (this.isRestored && this.parts.host.tab?.read(record)) || {};
  }

  private async restore(storage: Storage, saves: Saves): Promise<Error | undefined> {
    const { host, workspace, kinds } = this.parts;
    const tab: Partial<Tab> = host.tab?.read(TAB_RECORD) ?? {};
    const listed = await listSaves(storage).catch((error) => logFailure("list the saves", error));
    this.isBlocked.value = !listed;
    if (!listed) return undefined;
    let { entries, fault } = listed;
    const files: MazeFile[] = [];
    for (const kind of kinds) {
      const shown = tab.shown?.[kind];
      const ofKind = entries.filter((entry) => entry.kind === kind);
      // The tab's own save may have been carried on elsewhere, or its last write may not have landed.
      const own =
        ofKind.find(({ key }) => key === shown?.key) ??
        ofKind.find(({ lineage }) => lineage === shown?.lineage);
      const entry = own ?? (tab.kind && !shown ? undefined : ofKind[0]);
      try {
        const file = entry && (await saves.open(entry));
        if (file)
          files.push(own && shown && file.cases[shown.index] ? { ...file, index: shown.index } : file);
        if (kind === tab.kind) this.isRestored = entry === own;
      } catch (error) {
        fault = error as Error;
      }
    }
    const kind = [tab.kind, entries[0]?.kind].find((each) => each && kinds.includes(each)) ?? kinds[0];
    const shown =
      files.find((file) => kindOf(file) === kind) ?? workspace.latestOf(kind) ?? builtInFile(kind);
    workspace.openOnly([shown, ...files.filter((file) => file !== shown)]);
    return fault;
  }

  private keepSaved(storage: Storage, saves: Saves): void {
    const { life, host, messages, workspace } = this.parts;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const flush = (isClosing = false): void => {
      clearTimeout(timer);
      timer = undefined;
      void saves.flush(isClosing);
    };
    life.onEnd(() => flush());
    life.onEnd(host.onLeave(() => flush(true)));
    const hear = (news: SaveNews): Promise<void> => saves.hear(news).then(() => this.noteTab(saves));
    life.onEnd(storage.onAnnounced((news) => hear(news).catch((error) => messages.showError(error))));
    life.follow(() => {
      // A file may lose its last edit in the moment that it goes off show, and its save must follow.
      for (const file of workspace.files.value)
        if (file.origin === "edited" || file === workspace.file.value || saves.entryOf(file.id))
          saves.note(file);
      this.noteTab(saves);
      if (workspace.isChanging.value) timer ??= setTimeout(flush, WHILE_CHANGING_MS);
      else untracked(flush);
    });
  }

  private noteTab(saves: Saves): void {
    const { host, kinds, workspace } = this.parts;
    const shown = kinds.map((kind) => {
      const file = workspace.latestOf(kind);
      const entry = file && saves.entryOf(file.id);
      return [kind, entry && { key: entry.key, lineage: entry.lineage, index: file.index }];
    });
    const tab: Tab = { kind: workspace.kind.value, shown: Object.fromEntries(shown) };
    host.tab?.write(TAB_RECORD, tab);
  }
}
