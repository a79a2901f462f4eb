// Starts the core in a browser.
import { start } from "./bindings.ts";
import type { Request } from "./jobs.ts";
import { unpackWasm } from "./wasm.ts";
import JobWorker from "./worker.ts?worker&inline";
import { WorkerPool } from "./worker-pool.ts";

/** All the viewers of a page can share what it gives. */
export async function loadCore(): Promise<WorkerPool> {
  const wasm = await unpackWasm();
  await start(wasm);
  const startWorker = (): Worker => {
    const worker = new JobWorker();
    worker.postMessage({ wasm } satisfies Request);
    return worker;
  };
  return new WorkerPool(startWorker, navigator.hardwareConcurrency);
}
