// Changes to the case on show, from the board and from its text.
import { batch, computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { decode, edited, handleOf, infoOf } from "../../engine/core.ts";
import { inOwnForm, LONGEST_TEXT, type Reading, readText } from "../../engine/reading.ts";
import type { Edit, LegendData } from "../../engine/types.ts";
import { counted } from "../../words.ts";
import type { Base } from "../base/floor.ts";
import { versionOf } from "./history.ts";
import { fileFrom, type MazeFile, newFile, type Typed, titleOf, type Version } from "./maze-file.ts";
import { caseTextOf, isRead, sourceOf, textOf, withoutDraft } from "./texts.ts";
import type { Workspace } from "./workspace.ts";

export const OUTGROWN =
  "An edit no longer fits the form in which this maze was opened, so its text has another.";

export class Editing {
  readonly hasEdited = signal(false);
  readonly typed: ReadonlySignal<Typed | undefined> = computed(() => {
    const { texts, index } = this.parts.workspace.file.value;
    return texts[index];
  });
  /** The case on show in the form of its file: false once an edit no longer fits, and undefined where none is kept. */
  readonly ownForm: ReadonlySignal<string | false | undefined> = computed(() => {
    const { source, cases, index } = this.parts.workspace.file.value;
    const isKept = source && source.bytes.length <= LONGEST_TEXT && !withoutDraft(this.typed.value);
    return isKept ? (inOwnForm(source, [cases[index]], index) ?? false) : undefined;
  });
  readonly caseText: ReadonlySignal<string | null> = computed(() => {
    const text = this.ownForm.value;
    return text && text.length <= LONGEST_TEXT ? text : caseTextOf(this.parts.workspace.file.value);
  });
  /** The typed text, where it is not the case's. */
  readonly draft: ReadonlySignal<Typed | undefined> = computed(() =>
    this.typed.value && !isRead(this.typed.value) ? this.typed.value : undefined,
  );

  constructor(private readonly parts: Base & { workspace: Workspace }) {
    const { life, messages, workspace } = parts;
    // An error is about the maze that was there, so any change clears it.
    life.follow(() => {
      void [workspace.puzzle.value, workspace.showing.value];
      untracked(() => messages.problem.value?.isOurs || messages.dismiss());
    });
  }

  apply(edits: Edit[]): void {
    const { workspace, messages } = this.parts;
    try {
      const before = versionOf(workspace.file.value).puzzle;
      const hadDraft = this.draft.value !== undefined;
      const oldFormat = handleOf(before).format();
      const hadOutgrown = this.ownForm.value === false;
      const after = edits.reduce(edited, before);
      if (after === before) return;
      batch(() => {
        workspace.amend(workspace.id.value, { source: sourceOf(workspace.file.value) });
        workspace.edit({ puzzle: after, typed: undefined, warnings: [] });
        this.hasEdited.value = true;
      });
      const format = handleOf(after).format();
      if (hadDraft) messages.tell("Your unfinished text is set aside. Undo brings it back.");
      else if (this.ownForm.value === false && !hadOutgrown) messages.tell(OUTGROWN);
      else if (!workspace.file.value.source && oldFormat === "judge" && format !== oldFormat)
        messages.tell(`This maze has outgrown the judge's format, so its text is now ${format}.`);
    } catch (error) {
      messages.showError(error);
    }
  }

  /** All cases of a file are of one puzzle, so a case that this makes another puzzle leaves a file of several. */
  setDiagonals(isOn: boolean): void {
    const { workspace, messages } = this.parts;
    const { cases, index } = workspace.file.value;
    if (handleOf(cases[index]).whyNoDiagonals()) return;
    const after = edited(cases[index], { diagonals: isOn });
    const isOtherPuzzle = after.kind !== cases[index].kind;
    if (isOtherPuzzle && cases.length > 1)
      workspace.open(newFile(titleOf(workspace.file.value), [after], { origin: "edited" }));
    else this.apply([{ diagonals: isOn }]);
    if (isOtherPuzzle) messages.tell(`With diagonals, this maze is a ${infoOf(after).title}.`);
  }

  /** The box goes on showing the text, whatever it holds. A key that `replacesAll` begins a new run. */
  type(text: string, replacesAll = false): void {
    const { workspace } = this.parts;
    if (replacesAll) workspace.endChange();
    workspace.type((before) => this.withText(before, text));
    this.hasEdited.value = true;
  }

  /** Text that takes the place of all that the box held. What cannot be this case opens as a maze of its own. */
  paste(text: string): void {
    if (this.readsAs(readText(text))) this.openApart("Pasted text", text);
    else this.type(text, true);
    this.parts.workspace.endChange();
  }

  /** Moves a draft that reads as something else out of the box, into a maze of its own. */
  openTyped(): void {
    if (this.draft.value?.readsAs) this.openApart("Typed maze", this.draft.value.text, "edited");
  }

  /** Undo brings it back. */
  discardDraft(): void {
    const { workspace } = this.parts;
    const version = versionOf(workspace.file.value);
    if (this.draft.value) workspace.edit({ ...version, typed: withoutDraft(version.typed) });
  }

  private openApart(name: string, text: string, origin: MazeFile["origin"] = "opened"): void {
    const reading = readText(text);
    if ("fault" in reading) return;
    batch(() => {
      this.discardDraft();
      this.parts.workspace.open({ ...fileFrom(name, reading), origin });
    });
  }

  /** Where the text reads, but not as one case of this puzzle. */
  private readsAs(reading: Reading): string | undefined {
    if ("fault" in reading) return undefined;
    const { puzzles } = reading;
    const { kind, title } = infoOf(puzzles[0]);
    if (puzzles.length > 1) return `${counted(puzzles.length, "case")} of ${title}`;
    return kind === this.parts.workspace.kind.value ? undefined : `a ${title}`;
  }

  /** What the user said of a file's symbols holds while the text has no others. */
  private legendFor(text: string): LegendData | undefined {
    const { source } = this.parts.workspace.file.value;
    if (!source || !Object.values(source.legend).some(Boolean)) return undefined;
    const known = new Set(decode(source.bytes));
    return [...text.replace(/[\s\d]/g, "")].every((symbol) => known.has(symbol)) ? source.legend : undefined;
  }

  private withText(before: Version, text: string): Version {
    const own = withoutDraft(before.typed);
    if (text === (own?.text ?? (this.parts.workspace.file.value.source ? null : textOf(before.puzzle))))
      return { ...before, typed: own };
    const legend = this.legendFor(text);
    const reading = readText(text, legend);
    const why = "fault" in reading ? { fault: reading.fault } : { readsAs: this.readsAs(reading) };
    if ("fault" in reading || why.readsAs)
      return { ...before, typed: { text, ...why, covered: own?.legend ? undefined : own?.text } };
    const { puzzles, warnings } = reading;
    return { puzzle: puzzles[0], typed: legend ? { text, legend } : { text }, warnings };
  }
}
