// The moment on show, in words.
import { computed, type ReadonlySignal } from "@preact/signals";
import { algorithmView, nameWithOptions } from "../../algorithms/index.ts";
import type { Watchable } from "../../engine/types.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import {
  describeFastPlay,
  describeLine,
  describeOpening,
  describeOwnLine,
  describeStep,
} from "../../puzzles/sentences.ts";
import { totalOf } from "../../puzzles/view.ts";
import { asSentence, counted, figure } from "../../words.ts";
import { Slot } from "../base/slot.ts";
import type { MazeFloor } from "../maze/floor.ts";
import type { Choices } from "./choices.ts";
import type { Playback } from "./playback.ts";
import type { Results } from "./results.ts";
import type { Searches } from "./searches.ts";

type Parts = MazeFloor & { choices: Choices; results: Results; searches: Searches; playback: Playback };

export class Narration {
  /** What is said while the board shows something other than the search. */
  readonly replacement = new Slot<string>();
  /** What is said of some steps in place of the usual. */
  readonly remarks = new Slot<(search: WatchedSearch) => string | undefined>();
  /** Of a comparison, both sides' sentences. */
  readonly sentence: ReadonlySignal<string> = computed(() => {
    const watched = this.parts.searches.watched.value;
    return watched
      .map(
        (search) => `${watched.length > 1 ? `${this.shortNameOf(search)}: ` : ""}${this.sentenceOf(search)}`,
      )
      .join(" ");
  });

  /** Screen readers hear the sentence where the player comes to rest, and nothing while it plays. */
  constructor(private readonly parts: Parts) {
    const { life, playback, workspace, searches, messages } = parts;
    life.follow(() => {
      void [playback.step.value, playback.move.value];
      const isMoving = playback.isPlaying.value || workspace.isChanging.value;
      if (isMoving || searches.watched.peek().length === 0) return undefined;
      const before = messages.spoken.peek();
      const timer = setTimeout(
        () => messages.spoken.value === before && messages.speak(this.sentence.value),
        120,
      );
      return () => clearTimeout(timer);
    });
  }

  /** For half a phone's width, in a comparison. */
  briefOf(search: WatchedSearch): string {
    const { playback, workspace } = this.parts;
    const { nameState, noun } = workspace.view.value;
    const report = search.report(playback.step.value);
    if (!report?.taken || this.replacement.value) return this.sentenceOf(search).split(". ")[0];
    if (report.finish) return `${this.outcomeOf(search)}.`;
    if (search.log?.own) return this.sentenceOf(search).split(". ")[0];
    if (playback.isTooFastToFollow.value) return `${counted(report.waiting, noun)} waiting.`;
    return `Took ${nameState(search.puzzle, report.taken.cells)}.`;
  }

  sentenceOf(search: WatchedSearch): string {
    const { playback, results, workspace } = this.parts;
    const { view } = workspace;
    if (search.failure.value)
      return `${asSentence(search.failure.value)} You can still edit the maze, or open another.`;
    if (this.replacement.value) return this.replacement.value;
    const remark = this.remarks.all.map((say) => say(search)).find(Boolean);
    if (remark) return remark;
    const report = search.report(playback.step.value);
    const move = playback.move.value;
    if (!report) return search.strategy.algorithm === "log" ? "Reading the log…" : "Getting ready to search…";
    if (search.log?.own) return describeOwnLine(view.value, search, playback.step.value);
    const { amount, describeMove, goalName } = view.value;
    const { route } = search;
    if (route && move !== null) {
      const total = route.keys.length;
      const walked = Math.min(Math.ceil(move), total);
      if (walked === 0) return `The route has ${counted(total, "move")}.`;
      const surplus = results.surplus(search);
      const caveat = surplus > 0 ? `: ${amount(surplus)} more than the best` : "";
      const ending = move >= total ? ` That is ${goalName}, in ${amount(route.clock[total])}${caveat}.` : "";
      return `Move ${figure(walked)} of ${figure(total)}. ${describeMove(search.puzzle, route, walked - 1)}${ending}`;
    }
    if (playback.isIntroducing.value) return describeOpening(view.value, report, playback.step.value);
    const isFast =
      playback.isTooFastToFollow.value || (workspace.isChanging.value && !playback.isSearched.value);
    if (isFast && report.taken && !report.finish) return describeFastPlay(view.value, search, report);
    const logged = search.logged(playback.step.value);
    return logged
      ? describeLine(view.value, search, report, logged)
      : describeStep(view.value, search, report);
  }

  /** What tells it from the other side of a comparison. */
  shortNameOf(search: WatchedSearch): string {
    return this.parts.choices.rival.value === "other-pick"
      ? `As ${this.pickName(search.strategy.pick)}`
      : this.strategyName(search.strategy);
  }

  strategyName(strategy: Watchable): string {
    return nameWithOptions(algorithmView(this.parts.workspace.view.value, strategy));
  }

  /** For the list of algorithms. */
  fullName(strategy: Watchable): string {
    const algorithm = algorithmView(this.parts.workspace.view.value, strategy);
    return algorithm.fullName ?? nameWithOptions(algorithm);
  }

  amountOrNone(cost: number | null): string {
    return cost === null ? "No route" : totalOf(this.parts.workspace.view.value, cost);
  }

  pickName(pick: number): string {
    return this.parts.workspace.info.value.walkers[pick]?.name ?? "";
  }

  nameOf({ strategy }: Pick<WatchedSearch, "strategy">): string {
    const hasPicks = this.parts.workspace.info.value.picks.length > 0;
    return this.strategyName(strategy) + (hasPicks ? ` as ${this.pickName(strategy.pick)}` : "");
  }

  /** Null until the animation has come to this search's end. */
  outcomeOf(search: WatchedSearch): string | null {
    const { steps, isDone, finish, cost } = search.progress.value;
    if (search.failure.value) return "Stopped";
    if (!isDone || this.parts.playback.step.value < steps) return null;
    if (search.log?.own) return `Ends after ${counted(steps, "step")}`;
    if (finish === "stopped" && cost === null) return `Stopped after ${counted(steps, "step")}`;
    const scanned = search.report(steps)?.jump?.scannedSoFar;
    const caveat = this.parts.results.surplus(search) > 0 ? " (not the best)" : "";
    return `${this.amountOrNone(cost)}${caveat} in ${counted(steps, "step")}${scanned ? `, ${figure(scanned)} scanned` : ""}`;
  }
}
