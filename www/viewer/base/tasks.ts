// Long work that the user waits for. It has a label and progress, and a result that comes too late is dropped.
import { type Signal, signal } from "@preact/signals";
import { type Input, type Job, type Output, runNow } from "../../engine/jobs.ts";
import type { WorkerPool } from "../../engine/worker-pool.ts";
import type { Lifetime } from "./lifetime.ts";
import type { Messages } from "./messages.ts";

/** Up to this many bytes are read within the frame. */
export const QUICK_BYTES = 200_000;

/** A new task stops the one before it of the same purpose. */
export type Purpose = "open" | "legend" | "restore" | "check" | "export" | "record";

export class Task {
  /** From 0 to 1, where it is known. */
  readonly progress: Signal<number | undefined> = signal(undefined);
  private readonly stopper = new AbortController();

  constructor(
    readonly purpose: Purpose,
    readonly label: string,
    private readonly workers: WorkerPool,
  ) {}

  get isStopped(): boolean {
    return this.stopper.signal.aborted;
  }

  stop(): void {
    this.stopper.abort();
  }

  onStop(listener: () => void): void {
    this.stopper.signal.addEventListener("abort", listener);
  }

  /** Waits for anything else, and goes no further where the task was stopped meanwhile. */
  async wait<Value>(promise: Promise<Value>): Promise<Value> {
    const value = await promise;
    this.stopper.signal.throwIfAborted();
    return value;
  }

  async read(...input: Input<"read">): Promise<Output<"read">> {
    return input[0].length <= QUICK_BYTES ? runNow("read", input) : this.job("read", input);
  }

  /** Runs a job in a worker, and gives its last result. */
  job<Name extends Job>(name: Name, input: Input<Name>, { delayMs = 0 } = {}): Promise<Output<Name>> {
    const ended = new AbortController();
    return new Promise<Output<Name>>((resolve, reject) => {
      const { signal } = this.stopper;
      signal.throwIfAborted();
      let last: Output<Name>;
      const cancel = this.workers.run(name, input, {
        delayMs,
        value(output) {
          last = output;
        },
        progress: (part) => {
          this.progress.value = part;
        },
        done: () => resolve(last),
        failed: (message) => reject(new Error(message)),
      });
      // A task may run thousands of jobs, one after the other, so these listeners end with the job.
      signal.addEventListener("abort", cancel, { signal: ended.signal });
      signal.addEventListener("abort", () => reject(signal.reason), { signal: ended.signal });
    }).finally(() => ended.abort());
  }
}

export class Tasks {
  readonly running = signal<Task[]>([]);

  constructor(private readonly parts: { life: Lifetime; messages: Messages; workers: WorkerPool }) {
    parts.life.onEnd(() => {
      for (const task of this.running.value) task.stop();
    });
  }

  find(purpose: Purpose): Task | undefined {
    return this.running.value.find((task) => task.purpose === purpose);
  }

  /** A failure is told to the user. */
  async run(purpose: Purpose, label: string, work: (task: Task) => Promise<unknown>): Promise<void> {
    this.find(purpose)?.stop();
    const task = new Task(purpose, label, this.parts.workers);
    const unlist = (): void => {
      this.running.value = this.running.peek().filter((other) => other !== task);
    };
    task.onStop(unlist);
    this.running.value = [...this.running.value, task];
    try {
      await work(task);
    } catch (error) {
      if (!task.isStopped) this.parts.messages.showError(error);
    } finally {
      unlist();
    }
  }
}
