// Making and opening links, and keeping the address true.
import { batch, signal } from "@preact/signals";
import { infoOf, isSamePuzzle, maxFileBytes } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";
import { exampleCases, exampleWithId } from "../../examples/gallery.ts";
import type { Task } from "../base/tasks.ts";
import { type Assignment, checkedTerms, type Terms } from "../maze/assignment.ts";
import { fileFrom, LONGEST_NAME, type MazeFile, newFile, titleOf } from "../maze/maze-file.ts";
import { stillReads, textOf } from "../maze/texts.ts";
import type { Autosave } from "../storage/autosave.ts";
import type { MyMazes } from "../storage/my-mazes.ts";
import { assignmentKey } from "../storage/save-format.ts";
import type { WatchingFloor } from "../watching/floor.ts";
import { PANELS } from "../watching/layout.ts";
import { fitted, isLink, type LinkView, LONGEST_LINK, packLink, unpackLink } from "./link-format.ts";

/** A view is this very moment, and an animation plays from its start. */
export type LinkPurpose = "view" | "animation" | Assignment;

/** Even a log that packs well is too long for a link past this. */
const LONGEST_TRACE = 1e6;

const TAB_RECORD = "mazescope-link";

/** The example that a link names, if its maze is still that example's: its sentence states facts about it. */
async function exampleOf(task: Task, id: string | null, linked: Puzzle): Promise<string | null> {
  const example = exampleWithId(id);
  if (!example) return null;
  const cases =
    typeof example.source === "string" ? exampleCases(example) : await task.job("generate", [example.source]);
  return cases.some((each) => isSamePuzzle(each, linked)) ? example.id : null;
}

function viewOf({ puzzle, title, note, strategy, first, steps }: Assignment): LinkView {
  const [name, fittedNote] = [fitted(title, LONGEST_NAME), fitted(note)];
  if (!strategy) return { name, mode: "play", assignment: { note: fittedNote } };
  const { picks, telling } = infoOf(puzzle);
  if (telling.includes(strategy.estimate)) throw new Error("This heuristic would tell the answer.");
  return { name, ...strategy, pick: picks[strategy.pick], assignment: { note: fittedNote, first, steps } };
}

function termsOf(view: LinkView, puzzle: Puzzle, title: string): Terms | undefined {
  const { note, hide, step, mode } = view;
  const set = view.assignment ?? (note !== undefined || hide ? { note, first: step } : undefined);
  if (!set) return undefined;
  const strategy = { ...view, pick: Math.max(0, infoOf(puzzle).picks.indexOf(String(view.pick))) };
  return checkedTerms(puzzle, mode === "play" ? { title, note: set.note } : { ...set, title, strategy });
}

type Parts = WatchingFloor & { autosave: Autosave; myMazes: MyMazes };

export class Links {
  private readonly inAddress = signal<{ fragment: string; showing: string; puzzle: Puzzle } | null>(null);

  /** The address holds a link only while that link's maze shows, or a reload would lose later work. */
  constructor(private readonly parts: Parts) {
    const { life, host, workspace } = parts;
    life.follow(() => {
      const linked = this.inAddress.value;
      if (!linked || (linked.showing === workspace.showing.value && linked.puzzle === workspace.puzzle.value))
        return;
      if (host.address?.fragment() === linked.fragment) host.address.setFragment("");
      host.tab?.write(TAB_RECORD, {});
      this.inAddress.value = null;
    });
  }

  /** After a reload the tab has its own file back, which may hold more than the link's one case. */
  async openFirstAddress(): Promise<void> {
    const { host, autosave, choices, workspace } = this.parts;
    const fragment = host.address?.fragment() ?? "";
    const isKept = autosave.recall(TAB_RECORD).fragment === fragment && !workspace.assignment.value;
    if (!isLink(fragment) || !isKept) return this.openAddress();
    this.keepInAddress(fragment);
    await unpackLink(fragment, maxFileBytes()).then(
      ({ view }) => choices.activity.value === "predict" || this.seek(view),
      // Opening it anew tells the user what is wrong with it.
      () => this.openAddress(),
    );
  }

  async openAddress(): Promise<void> {
    const fragment = this.parts.host.address?.fragment() ?? "";
    if (!isLink(fragment)) return;
    await this.open(fragment);
    this.keepInAddress(fragment);
  }

  open(fragment: string): Promise<void> {
    const { messages, tasks, workspace, choices, layout } = this.parts;
    return tasks.run("open", "Opening the link", async (task) => {
      const { version, view, bytes, trace } = await task.wait(unpackLink(fragment, maxFileBytes()));
      const reading = await task.read(bytes, { isStored: version < 3 });
      if ("fault" in reading)
        return messages.showProblem({ ...reading.fault, source: "This link is damaged" });
      const file = fileFrom(view.name ?? "Linked maze", reading);
      const [puzzle] = file.cases;
      const texts = reading.text && stillReads({ text: reading.text }, puzzle) ? file.texts : {};
      const terms = termsOf(view as LinkView, puzzle, file.name);
      // The text as typed and the reader's warnings may tell the answer.
      if (terms) return this.takeUp(task, newFile(file.name, [puzzle], { terms }));
      const example = await exampleOf(task, view.example ?? null, puzzle);
      const traces = trace
        ? { 0: { text: trace, madeFor: puzzle, reading: view.reading, hasOwnRules: view.ownRules } }
        : undefined;
      batch(() => {
        workspace.open({ ...file, texts, example, traces });
        choices.apply(view);
        if (view.panel !== undefined)
          layout.choosePanel(PANELS.find((name) => name === view.panel) ?? PANELS[0]);
      });
      this.seek(view);
    });
  }

  /** The current case's fragment, or null where the maze is too big for a usable link. */
  async make(task: Task, purpose: LinkPurpose): Promise<string | null> {
    const { workspace, traces, messages } = this.parts;
    const pack = async (view: LinkView, text: string, trace?: string): Promise<string | null> => {
      const fragment = await task.wait(packLink(view, text, trace));
      return fragment.length > LONGEST_LINK ? null : fragment;
    };
    if (typeof purpose === "object")
      return pack(viewOf(purpose), await task.job("write", [[purpose.puzzle]]));
    const trace = traces.shown.value;
    const isCurrent = !traces.isOutdated.value;
    const puzzle = workspace.puzzle.value;
    const view = this.viewFor(purpose);
    // Never the text as typed, which a later reader might take another way.
    const text = textOf(puzzle) ?? (await task.job("write", [[puzzle]]));
    const mayFit = trace && isCurrent && trace.text.length <= LONGEST_TRACE;
    const settings = { reading: trace?.reading, ownRules: trace?.hasOwnRules || undefined };
    const whole = mayFit && (await pack({ ...view, ...settings }, text, trace.text));
    const fragment = whole || (await pack(view, text));
    if (trace && !whole)
      messages.showError(
        `The link has the maze without your program's log, which is ${isCurrent ? "too long" : "out of date"}.`,
      );
    if (fragment && purpose === "view" && workspace.puzzle.value === puzzle) this.keepInAddress(fragment);
    return fragment;
  }

  /** The choices, and the step where it is paused. */
  moment(): LinkView {
    const { choices, playback } = this.parts;
    return { ...choices.asData(), ...(!playback.isPlaying.value && this.position()) };
  }

  resume(moment: LinkView): void {
    if (this.parts.workspace.assignment.value) return;
    this.parts.choices.apply({ ...moment });
    this.seek(moment);
  }

  /** An assignment that was opened before goes on where it was left, in any tab. */
  private async takeUp(task: Task, file: MazeFile): Promise<void> {
    const { host, myMazes, workspace } = this.parts;
    const key = assignmentKey(file);
    const entries = host.storage ? await task.wait(myMazes.list()) : [];
    const saved = entries.find(({ assignment }) => assignment === key);
    if (saved) await myMazes.show(task, saved);
    else workspace.open(file);
  }

  private position(): Pick<LinkView, "step" | "move"> {
    const { step, move } = this.parts.playback;
    return { step: step.value, move: move.value === null ? undefined : Math.ceil(move.value) };
  }

  private viewFor(purpose: "view" | "animation"): LinkView {
    const { workspace, choices, layout } = this.parts;
    const { example, origin } = workspace.file.value;
    const view: LinkView = {
      name: fitted(titleOf(workspace.file.value), LONGEST_NAME),
      ...choices.asData(),
      panel: layout.panel.value,
      example: (origin !== "edited" && example) || undefined,
    };
    if (purpose === "animation" || view.mode === "play") return view;
    return { ...view, ...this.position() };
  }

  private seek({ step, move }: Pick<LinkView, "step" | "move">): void {
    if (step !== undefined) this.parts.playback.seek(step, move);
  }

  private keepInAddress(fragment: string): void {
    const { host, workspace } = this.parts;
    host.tab?.write(TAB_RECORD, { fragment });
    host.address?.setFragment(fragment);
    this.inAddress.value = { fragment, showing: workspace.showing.value, puzzle: workspace.puzzle.value };
  }
}
