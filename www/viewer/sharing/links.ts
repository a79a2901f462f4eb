// Making and opening links, and keeping the address true.
import { batch, signal } from "@preact/signals";
import { maxFileBytes } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";
import { exampleCases, exampleWithId } from "../../examples/gallery.ts";
import type { Host } from "../base/host.ts";
import type { Lifetime } from "../base/lifetime.ts";
import type { Messages } from "../base/messages.ts";
import type { Task, Tasks } from "../base/tasks.ts";
import { caseTextOf, fileFrom, LONGEST_NAME, type MazeFile } from "../maze/maze-file.ts";
import type { Workspace } from "../maze/workspace.ts";
import type { Autosave } from "../storage/autosave.ts";
import type { Choices } from "../watching/choices.ts";
import { type Layout, PANELS } from "../watching/layout.ts";
import type { Playback } from "../watching/playback.ts";
import type { Traces } from "../watching/traces.ts";
import {
  fitted,
  isLink,
  type LinkView,
  LONGEST_LINK,
  LONGEST_NOTE,
  packLink,
  unpackLink,
} from "./link-format.ts";

/** What a teacher puts into a homework link. */
export type Assignment = Required<Pick<LinkView, "name" | "note" | "step" | "predict" | "hide">>;

/** A view is this very moment. An animation plays from its start, and a challenge opens for playing. */
export type LinkPurpose = "view" | "animation" | "challenge" | Assignment;

/** Even a log that packs well is too long for a link past this. */
const LONGEST_TRACE = 1e6;

const TAB_RECORD = "mazescope-link";

/** The example that a link names, if its maze is still that example's: its sentence states facts about it. */
async function exampleOf(
  task: Task,
  id: string | undefined,
  { cases: [linked] }: MazeFile,
): Promise<string | null> {
  const example = exampleWithId(id ?? null);
  if (!example) return null;
  const cases =
    typeof example.source === "string" ? exampleCases(example) : await task.job("generate", [example.source]);
  const spelt = ({ kind, diagonals, columns, cells, pieces }: Puzzle): string =>
    [kind, diagonals, columns, cells, pieces].join();
  return cases.some((each) => spelt(each) === spelt(linked)) ? example.id : null;
}

interface Parts {
  life: Lifetime;
  host: Host;
  messages: Messages;
  tasks: Tasks;
  workspace: Workspace;
  autosave: Autosave;
  choices: Choices;
  layout: Layout;
  traces: Traces;
  playback: Playback;
}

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
    const { host, autosave, choices } = this.parts;
    const fragment = host.address?.fragment() ?? "";
    if (!isLink(fragment) || autosave.recall(TAB_RECORD).fragment !== fragment) return this.openAddress();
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
      const { view, bytes, trace } = await task.wait(unpackLink(fragment, maxFileBytes()));
      const reading = await task.read(bytes);
      if ("fault" in reading)
        return messages.showProblem({ ...reading.fault, source: "This link is damaged" });
      const file = fileFrom(view.name ?? "Linked maze", reading);
      const example = await exampleOf(task, view.example, file);
      const { note, hide: hidesAnswer = false } = view;
      const homework = note !== undefined || hidesAnswer ? { note: note ?? "", hidesAnswer } : undefined;
      const traces = trace
        ? { 0: { text: trace, madeFor: file.cases[0], reading: view.reading } }
        : undefined;
      batch(() => {
        workspace.open({ ...file, example, homework, traces });
        choices.apply(view);
        if (view.panel !== undefined)
          layout.choosePanel(PANELS.find((name) => name === view.panel) ?? PANELS[0]);
        // On a phone, a raised panel would cover the note.
        if (homework) layout.raiseSheet(false);
      });
      this.seek(view);
    });
  }

  /** The current case's fragment, or null where the maze is too big for a usable link. */
  async make(task: Task, purpose: LinkPurpose): Promise<string | null> {
    const { workspace, traces, messages } = this.parts;
    // Homework and a challenge go without, since a log tells the answer.
    const trace = purpose === "view" || purpose === "animation" ? traces.shown.value : undefined;
    const isCurrent = !traces.isOutdated.value;
    const puzzle = workspace.puzzle.value;
    const view = this.viewFor(purpose);
    view.name &&= fitted(view.name, LONGEST_NAME);
    view.note &&= fitted(view.note, LONGEST_NOTE);
    const text = caseTextOf(workspace.file.value) ?? (await task.job("write", [[puzzle]]));
    const mayFit = trace && isCurrent && trace.text.length <= LONGEST_TRACE;
    const whole =
      mayFit && (await task.wait(packLink({ ...view, reading: trace.reading }, text, trace.text)));
    const fragment = whole && whole.length <= LONGEST_LINK ? whole : await task.wait(packLink(view, text));
    if (trace && fragment !== whole)
      messages.showError(
        `The link has the maze without your program's log, which is ${isCurrent ? "too long" : "out of date"}.`,
      );
    if (fragment.length > LONGEST_LINK) return null;
    if (purpose === "view" && workspace.puzzle.value === puzzle) this.keepInAddress(fragment);
    return fragment;
  }

  /** The choices, and the step where it is paused. */
  moment(): LinkView {
    const { choices, playback } = this.parts;
    return { ...choices.asData(), ...(!playback.isPlaying.value && this.position()) };
  }

  resume(moment: LinkView): void {
    this.parts.choices.apply({ ...moment });
    this.seek(moment);
  }

  private position(): Pick<LinkView, "step" | "move"> {
    const { step, move } = this.parts.playback;
    return { step: step.value, move: move.value === null ? undefined : Math.ceil(move.value) };
  }

  private viewFor(purpose: LinkPurpose): LinkView {
    const { workspace, choices, layout } = this.parts;
    const { name, cases, index, example, origin, homework } = workspace.file.value;
    const view: LinkView = {
      name: cases.length > 1 ? `${name}, case ${index + 1}` : name,
      ...choices.asData(),
      panel: layout.panel.value,
      example: (origin !== "edited" && example) || undefined,
      note: homework?.note,
      hide: homework?.hidesAnswer || undefined,
    };
    if (typeof purpose === "object")
      return { ...view, ...purpose, mode: view.mode === "play" ? "watch" : view.mode };
    if (purpose === "challenge")
      return {
        ...view,
        mode: "play",
        predict: undefined,
        estimate: undefined,
        rivalOptions: undefined,
        hide: true,
      };
    if (purpose === "animation" || view.mode === "play") return view;
    return { ...view, ...this.position() };
  }

  private seek({ step, move }: Pick<LinkView, "step" | "move">): void {
    if (step !== undefined) this.parts.playback.openAt(step, move);
  }

  private keepInAddress(fragment: string): void {
    const { host, workspace } = this.parts;
    host.tab?.write(TAB_RECORD, { fragment });
    host.address?.setFragment(fragment);
    this.inAddress.value = { fragment, showing: workspace.showing.value, puzzle: workspace.puzzle.value };
  }
}
