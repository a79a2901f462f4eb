// Loads the core, and runs chores in workers. Ending its worker is how a chore is cancelled.
import { start } from "../../npm/bindings.ts";
import { unpackWasm } from "../../npm/unpack.ts";
import { begin, type Chore, type Input, type Output, type Reply, type Request } from "./chores.ts";
import ChoreWorker from "./worker.ts?worker&inline";

let wasm: ArrayBuffer;
let idle: Worker | undefined;
const busy = new Set<Worker>();

/** Whether chores leave the page a core, and the browser another. */
export const hasSpareCores = (): boolean => busy.size === 0 || busy.size + 2 <= navigator.hardwareConcurrency;

export async function loadCore(): Promise<void> {
  wasm = await unpackWasm();
  await start(wasm);
}

export interface Listener<Value> {
  value(value: Value): void;
  failed(message: string): void;
  done?(): void;
  /** A chore that the next edit would cancel waits this long, so that a stroke starts no worker a frame. */
  delayMs?: number;
}

/** Returns the way to cancel it. */
export function inBackground<Name extends Chore>(
  name: Name,
  input: Input<Name>,
  listener: Listener<Output<Name>>,
): () => void {
  let worker: Worker | undefined;

  const release = (isReusable = false): void => {
    if (worker) busy.delete(worker);
    if (isReusable && !idle) idle = worker;
    else worker?.terminate();
    worker = undefined;
  };

  // Where a host's policy forbids workers, the chore runs here, a result at a time.
  const runHere = (steps = begin(name, input)): void => {
    try {
      const step = steps.next();
      if (step.done) {
        listener.done?.();
        return;
      }
      timer = setTimeout(() => runHere(steps));
      listener.value(step.value);
    } catch (error) {
      listener.failed((error as Error).message);
    }
  };

  const hear = ({ data }: MessageEvent<Reply>): void => {
    if (!worker) return;
    if ("value" in data) {
      listener.value(data.value as Output<Name>);
      return;
    }
    release("done" in data);
    if ("failure" in data) listener.failed(data.failure);
    else listener.done?.();
  };

  let timer = setTimeout(() => {
    try {
      worker = idle ?? hire();
      idle = undefined;
      busy.add(worker);
      worker.onmessage = hear;
      worker.onerror = (event) => {
        event.preventDefault();
        if (worker) runHere();
        release();
      };
      worker.postMessage({ name, input } satisfies Request);
    } catch {
      release();
      runHere();
    }
  }, listener.delayMs);

  return () => {
    clearTimeout(timer);
    release();
  };
}

function hire(): Worker {
  const worker = new ChoreWorker();
  worker.postMessage({ wasm } satisfies Request);
  return worker;
}

/** A chore's one result, at once. */
export function atOnce<Name extends Chore>(name: Name, input: Input<Name>): Output<Name> {
  return begin(name, input).next().value;
}

/** A chore's one result, from a worker. */
export function later<Name extends Chore>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  return new Promise((value, reject) =>
    inBackground(name, input, { value, failed: (message) => reject(new Error(message)) }),
  );
}
