// The route or log that the user's program printed for the case on show, and what the rules make of it.
import { computed, type ReadonlySignal } from "@preact/signals";
import { isLog, isSmall, walk } from "../../engine/core.ts";
import type { Diagnosis, LogSearch, Walk } from "../../engine/types.ts";
import { type JobResult, jobResult } from "../base/job-result.ts";
import type { MazeFloor } from "../maze/floor.ts";
import { type Trace, withEntry } from "../maze/maze-file.ts";
import type { Choices } from "./choices.ts";

/** Up to this many characters are judged within the frame. */
export const QUICK_LENGTH = 20_000;

export class Traces {
  /** None in a game, whose answer a diagnosis would tell. */
  readonly shown: ReadonlySignal<Trace | undefined> = computed(() => {
    const { traces, index } = this.parts.workspace.file.value;
    return this.parts.choices.hidesAnswer.value ? undefined : traces?.[index];
  });
  readonly isOutdated: ReadonlySignal<boolean> = computed(
    () => this.shown.value !== undefined && this.shown.value.madeFor !== this.parts.workspace.puzzle.value,
  );
  /** A long log is known by its first lines. A short one may look like a matrix, so only its diagnosis can tell. */
  readonly isLog: ReadonlySignal<boolean> = computed(
    () => this.looksLikeLog.value || (this.found.value?.searches.length ?? 0) > 0,
  );
  private readonly looksLikeLog: ReadonlySignal<boolean> = computed(
    () => !!this.shown.value?.hasOwnRules || isLog(this.shown.value?.text.slice(0, QUICK_LENGTH) ?? ""),
  );
  /** Of the case that the trace was made for, with the walk of its keys as far as the rules allow them. */
  readonly found: JobResult<Diagnosis & { walk: Walk }>;

  constructor(private readonly parts: MazeFloor & { choices: Choices }) {
    const { workspace, choices } = parts;
    this.found = jobResult(
      parts,
      "diagnose",
      () => {
        if (!this.shown.value) return null;
        const { text, madeFor, reading, hasOwnRules } = this.shown.value;
        const pick = this.looksLikeLog.value ? 0 : (choices.pick.value ?? 0);
        const isQuick = text.length <= QUICK_LENGTH && isSmall(madeFor);
        return { input: [madeFor, pick, text, reading, !!hasOwnRules], isQuick, isUrgent: true };
      },
      (found, _, [puzzle]) => ({ ...found, walk: walk(puzzle, found.pick, found.keys) }),
    );
    choices.hasLog.fill(() => {
      if (!this.isLog.value || this.found.failure.value || this.found.value?.searches.length === 0)
        return undefined;
      // On a board of another size its cells would be other places.
      const { rows, columns } = workspace.puzzle.value;
      return this.shown.value?.madeFor.rows === rows && this.shown.value.madeFor.columns === columns;
    });
  }

  /** The log's search for the user's pick, or else the one that its diagnosis is about. */
  search(): LogSearch | undefined {
    const { searches, pick } = this.found.value ?? {};
    const withPick = (wanted: unknown): LogSearch | undefined =>
      searches?.find((each) => each.pick === wanted);
    return withPick(this.parts.choices.pick.value) ?? withPick(pick) ?? searches?.[0];
  }

  /** Changes what is said of the trace on show, such as how to read it. */
  revise(part: Partial<Trace>): void {
    if (this.shown.value) this.keep({ ...this.shown.value, ...part });
  }

  /** A maze with a trace is in My mazes, so that the trace stays. */
  keep(trace: Trace | undefined): void {
    const { workspace } = this.parts;
    const { id, index, traces } = workspace.file.value;
    workspace.amend(id, { traces: withEntry(traces, index, trace), origin: "edited" });
  }
}
