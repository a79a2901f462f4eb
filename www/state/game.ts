// "Play it": the user's own moves, by the core's rules.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { after, isSmall, walk } from "../engine/core.ts";
import type { Penguin, Puzzle } from "../engine/types.ts";
import { derived } from "./derived.ts";
import { tell } from "./messages.ts";
import { restart } from "./playback.ts";
import { pick } from "./searches.ts";
import { chosenPick, mode, prefersStillness } from "./settings.ts";
import { file, newFile, open, puzzle } from "./workspace.ts";

const MOVES_A_SECOND = 7;

/** The keys pressed, with the puzzle and the pick that they were pressed for. */
const pressed = signal<{ puzzle?: Puzzle; pick?: Penguin; keys: string }>({ keys: "" });

export const keys = computed(() =>
  pressed.value.puzzle === puzzle.value && pressed.value.pick === pick.value ? pressed.value.keys : "",
);
export const played = computed(() => walk(puzzle.value, pick.value, keys.value));
export const clock = computed(() => played.value.clock[keys.value.length]);
export const isRevealed = signal(false);
export const wantsHint = signal(false);

/** How many moves the picture has walked. It trails the keys a little. */
export const walked = signal(0);

export const advice = derived(
  "advise",
  () =>
    mode.value === "play"
      ? { input: [puzzle.value, pick.value, keys.value], isQuick: isSmall(puzzle.value) }
      : null,
  (output) => output,
);

export const isLost = computed(() => advice.value?.left === null);

function setKeys(next: string): void {
  batch(() => {
    pressed.value = { puzzle: puzzle.value, pick: pick.value, keys: next };
    wantsHint.value = false;
  });
}

export const canPress = (key: string): boolean =>
  !played.value.isWon && walk(puzzle.value, pick.value, keys.value + key).keys.length > keys.value.length;

export function press(key: string): void {
  if (canPress(key)) setKeys(keys.value + key);
  else if (key === "R" && puzzle.value.kind === "binary-land" && !played.value.isWon) {
    tell("A rescue needs one penguin stuck, and the other right beside it.");
  }
}

export const takeBack = (): void => setKeys(keys.value.slice(0, -1));
export const startOver = (): void => setKeys("");

export function searchFromHere(): void {
  const [here, penguin] = [after(puzzle.value, pick.value, keys.value), pick.value];
  batch(() => {
    if (keys.value) {
      open(newFile(`${file.value.name}, from move ${keys.value.length}`, [here]));
      tell("To go on with your game, press Undo and then Play it.");
    }
    if (here.kind === "binary-land") chosenPick.value = penguin;
    mode.value = "watch";
  });
  restart();
}

export function startGame(): void {
  effect(() => {
    void [puzzle.value, pick.value, mode.value];
    isRevealed.value = false;
    wantsHint.value = false;
  });
  effect(() => {
    const target = keys.value.length;
    const from = untracked(() => Math.max(walked.value, target - 1));
    walked.value = from > target || prefersStillness() ? target : from;
    if (walked.peek() === target) return undefined;
    const began = performance.now();
    let frame = requestAnimationFrame(function glide() {
      walked.value = Math.min(target, from + ((performance.now() - began) / 1000) * MOVES_A_SECOND);
      if (walked.value < target) frame = requestAnimationFrame(glide);
    });
    return () => cancelAnimationFrame(frame);
  });
}
