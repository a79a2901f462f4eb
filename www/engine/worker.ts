// The worker's side of a job.
import { start } from "./bindings.ts";
import { causeOf } from "./errors.ts";
import { begin, onProgress, type Reply, type Request } from "./jobs.ts";

export function serveJobs(): void {
  let started: Promise<unknown> | undefined;
  const reply = (message: Reply): void => self.postMessage(message);
  onProgress((progress) => reply({ progress }));

  self.onmessage = async ({ data }: MessageEvent<Request>) => {
    if ("wasm" in data) {
      started = start(data.wasm);
      return;
    }
    try {
      await started;
      reply({ started: true });
      for (const value of begin(data.name, data.input)) reply({ value });
      reply({ done: true });
    } catch (error) {
      reply({ failure: causeOf(error) });
    }
  };
}
