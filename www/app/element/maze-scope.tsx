// <maze-scope>: a viewer in a shadow root, which follows the element's text and attributes.
import { signal } from "@preact/signals";
import { render } from "preact";
import { freeHandles } from "../../engine/core.ts";
import { loadCore } from "../../engine/load.ts";
import type { Fault } from "../../engine/reading.ts";
import type { WorkerPool } from "../../engine/worker-pool.ts";
import { PUZZLES } from "../../puzzles/index.ts";
import { addFont } from "../../ui/font/font.ts";
import { FaultText } from "../../ui/Messages.tsx";
import type { MazeFile } from "../../viewer/maze/maze-file.ts";
import { mount } from "../mount.tsx";
import { type AppViewer, createViewer } from "../viewer.ts";
import styles from "./element.css?inline";
import { guestHost, keepKeysInside } from "./host.ts";
import { mazeText, readMaze } from "./maze-text.ts";
import JobWorker from "./worker.ts?worker&inline";

/** The one core and worker pool of all the elements in a page. */
let sharedCore: Promise<WorkerPool> | undefined;

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A sheet, like its font, serves only the document that made it. */
function styleSheet(owner: Document): CSSStyleSheet {
  let sheet = sheets.get(owner);
  if (!sheet) {
    sheet = new (owner.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(styles);
    sheets.set(owner, sheet);
    void addFont(owner);
  }
  return sheet;
}

/** Preact hands each element its parent's registry, which another document would refuse after a move. */
const NO_REGISTRY: object = { customElementRegistry: null };

/** Node has no HTMLElement. */
const Base = globalThis.HTMLElement ?? Object;

export class MazeScope extends Base {
  static observedAttributes = ["algorithm", "step", "editable", "own-rules"];

  readonly #shadow = this.attachShadow({ ...NO_REGISTRY, mode: "open" });
  readonly #root = Object.assign(document.createElement("div", NO_REGISTRY), { className: "scope" });
  readonly #isInView = signal(false);
  readonly #viewWatcher = new IntersectionObserver((entries) => {
    for (const { isIntersecting } of entries) this.#isInView.value = isIntersecting;
    // Out of view, Space, Home and End are the page's again.
    if (!this.#isInView.value) (this.#shadow.activeElement as HTMLElement | null)?.blur();
  });
  readonly #textWatcher = new MutationObserver(() => mazeText(this) !== this.#text && this.#open());
  #viewer: AppViewer | undefined;
  /** Counts the times that it was closed, so that `#open` can tell after an `await` that it is out of date. */
  #closings = 0;
  #text: string | undefined;
  /** The maze of `#text` with the reader's edits, which outlast a move to another place in the page. */
  #kept: MazeFile | undefined;

  #log = "";

  constructor() {
    super();
    // A script may have set it before the element was defined, which would hide the accessor.
    if (Object.hasOwn(this, "log")) {
      this.#log = String(this.log ?? "");
      Reflect.deleteProperty(this, "log");
    }
    this.#shadow.append(this.#root);
    keepKeysInside(this.#shadow);
  }

  /** A program's log, which is played in place of the algorithm. */
  get log(): string {
    return this.#log;
  }

  set log(text: string | null | undefined) {
    this.#log = String(text ?? "");
    if (!this.#viewer) return;
    this.#enterLog(this.#viewer);
    this.#startSearch(this.#viewer);
  }

  connectedCallback(): void {
    if (this.ownerDocument.defaultView) this.#shadow.adoptedStyleSheets = [styleSheet(this.ownerDocument)];
    this.#viewWatcher.observe(this);
    this.#textWatcher.observe(this, { childList: true, characterData: true, subtree: true });
    void this.#open();
  }

  disconnectedCallback(): void {
    this.#viewWatcher.disconnect();
    this.#textWatcher.disconnect();
    this.#close();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (!this.#viewer || before === now) return;
    if (name === "editable") this.#viewer.layout.askForTools(now !== null);
    else if (name === "own-rules") this.log = this.#log;
    else this.#startSearch(this.#viewer);
  }

  #close(): void {
    this.#closings++;
    const viewer = this.#viewer;
    this.#viewer = undefined;
    if (!viewer) return;
    this.#kept = viewer.workspace.file.value;
    viewer.life.end();
    // These are kept only to save time. The elements that remain make them again as they need them.
    freeHandles();
    viewer.workers.endIdle();
  }

  async #open(): Promise<void> {
    this.#close();
    const turn = this.#closings;
    const text = mazeText(this);
    if (text !== this.#text) {
      this.#text = text;
      this.#kept = undefined;
    }
    try {
      sharedCore ??= loadCore(() => new JobWorker());
      const workers = await sharedCore;
      if (turn !== this.#closings) return;
      const file = this.#kept ?? readMaze(text);
      if ("message" in file) {
        // The rest of the text may still be on its way.
        if (document.readyState === "loading")
          await new Promise((done) => document.addEventListener("readystatechange", done, { once: true }));
        if (turn === this.#closings) this.#refuse(file);
        return;
      }
      const host = guestHost(this.#root, this.#isInView);
      const viewer = await createViewer({ workers, puzzles: PUZZLES, host });
      if (turn === this.#closings) this.#show(viewer, file);
      else viewer.life.end();
    } catch (error) {
      if (turn !== this.#closings) return;
      this.#close();
      this.#refuse({ source: "The maze cannot be shown", message: String(error) });
    }
  }

  #show(viewer: AppViewer, file: MazeFile): void {
    this.#viewer = viewer;
    viewer.workspace.openOnly([file]);
    viewer.layout.askForTools(this.hasAttribute("editable"));
    const { text = "", hasOwnRules } = viewer.traces.shown.value ?? {};
    if (this.#log !== text || (!hasOwnRules && this.hasAttribute("own-rules"))) this.#enterLog(viewer);
    this.#startSearch(viewer);
    mount(viewer, this.#root);
  }

  /** The reader has no box to tick, so a log that plainly has its own rules gets them. */
  #enterLog({ diagnosing }: AppViewer): void {
    const hasOwnRules = this.hasAttribute("own-rules") || diagnosing.suggestsOwnRules(this.#log);
    diagnosing.enter(this.#log, { hasOwnRules });
  }

  #refuse(fault: Fault): void {
    render(<FaultText fault={fault} />, this.#root);
  }

  /** An attribute that makes no sense is reported, and its default is used. */
  #startSearch({ choices, info, messages, playback, traces }: AppViewer): void {
    const { algorithms, defaultAlgorithm } = info.value;
    const name = this.getAttribute("algorithm")?.trim() || defaultAlgorithm;
    const algorithm = algorithms.find((each) => each === name.toLowerCase());
    const step = this.getAttribute("step")?.trim() ?? "";
    choices.chooseAlgorithm(traces.isLog.value ? "log" : (algorithm ?? defaultAlgorithm));
    messages.dismiss();
    if (this.#log && !choices.searchers.value.includes("log"))
      messages.showError("The log has no line with a state's cells.");
    if (!algorithm) messages.showError(`The algorithm "${name}" is not one of ${algorithms.join(", ")}.`);
    if (/^\d+$/.test(step)) {
      playback.seek(Number(step));
    } else {
      playback.restart();
      if (step) messages.showError(`The step "${step}" is not a whole number from 0 up.`);
    }
  }
}
