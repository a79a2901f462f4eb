// Where the user's program went wrong on the case on show, and where it parts from one of our algorithms.

import { batch, computed, type ReadonlySignal } from "@preact/signals";
import { decode, isLog, isSmall } from "../../engine/core.ts";
import { runNow } from "../../engine/jobs.ts";
import type { Reading } from "../../engine/reading.ts";
import { type Diagnosis, OFF_BOARD, type Strategy } from "../../engine/types.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import { describeFinding, isWrongLine } from "../../puzzles/findings.ts";
import type { Scene } from "../../puzzles/view.ts";
import { type JobResult, jobResult } from "../../viewer/base/job-result.ts";
import type { Trace } from "../../viewer/maze/maze-file.ts";
import type { Floors } from "../../viewer/viewer.ts";
import { QUICK_LENGTH, type Traces } from "../../viewer/watching/traces.ts";

/** Up to this many steps are followed within the frame. */
const QUICK_STEPS = 5000;

const ROUTE_ON_SHOW = "The board shows your program's route. Press Play to see the search instead.";

export type Settings = Pick<Trace, "reading" | "hasOwnRules">;

export class Diagnosing {
  /** The diagnosis, or null once an edit may have made it untrue. */
  readonly found: ReadonlySignal<Traces["found"]["value"]> = computed(() =>
    this.parts.traces.isOutdated.value ? null : this.parts.traces.found.value,
  );
  /** The step of the log's first wrong line, whether or not the log is on show. */
  readonly wrongStep: ReadonlySignal<number | undefined> = computed(() => {
    const found = this.found.value;
    if (!found || !isWrongLine(found)) return undefined;
    return (this.parts.traces.search()?.lines.indexOf(found.line) ?? -1) + 1 || undefined;
  });
  readonly watchedLog: ReadonlySignal<WatchedSearch | undefined> = computed(() =>
    this.parts.searches.watched.value.find(({ log }) => log),
  );
  /** In a comparison with the log: the first step that the other side could not have taken. */
  readonly departure: JobResult<{ step: number | undefined }>;
  /** A route takes the place of the search's first picture, so playing or stepping brings the search back. */
  readonly routeScene: ReadonlySignal<Scene | undefined> = computed(() => {
    const { layout, playback, traces, workspace } = this.parts;
    if (layout.panel.value !== "check" || traces.shown.value?.isBeforeOutput) return undefined;
    const isAtRest = !playback.isPlaying.value && playback.step.value === 0 && playback.move.value === null;
    if (!isAtRest || this.found.value?.finding !== "route") return undefined;
    return { puzzle: workspace.puzzle.value, ...this.picture() };
  });

  constructor(private readonly parts: Floors) {
    const { searches, scenes, narration, playback, opening, choices } = parts;
    this.departure = jobResult(parts, "departure", () => {
      const { log, puzzle } = this.watchedLog.value ?? {};
      const ours = searches.watched.value.find((search) => search !== this.watchedLog.value);
      if (!log || log.own || !puzzle || !ours || !this.found.value) return null;
      const isQuick = log.costs.length <= QUICK_STEPS && isSmall(puzzle);
      return { input: [puzzle, log, ours.strategy as Strategy], isQuick };
    });
    scenes.replacement.fill(() => this.routeScene.value);
    scenes.additions.fill(() => (scene) => this.marksOn(scene));
    narration.replacement.fill(() => this.routeScene.value && ROUTE_ON_SHOW);
    narration.remarks.fill(
      () => (search) => (this.isAtWrongLine(search) ? this.words().join(" ") : undefined),
    );
    playback.pausesAt.fill(() => this.watchedLog.value && this.wrongStep.value);
    opening.fileHandler.fill(() => (choices.hidesAnswer.value ? undefined : this.take.bind(this)));
  }

  /** The finding, and then what explains it. `printed` is the program's answer. */
  words(printed: string | null = null): string[] {
    const { workspace, results } = this.parts;
    const found = this.found.value;
    return found
      ? describeFinding(workspace.view.value, workspace.puzzle.value, found, printed, results.best.value)
      : [];
  }

  /** Another log is most likely of the same program, so it has the same rules. */
  enter(
    text: string,
    settings: Settings = { hasOwnRules: this.parts.traces.shown.value?.hasOwnRules },
  ): void {
    const { reading, hasOwnRules } = settings;
    const madeFor = this.parts.workspace.puzzle.value;
    this.play(text === "" ? undefined : { text, madeFor, reading, hasOwnRules });
  }

  chooseOwnRules(hasOwnRules: boolean): void {
    const trace = this.parts.traces.shown.value;
    if (trace) this.play({ ...trace, hasOwnRules });
  }

  /** Whether a log's beginning fails our rules, and has further columns or no costs. */
  suggestsOwnRules(text: string): boolean {
    const puzzle = this.parts.workspace.puzzle.value;
    const read = (hasOwnRules: boolean): Diagnosis =>
      runNow("diagnose", [puzzle, 0, text.slice(0, QUICK_LENGTH), undefined, hasOwnRules]);
    const own = read(true).searches[0]?.own;
    if (!own || (own.hasCosts && own.names.length === 0)) return false;
    const ours = read(false);
    return ours.searches.length === 0 || isWrongLine(ours);
  }

  /** Puts the route on the board, or the log at a step. */
  show(step = 0): void {
    const { choices, playback, traces } = this.parts;
    choices.leaveGameOrPredict();
    const isChosen = choices.strategies(0).some(({ algorithm }) => algorithm === "log");
    if (traces.isLog.value && !isChosen) choices.chooseAlgorithm("log");
    playback.seek(step);
  }

  compare(): void {
    const { choices, layout } = this.parts;
    batch(() => {
      choices.chooseActivity("compare");
      choices.chooseAlgorithm("log");
      layout.choosePanel("search");
    });
  }

  private play(trace: Trace | undefined): void {
    const { traces, playback } = this.parts;
    batch(() => {
      traces.keep(trace);
      this.show();
    });
    if (traces.isLog.value) playback.restart();
  }

  private isAtWrongLine(search: WatchedSearch | undefined): boolean {
    const { step, move, isPlaying } = this.parts.playback;
    return !!search?.log && !isPlaying.value && move.value === null && step.value === this.wrongStep.value;
  }

  private picture(): Partial<Scene> {
    if (!this.found.value) return {};
    const { finding, walk, pick, keys, cells, line, lostMove } = this.found.value;
    const label = finding === "skipped" ? "skipped" : `line ${line}`;
    const blame = { cells, label, failsWith: keys[walk.keys.length] };
    return { route: { walk, at: walk.keys.length, pick }, lostMove: lostMove ?? undefined, blame };
  }

  /** The wrong line shows as the rules have it. Any other line that is no state is framed where it says. */
  private marksOn({ search, step = 0, isChosen, state, leader, route }: Scene): Partial<Scene> | undefined {
    if (isChosen) return undefined;
    if (this.isAtWrongLine(search) && this.found.value?.finding !== "notTheStart")
      return { ...this.picture(), state: undefined, next: undefined };
    const logged = search?.logged(step);
    if (!logged || state || leader || route || search?.report(step)?.taken) return undefined;
    const cells = logged.cells.filter((cell) => cell !== OFF_BOARD);
    return { blame: { cells, label: `line ${logged.line}` } };
  }

  /** Lines of numbers could be a maze too. They are a log where one is expected, or where they are no maze and begin at the start. */
  private take(bytes: Uint8Array, reading: Reading): boolean {
    const { workspace, layout } = this.parts;
    const isExpected = layout.panel.value === "check";
    // A matrix has up to four symbols.
    if (!isExpected && (!("fault" in reading) || (reading.question?.symbols.length ?? Infinity) <= 4))
      return false;
    const head = decode(bytes.subarray(0, QUICK_LENGTH))
      .split(/(?<=\n)/, 40)
      .join("");
    if (!isExpected && !isLog(head)) return false;
    const { finding, searches } = runNow("diagnose", [workspace.puzzle.value, 0, head]);
    if (searches.length === 0 || (finding === "notTheStart" && !(isExpected && isLog(head)))) return false;
    this.enter(decode(bytes));
    return true;
  }
}

export type WithDiagnosing = { diagnosing: Diagnosing };
