import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { atOnce, inBackground } from "../engine/background.ts";
import type { Chore, Input, Output } from "../engine/chores.ts";
import { complain } from "./messages.ts";
import { isChanging } from "./workspace.ts";

interface Question<Name extends Chore> {
  input: Input<Name>;
  /** A quick one is answered within the frame, and never waits for a worker. */
  isQuick?: boolean;
  /** One that takes seconds waits for the end of a stroke, whose next edit would only cancel it. */
  isLong?: boolean;
}

/**
 * A chore's results for whatever `ask` now asks, or null while there are none. It works only while something
 * watches it, and a new question cancels the old one. `gather` adds a result to those before.
 */
export function derived<Name extends Chore, Value>(
  name: Name,
  ask: () => Question<Name> | null,
  gather: (output: Output<Name>, before: Value | null) => Value,
): ReadonlySignal<Value | null> {
  const question = computed(ask);
  let stop: (() => void) | undefined;
  let answered: Question<Name> | undefined;

  const work = (): (() => void) | undefined => {
    const asked = question.value;
    if (!asked || asked.isQuick || asked === answered) return undefined;
    if (asked.isLong && isChanging.value) return undefined;
    let value: Value | null = null;
    return inBackground(name, asked.input, {
      delayMs: 100,
      failed: complain,
      value(output) {
        value = gather(output, value);
        latest.value = { asked, value };
      },
      done() {
        answered = asked;
      },
    });
  };

  const latest = signal<{ asked: Question<Name>; value: Value } | null>(null);
  return computed(
    () => {
      const asked = question.value;
      if (asked?.isQuick) return gather(atOnce(name, asked.input), null);
      return latest.value?.asked === asked ? latest.value.value : null;
    },
    {
      watched() {
        stop = effect(work);
      },
      unwatched: () => stop?.(),
    },
  );
}
