// A signal whose value is worked out by a job.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Input, type Job, type Output, runNow } from "../engine/jobs.ts";
import type { Stop } from "./host.ts";
import type { Viewer } from "./viewer.ts";

interface Question<Name extends Job> {
  input: Input<Name>;
  /** A quick one is answered within the frame, and never waits for a worker. */
  isQuick?: boolean;
  /** One that takes seconds waits for the end of a stroke, whose next edit would only cancel it. */
  isLong?: boolean;
}

/**
 * A job's results for whatever `ask` now asks, or null while there are none. It works only while something
 * watches it, and a new question cancels the old one. `gather` adds a result to those before.
 */
export function jobResult<Name extends Job, Value>(
  viewer: Viewer,
  name: Name,
  ask: () => Question<Name> | null,
  gather: (output: Output<Name>, before: Value | null) => Value,
): ReadonlySignal<Value | null> {
  const question = computed(ask);
  const latest = signal<{ asked: Question<Name>; value: Value } | null>(null);
  let stop: Stop | undefined;
  let answered: Question<Name> | undefined;

  const work = (): Stop | undefined => {
    const asked = question.value;
    if (!asked || asked.isQuick || asked === answered) return undefined;
    if (asked.isLong && viewer.workspace.isChanging.value) return undefined;
    let value: Value | null = null;
    return viewer.workers.run(name, asked.input, {
      delayMs: 100,
      failed: (message) => viewer.messages.complain(message),
      value(output) {
        value = gather(output, value);
        latest.value = { asked, value };
      },
      done() {
        answered = asked;
      },
    });
  };

  return computed(
    () => {
      const asked = question.value;
      if (asked?.isQuick) return gather(runNow(name, asked.input), null);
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
