// Where the animation stands: a step of the search, and after the last one a move of the route.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { stateCount } from "../engine/core.ts";
import { lanes } from "./searches.ts";
import { algorithm, chosenPick, mode, prefersStillness, rival } from "./settings.ts";
import { isChanging, puzzle, showing } from "./workspace.ts";

const AUTO_SECONDS = 6;

/** Infinity stands for the end, wherever an edit moves it. */
const wantedStep = signal(0);
/** Null until the route starts. It has a fraction while a move is being walked. */
const wantedMove = signal<number | null>(null);
export const isPlaying = signal(false);
/** Steps a second. */
export const speed = signal<number | "auto">("auto");

export const steps = computed(() => Math.max(0, ...lanes.value.map((lane) => lane.extent.value.steps)));
export const isSearched = computed(() => lanes.value.every((lane) => lane.extent.value.isDone));
export const moves = computed(() =>
  isSearched.value ? Math.max(0, ...lanes.value.map((lane) => lane.route?.keys.length ?? 0)) : 0,
);

/** During a stroke, the finished search shows. */
export const step = computed(() =>
  isChanging.value ? steps.value : Math.min(wantedStep.value, steps.value),
);
export const isPastSearch = computed(() => isSearched.value && step.value === steps.value);
export const move = computed(() =>
  wantedMove.value === null || isChanging.value || !isPastSearch.value || moves.value === 0
    ? null
    : Math.min(wantedMove.value, moves.value),
);
export const isAtEnd = computed(() => isPastSearch.value && (move.value ?? 0) === moves.value);

const stepsPerSecond = computed(() => {
  if (speed.value !== "auto") return speed.value;
  const expected = isSearched.value ? steps.value : Math.max(steps.value, stateCount(puzzle.value) / 3);
  return Math.max(4, expected / AUTO_SECONDS);
});

/** Too fast to follow single states: they would strobe. */
export const isRushing = computed(() => isPlaying.value && !isPastSearch.value && stepsPerSecond.value > 10);

export function seek(toStep: number, toMove: number | null = null, play = false): void {
  batch(() => {
    wantedStep.value = isSearched.value && toStep >= steps.value ? Infinity : Math.max(0, toStep);
    wantedMove.value = toMove !== null && moves.value > 0 && toMove >= moves.value ? Infinity : toMove;
    isPlaying.value = play;
  });
}

export const restart = (): void => seek(0, null, !prefersStillness());
export const jumpToEnd = (): void => seek(Infinity, Infinity);
export const skipToRoute = (): void => seek(Infinity, 0, !prefersStillness());

/** Paused, the picture depends on the step alone, so a move under way is finished. */
export function pause(): void {
  if (isPlaying.value) seek(step.value, move.value === null ? null : Math.ceil(move.value));
}

export function togglePlay(): void {
  if (isPlaying.value) pause();
  else if (isAtEnd.value) seek(0, null, true);
  else seek(step.value, move.value, true);
}

export function stepForward(): void {
  if (!isPastSearch.value) seek(step.value + 1);
  else seek(Infinity, Math.ceil(move.value ?? 0) + 1);
}

export function stepBack(): void {
  const walked = Math.ceil(move.value ?? 0);
  if (walked > 0) seek(Infinity, walked > 1 ? walked - 1 : null);
  else seek(step.value - 1);
}

export function nextCost(): void {
  seek(Math.max(step.value + 1, lanes.value[0]?.watch?.endOfNextCost(step.value) ?? 0));
}

/** Plays on by `seconds`. Returns the part of a step that is left over. */
function advance(seconds: number, carried: number): number {
  if (isAtEnd.value) {
    jumpToEnd();
  } else if (isPastSearch.value) {
    const pace = Math.min(
      Math.max(2.5, moves.value / AUTO_SECONDS),
      speed.value === "auto" ? Infinity : speed.value,
    );
    batch(() => {
      wantedStep.value = Infinity;
      wantedMove.value = (move.value ?? 0) + seconds * pace;
    });
  } else if (stepsPerSecond.value === Infinity) {
    wantedStep.value = Infinity;
  } else if (wantedStep.value < Infinity) {
    const due = carried + seconds * stepsPerSecond.value;
    wantedStep.value = step.value + Math.floor(due);
    return due % 1;
  }
  return 0;
}

export function startPlayback(): void {
  effect(() => {
    if (!isPlaying.value || isChanging.value || mode.value === "play") return undefined;
    let last = performance.now();
    let carried = 0;
    let frame = requestAnimationFrame(function tick(now) {
      frame = requestAnimationFrame(tick);
      // A hidden tab gets no frames, and must not leap ahead when it comes back.
      carried = advance(Math.max(0, Math.min(now - last, 100)) / 1000, carried);
      last = now;
    });
    return () => cancelAnimationFrame(frame);
  });

  // Another maze plays from its start. So does another search of the same maze, unless it was paused midway.
  let seen = { showing: showing.peek(), puzzle: puzzle.peek() };
  effect(() => {
    const now = { showing: showing.value, puzzle: puzzle.value };
    void [algorithm.value, rival.value, chosenPick.value, mode.value];
    untracked(() => {
      const hadEnded = wantedStep.value === Infinity;
      if (now.showing !== seen.showing) restart();
      else if (isPlaying.value) seek(0, null, true);
      else if (now.puzzle === seen.puzzle && hadEnded && !prefersStillness()) restart();
      else if (wantedMove.value !== Infinity) wantedMove.value = null;
    });
    seen = now;
  });
}
