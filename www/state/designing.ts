// The solver's help with designing: "What if?" and "Make it harder".
import { effect, signal } from "@preact/signals";
import { inBackground } from "../engine/background.ts";
import { derived } from "./derived.ts";
import { complain, tell } from "./messages.ts";
import { mode } from "./settings.ts";
import { beginChange, endChange, isChanging, puzzle, replaceCase } from "./workspace.ts";

/** By place: the best cost with its wall added or removed, -1 for no route, and -2 where that cannot be. */
export interface WhatIf {
  costs: Int32Array;
  /** How many places have their answer. */
  filled: number;
}

export const showsWhatIf = signal(false);

export const whatIf = derived(
  "whatIf",
  () => (showsWhatIf.value && mode.value !== "play" ? { input: [puzzle.value] } : null),
  ({ first, costs, places }, before: WhatIf | null): WhatIf => {
    if (costs.length === places) return { costs, filled: places };
    const all = before?.costs ?? new Int32Array(places);
    all.set(costs, first);
    return { costs: all, filled: first + costs.length };
  },
);

/** While it runs: how near it is to giving up, from 0 to 1. */
export const hardening = signal<number | null>(null);

let stop: (() => void) | undefined;

export const stopHardening = (): void => stop?.();

export function makeHarder(): void {
  const before = puzzle.value;
  beginChange();
  hardening.value = 0;
  const cancel = inBackground("harder", [before, Date.now() >>> 0], {
    value({ harder, weariness }) {
      hardening.value = weariness;
      if (harder) replaceCase(harder);
    },
    failed(message) {
      stopHardening();
      complain(message);
    },
    done() {
      if (puzzle.value === before) tell("No small change makes this maze harder.");
      stopHardening();
    },
  });
  // Whatever else ends the change, such as Undo or a stroke, stops this too.
  const unwatch = effect(() => {
    if (!isChanging.value || mode.value === "play") stopHardening();
  });
  stop = () => {
    stop = undefined;
    cancel();
    unwatch();
    hardening.value = null;
    endChange();
  };
}
