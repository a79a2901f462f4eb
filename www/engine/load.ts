// Starts the core in a browser.
import { packed } from "../../build/page/packed.ts";
import { unpack } from "../../npm/unpack.ts";
import { start } from "./bindings.ts";
import type { Request } from "./jobs.ts";
import { WorkerPool } from "./worker-pool.ts";

/** The page's wasm, which the build embeds. */
export const unpackWasm = (): Promise<ArrayBuffer> => unpack(packed);

/** All the viewers of a page can share what it gives. `newWorker` makes one that calls `serveJobs`. */
export async function loadCore(newWorker: () => Worker): Promise<WorkerPool> {
  const wasm = await unpackWasm();
  await start(wasm);

  const startWorker = (): Worker => {
    const worker = newWorker();
    worker.postMessage({ wasm } satisfies Request);
    return worker;
  };
  return new WorkerPool(startWorker, navigator.hardwareConcurrency);
}
