// The one core and worker pool of all the elements in a page.
import { freeHandles } from "../../engine/core.ts";
import { loadCore } from "../../engine/load.ts";
import type { WorkerPool } from "../../engine/worker-pool.ts";
import JobWorker from "./worker.ts?worker&inline";

let loaded: Promise<WorkerPool> | undefined;

export function sharedCore(): Promise<WorkerPool> {
  loaded ??= loadCore(() => new JobWorker());
  return loaded;
}

/** Frees what is kept only to save time. The elements that remain make it again as they need it. */
export function freeCaches(workers: Pick<WorkerPool, "endIdle">): void {
  freeHandles();
  workers.endIdle();
}
