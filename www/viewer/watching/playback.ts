// Where the animation stands: a step of the search, and after the last one a move of the route.
import { batch, computed, type ReadonlySignal, signal, untracked } from "@preact/signals";

import { handleOf } from "../../engine/core.ts";
import { eachFrame, type Stop } from "../base/host.ts";
import { Slot } from "../base/slot.ts";
import { countRight } from "../maze/assignment.ts";
import type { MazeFloor } from "../maze/floor.ts";
import type { Choices } from "./choices.ts";
import type { Searches } from "./searches.ts";

const AUTO_SECONDS = 6;
/** A search this short is followed step by step, so its steps come evenly. */
const FEW_STEPS = 60;
/** The opening search stays on each of its first steps for long enough to read a sentence. */
const SLOW_STEPS = 4;
const SLOW_SECONDS = 2.5;

/** Steps a second. */
export type Speed = number | "auto";

type Parts = MazeFloor & { choices: Choices; searches: Searches };

export class Playback {
  /** Where a maze that comes on show stands still, and does not play by itself. */
  readonly restsAt = new Slot<number>();
  /** A step worth a look. A search that plays by itself pauses there once. */
  readonly keyStep = new Slot<number>();
  /** A step at which playing always pauses. */
  readonly pausesAt = new Slot<number>();
  readonly isPlaying = signal(false);
  readonly speed = signal<Speed>("auto");
  /** Infinity stands for the end, wherever an edit moves it. */
  private readonly wantedStep = signal(0);
  /** Null until the route starts. It has a fraction while a move is being walked. */
  private readonly wantedMove = signal<number | null>(null);
  private pausesAtKeyStep = false;
  /** The user has not touched the player since the page opened. */
  private readonly isUntouched = signal(false);

  readonly steps: ReadonlySignal<number> = computed(() =>
    Math.max(0, ...this.parts.searches.watched.value.map(({ progress }) => progress.value.steps)),
  );
  readonly isSearched: ReadonlySignal<boolean> = computed(() =>
    this.parts.searches.watched.value.every(({ progress }) => progress.value.isDone),
  );
  readonly moves: ReadonlySignal<number> = computed(() =>
    this.isSearched.value
      ? Math.max(0, ...this.parts.searches.watched.value.map(({ route }) => route?.keys.length ?? 0))
      : 0,
  );
  /** In an assignment only a right pick moves the search, which never opens at its end. */
  readonly heldAt: ReadonlySignal<number | undefined> = computed(() => {
    const { assignment, work } = this.parts.workspace;
    const latest = this.isSearched.value ? Math.max(0, this.steps.value - 1) : Infinity;
    return (
      assignment.value &&
      Math.min(assignment.value.first, latest) + countRight(work.value.attempts.at(-1) ?? [])
    );
  });
  /** During a stroke, the finished search shows. */
  readonly step: ReadonlySignal<number> = computed(() =>
    this.parts.workspace.isChanging.value
      ? this.steps.value
      : Math.min(this.heldAt.value ?? this.wantedStep.value, this.steps.value),
  );
  readonly isPastSearch: ReadonlySignal<boolean> = computed(
    () => this.isSearched.value && this.step.value === this.steps.value,
  );
  readonly move: ReadonlySignal<number | null> = computed(() => {
    const hasRoute =
      !this.parts.workspace.isChanging.value && this.isPastSearch.value && this.moves.value > 0;
    return hasRoute && this.wantedMove.value !== null
      ? Math.min(this.wantedMove.value, this.moves.value)
      : null;
  });
  readonly isAtEnd: ReadonlySignal<boolean> = computed(
    () => this.isPastSearch.value && (this.move.value ?? 0) === this.moves.value,
  );
  /** How many steps the searches have, or will probably come to. */
  private readonly likelySteps: ReadonlySignal<number> = computed(() =>
    Math.max(
      this.steps.value,
      this.isSearched.value ? 0 : handleOf(this.parts.workspace.puzzle.value).stateCount() / 3,
    ),
  );
  /** At auto speed, on average. */
  private readonly stepsPerSecond: ReadonlySignal<number> = computed(() =>
    this.speed.value === "auto" ? Math.max(4, this.likelySteps.value / AUTO_SECONDS) : this.speed.value,
  );
  readonly isIntroducing: ReadonlySignal<boolean> = computed(
    () =>
      this.isUntouched.value &&
      this.isPlaying.value &&
      this.step.value < SLOW_STEPS &&
      this.speed.value === "auto" &&
      this.parts.workspace.file.value.origin === "built-in" &&
      this.parts.choices.activity.value === "watch",
  );
  /** Too fast to follow single states: they would strobe. */
  readonly isTooFastToFollow: ReadonlySignal<boolean> = computed(
    () =>
      this.isPlaying.value &&
      !this.isPastSearch.value &&
      !this.isIntroducing.value &&
      this.stepsPerSecond.value > 10,
  );

  constructor(private readonly parts: Parts) {
    this.restart();
    parts.life.follow(() => this.playOn());
    this.restartForNewSearches();
    this.isUntouched.value = true;
  }

  seek(step: number, move: number | null = null, play = false): void {
    const steps = this.steps.value;
    const moves = this.moves.value;
    this.pausesAtKeyStep = false;
    batch(() => {
      this.wantedStep.value =
        this.isSearched.value && steps > 0 && step >= steps ? Infinity : Math.max(0, step);
      this.wantedMove.value = move !== null && moves > 0 && move >= moves ? Infinity : move;
      this.isPlaying.value = play;
      this.isUntouched.value = false;
    });
  }

  restart(): void {
    const rest = this.heldAt.value ?? this.restsAt.value;
    this.seek(rest ?? 0, null, !this.parts.host.prefersReducedMotion() && rest === undefined);
    this.pausesAtKeyStep = true;
  }

  jumpToEnd(): void {
    this.seek(Infinity, Infinity);
  }

  skipToRoute(): void {
    this.seek(Infinity, 0, !this.parts.host.prefersReducedMotion());
  }

  /** Paused, the picture depends on the step alone, so a move under way is finished. */
  pause(): void {
    const move = this.move.value;
    if (this.isPlaying.value) this.seek(this.step.value, move === null ? null : Math.ceil(move));
  }

  togglePlay(): void {
    if (this.isPlaying.value) this.pause();
    else if (this.isAtEnd.value) this.seek(0, null, true);
    else this.seek(this.step.value, this.move.value, true);
  }

  stepForward(): void {
    if (!this.isPastSearch.value) this.seek(this.step.value + 1);
    else this.seek(Infinity, Math.ceil(this.move.value ?? 0) + 1);
  }

  stepBack(): void {
    const walked = Math.ceil(this.move.value ?? 0);
    if (walked > 0) this.seek(Infinity, walked > 1 ? walked - 1 : null);
    else this.seek(this.step.value - 1);
  }

  chooseSpeed(speed: Speed): void {
    this.speed.value = speed;
  }

  /** A frontier widens as it goes. At auto speed the steps quicken to match, so that it moves evenly. */
  private stepAfter(from: number, seconds: number): number {
    const likely = this.likelySteps.value;
    const steps = seconds * this.stepsPerSecond.value;
    if (this.speed.value !== "auto" || likely <= FEW_STEPS) return from + steps;
    return likely * (Math.sqrt(from / likely) + steps / likely) ** 2;
  }

  private playOn(): Stop | undefined {
    const { workspace, host } = this.parts;
    if (!this.isPlaying.value || workspace.isChanging.value) return undefined;
    let carried = 0;
    return eachFrame(host, (seconds) => {
      // A hidden tab gets no frames, and must not leap ahead when it comes back.
      carried = this.advance(Math.min(seconds, 0.1), carried);
    });
  }

  /** Plays on by `seconds`. Returns the part of a step that is left over. */
  private advance(seconds: number, carried: number): number {
    const { speed, wantedStep, wantedMove } = this;
    if (this.isAtEnd.value) {
      this.jumpToEnd();
    } else if (this.isPastSearch.value) {
      const pace = Math.min(
        Math.max(2.5, this.moves.value / AUTO_SECONDS),
        speed.value === "auto" ? Infinity : speed.value,
      );
      batch(() => {
        wantedStep.value = Infinity;
        wantedMove.value = (this.move.value ?? 0) + seconds * pace;
      });
    } else if (wantedStep.value < Infinity) {
      const from = this.step.value + carried;
      const due = this.isIntroducing.value ? from + seconds / SLOW_SECONDS : this.stepAfter(from, seconds);
      const stops = [...this.pausesAt.all, ...(this.pausesAtKeyStep ? this.keyStep.all : [])];
      const stop = Math.min(...stops.filter((step) => step > this.step.value));
      if (stop <= Math.min(due, this.steps.value)) {
        this.seek(stop);
        return 0;
      }
      wantedStep.value = this.isSearched.value && due >= this.steps.value ? Infinity : Math.floor(due);
      return due % 1;
    }
    return 0;
  }

  /** Another maze plays from its start. So does another search of the same maze, unless it was paused midway. */
  private restartForNewSearches(): void {
    const { workspace, choices, host } = this.parts;
    let seen = { showing: workspace.showing.peek(), puzzle: workspace.puzzle.peek() };
    this.parts.life.follow(() => {
      const now = { showing: workspace.showing.value, puzzle: workspace.puzzle.value };
      void [choices.algorithm.value, choices.rival.value, choices.pick.value, choices.activity.value];
      untracked(() => {
        const hadEnded = this.wantedStep.value === Infinity;
        if (now.showing !== seen.showing) this.restart();
        else if (this.isPlaying.value && this.restsAt.value === undefined) this.seek(0, null, true);
        else if (now.puzzle === seen.puzzle && hadEnded && !host.prefersReducedMotion()) this.restart();
        else if (this.wantedMove.value !== Infinity) this.wantedMove.value = null;
      });
      seen = now;
    });
  }
}
