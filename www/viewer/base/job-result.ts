// A signal whose value is worked out by a job.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { causeOf } from "../../engine/errors.ts";
import { type Input, type Job, type Output, runNow } from "../../engine/jobs.ts";
import type { WorkerPool } from "../../engine/worker-pool.ts";
import type { Stop } from "./host.ts";

interface Question<Name extends Job> {
  input: Input<Name>;
  /** A quick question is answered within the frame, and never waits for a worker. */
  isQuick?: boolean;
  /** One that the user looks for after each edit starts at once, unless a stroke is under way. */
  isUrgent?: boolean;
  /** One that takes many frames waits for the end of a stroke, whose next edit would only cancel it. */
  isLong?: boolean;
}

export interface JobResult<Value> extends ReadonlySignal<Value | null> {
  /** Why the present question has no answer. It is shown where the answer would stand. */
  failure: ReadonlySignal<string | null>;
  /** From 0 to 1, where the job tells it. */
  progress: ReadonlySignal<number | undefined>;
}

/**
 * A job's results for whatever `ask` now asks, or null while there are none. It works only while something
 * watches it, and a new question cancels the old one. `gather` adds a result to those before. Without it, the latest counts.
 */
export function jobResult<Name extends Job, Value = Output<Name>>(
  { workers, workspace }: { workers: WorkerPool; workspace: { isChanging: ReadonlySignal<boolean> } },
  name: Name,
  ask: () => Question<Name> | null,
  gather: (output: Output<Name>, before: Value | null, input: Input<Name>) => Value = (output) =>
    output as Value,
): JobResult<Value> {
  const question = computed(ask);
  const latest = signal<{ asked: Question<Name>; value: Value | null; failure?: string } | null>(null);
  const progress = signal<number | undefined>(undefined);
  let stop: Stop | undefined;
  let answered: Question<Name> | undefined;

  const work = (): Stop | undefined => {
    const asked = question.value;
    if (!asked || asked.isQuick || asked === answered) return undefined;
    if (asked.isLong && workspace.isChanging.value) return undefined;
    let value: Value | null = null;
    progress.value = undefined;
    return workers.run(name, asked.input, {
      delayMs: asked.isUrgent && !workspace.isChanging.peek() ? 0 : 100,
      failed(failure) {
        answered = asked;
        latest.value = { asked, value, failure };
      },
      value(output) {
        value = gather(output, value, asked.input);
        latest.value = { asked, value };
      },
      progress(part) {
        progress.value = part;
      },
      done() {
        answered = asked;
      },
    });
  };

  const outcome = computed(
    (): { value: Value | null; failure?: string } | null => {
      const asked = question.value;
      if (!asked?.isQuick) return latest.value?.asked === asked ? latest.value : null;
      try {
        return { value: gather(runNow(name, asked.input), null, asked.input) };
      } catch (error) {
        return { value: null, failure: causeOf(error) };
      }
    },
    {
      watched() {
        stop = effect(work);
      },
      unwatched: () => stop?.(),
    },
  );
  return Object.assign(
    computed(() => outcome.value?.value ?? null),
    { failure: computed(() => outcome.value?.failure ?? null), progress },
  );
}
