// Refused files as text. One is no maze until it reads, so it has no board, and it changes no other maze.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { logFailure } from "../../engine/errors.ts";
import { type Reading, readText } from "../../engine/reading.ts";
import { fileFrom, freshId } from "../maze/maze-file.ts";
import type { Autosave } from "../storage/autosave.ts";
import type { WatchingFloor } from "../watching/floor.ts";
import { type Legends, questionAbout } from "./legends.ts";

const PREFIX = "draft:";

interface Draft {
  key: string;
  name: string;
  /** The file as it came. */
  refused: string;
  text: string;
}

type Parts = WatchingFloor & { autosave: Autosave; legends: Legends };

export class Mending {
  /** Each is stored from its first key until it is opened or discarded. */
  readonly drafts = signal<Draft[]>([]);
  /** The one in the dialog. */
  readonly draft = signal<Draft | null>(null);
  readonly reading: ReadonlySignal<Reading | null> = computed(
    () => this.draft.value && readText(this.draft.value.text),
  );

  constructor(private readonly parts: Parts) {}

  async loadDrafts(): Promise<void> {
    const { autosave, host } = this.parts;
    if (host.storage && autosave.isSaving.value)
      this.drafts.value = (await host.storage.list(PREFIX)).records as Draft[];
  }

  /** A file that is being mended already is taken up where it was left. */
  begin(name: string, file: string): void {
    // A text box has only one kind of line end, and the fault's place must be counted in its text.
    const refused = file.replace(/\r\r?\n?/g, "\n");
    const begun = this.drafts.value.find((draft) => draft.refused === refused);
    this.show(begun ?? { key: PREFIX + freshId(), name, refused, text: refused });
  }

  show(draft: Draft): void {
    this.draft.value = draft;
    this.parts.layout.showDialog({ name: "mend" });
  }

  type(text: string): void {
    this.replace(this.draft.value && { ...this.draft.value, text });
  }

  discard(): void {
    this.parts.layout.showDialog(null);
    this.replace(null);
  }

  /** A grid that does not read goes on to the question about it. */
  async open(): Promise<void> {
    const { workspace, legends } = this.parts;
    const draft = this.draft.value;
    const reading = this.reading.value;
    if (!draft || !reading) return;
    if ("fault" in reading) {
      const question = questionAbout(draft.name, new TextEncoder().encode(draft.text), reading);
      const ways = { mend: () => this.show(draft), beforeOpening: () => this.discard() };
      return question && legends.ask({ ...question, ...ways });
    }
    batch(() => {
      workspace.open({ ...fileFrom(draft.name, reading), origin: "edited" });
      this.discard();
    });
  }

  /** Like a save, each state goes under a new key, so that two tabs never overwrite each other. */
  private replace(next: Draft | null): void {
    const { host, messages } = this.parts;
    const old = this.draft.value?.key ?? "";
    const draft = next && { ...next, key: PREFIX + freshId() };
    batch(() => {
      this.drafts.value = [...this.drafts.value.filter(({ key }) => key !== old), ...(draft ? [draft] : [])];
      this.draft.value = draft;
    });
    host.storage?.write({ put: draft ? { [draft.key]: draft } : {}, remove: [old] }).catch((error) => {
      logFailure("store a draft", error);
      if (draft)
        messages.showError("This text is not saved, since the browser's storage is full or blocked.");
    });
  }
}
