// Runs jobs in workers. Ending its worker is how a job is cancelled.
import { causeOf, logFailure, WORKER_STOPPED } from "./errors.ts";
import { begin, type Input, type Job, type Output, type Reply, type Request } from "./jobs.ts";

export interface Listener<Value> {
  value(value: Value): void;
  failed(message: string): void;
  done?(): void;
  /** From 0 to 1. */
  progress?(part: number): void;
  /** A job that the next edit would cancel waits this long, so that a stroke starts no worker a frame. */
  delayMs?: number;
}

/** Runs a job on this thread, a result at a time. Returns the way to cancel it. */
function runInSlices<Value>(results: Generator<Value>, listener: Listener<Value>): () => void {
  const slice = (): void => {
    try {
      const result = results.next();
      if (result.done) {
        listener.done?.();
        return;
      }
      timer = setTimeout(slice);
      listener.value(result.value);
    } catch (error) {
      listener.failed(causeOf(error));
    }
  };
  let timer = setTimeout(slice);
  return () => {
    clearTimeout(timer);
    results.return(undefined);
  };
}

export class WorkerPool {
  private idle: Worker | undefined;
  private readonly busy = new Set<Worker>();
  private readonly started = new WeakSet<Worker>();

  /** Without `startWorker`, or where a host's policy forbids workers, jobs run on this thread. */
  constructor(
    private readonly startWorker?: () => Worker,
    private readonly cores = 2,
  ) {}

  /** Whether jobs leave the page a core, and the browser another. */
  get hasSpareCores(): boolean {
    return this.busy.size === 0 || this.busy.size + 2 <= this.cores;
  }

  /** Returns the way to cancel it. */
  run<Name extends Job>(name: Name, input: Input<Name>, listener: Listener<Output<Name>>): () => void {
    let worker: Worker | undefined;
    let stopHere: (() => void) | undefined;

    const release = (isReusable = false): void => {
      if (worker) this.busy.delete(worker);
      if (isReusable && !this.idle) this.idle = worker;
      else worker?.terminate();
      worker = undefined;
    };

    const runHere = (): void => {
      release();
      stopHere = runInSlices(begin(name, input), listener);
    };

    const fail = (message: string): void => {
      if (!worker) return;
      release();
      listener.failed(message);
    };

    const crash = (cause: unknown): void => {
      logFailure("finish a job in its worker", cause);
      fail(WORKER_STOPPED);
    };
    const hear = ({ data }: MessageEvent<Reply>): void => {
      if (!worker) return;
      if ("started" in data) this.started.add(worker);
      else if ("progress" in data) listener.progress?.(data.progress);
      else if ("value" in data) listener.value(data.value as Output<Name>);
      else if ("failure" in data) fail(data.failure);
      else {
        release(true);
        listener.done?.();
      }
    };

    const timer = setTimeout(() => {
      worker = this.take();
      if (!worker) return runHere();
      worker.onmessage = hear;
      worker.onerror = (event) => {
        event.preventDefault();
        // What killed a running worker would kill the page, so only a job that never began runs here.
        if (!worker || this.started.has(worker)) return crash(event.message);
        logFailure("start a worker", event.message);
        runHere();
      };
      worker.onmessageerror = crash;
      try {
        worker.postMessage({ name, input } satisfies Request);
      } catch (error) {
        crash(error);
      }
    }, listener.delayMs);

    return () => {
      clearTimeout(timer);
      stopHere?.();
      release();
    };
  }

  /** The worker that waits for a next job still holds the memory of its last. */
  endIdle(): void {
    this.idle?.terminate();
    this.idle = undefined;
  }

  private take(): Worker | undefined {
    try {
      const worker = this.idle ?? this.startWorker?.();
      this.idle = undefined;
      if (worker) this.busy.add(worker);
      return worker;
    } catch (error) {
      return logFailure("start a worker", error);
    }
  }
}
