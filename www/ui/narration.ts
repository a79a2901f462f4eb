// The sentence for the moment on show.
import { computed, effect } from "@preact/signals";
import { view } from "../puzzles/index.ts";
import { describeStep } from "../puzzles/sentences.ts";
import { counted, figure } from "../puzzles/view.ts";
import { spoken } from "../state/messages.ts";
import { isPlaying, isRushing, isSearched, move, step } from "../state/playback.ts";
import { lanes } from "../state/searches.ts";
import { isChanging } from "../state/workspace.ts";

/** The step of the first search, which is the one that the panels explain. */
export const report = computed(() => lanes.value[0]?.report(step.value));

export const sentence = computed(() => {
  const [lane] = lanes.value;
  if (!lane || !report.value) return "Getting ready to search…";
  const { amount, describeMove, noun, goalName } = view.value;
  const { route } = lane;
  if (route && move.value !== null) {
    const total = route.keys.length;
    const walked = Math.min(Math.ceil(move.value), total);
    if (walked === 0) return `The route has ${counted(total, "move")}.`;
    const ending = move.value >= total ? ` That is ${goalName}, in ${amount(route.clock[total])}.` : "";
    return `Move ${figure(walked)} of ${figure(total)}. ${describeMove(lane.puzzle, route, walked - 1, lane.pick)}${ending}`;
  }
  const { taken, waiting, finish } = report.value;
  if (taken && !finish && (isRushing.value || (isChanging.value && !isSearched.value))) {
    return `Now taking ${noun}s at ${amount(taken.cost ?? 0)}. The frontier holds ${counted(waiting, noun)}.`;
  }
  return describeStep(view.value, lane.puzzle, lane.algorithm, report.value);
});

/** Screen readers hear the sentence where the player comes to rest, and nothing while it plays. */
export function startNarration(): void {
  effect(() => {
    void [step.value, move.value];
    if (isPlaying.value || isChanging.value || lanes.peek().length === 0) return undefined;
    const before = spoken.peek();
    const timer = setTimeout(() => {
      if (spoken.value === before) spoken.value = sentence.value;
    }, 120);
    return () => clearTimeout(timer);
  });
}
