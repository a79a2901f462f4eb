// Starts both builds of the core: the page's, and the package's that tests hold it against.
import { init } from "../../npm/index.ts";
import { start } from "../../www/engine/bindings.ts";
import { unpackWasm } from "../../www/engine/load.ts";

let starting;

export function startCores() {
  starting ??= Promise.all([init(), unpackWasm().then(start)]);
  return starting.then(() => {});
}
