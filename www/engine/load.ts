// Starts the core in a browser.
import { start } from "./bindings.ts";
import type { Request } from "./jobs.ts";
import { unpackWasm } from "./wasm.ts";
import { WorkerPool } from "./worker-pool.ts";

/** All the viewers of a page can share what it gives. `newWorker` makes one that calls `serveJobs`. */
export async function loadCore(newWorker?: () => Worker): Promise<WorkerPool> {
  const wasm = await unpackWasm();
  await start(wasm);
  if (!newWorker) return new WorkerPool();
  const startWorker = (): Worker => {
    const worker = newWorker();
    worker.postMessage({ wasm } satisfies Request);
    return worker;
  };
  return new WorkerPool(startWorker, navigator.hardwareConcurrency);
}
