// The only importer of the page's generated bindings. Every call into the core passes through here, so that no
// trap goes unnoticed.
import instantiate, * as generated from "../../build/page/mazescope.js";
import { OUR_FAULT } from "./errors.ts";

export type * from "../../build/page/mazescope.js";

const listeners = new Set<(trap: Error) => void>();

/** `hear` is called once a fresh core has taken the place of one that trapped. All old handles are then dead. */
export function onTrap(hear: (trap: Error) => void): () => void {
  listeners.add(hear);
  return () => listeners.delete(hear);
}

/** No answer from an instance that has trapped can be trusted, so it is replaced before anything else runs. */
function guarded<Value>(call: () => Value): Value {
  try {
    return call();
  } catch (cause) {
    if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
    generated.__wbg_reset_state();
    const trap = new Error(OUR_FAULT, { cause });
    for (const hear of listeners) hear(trap);
    throw trap;
  }
}

type Export = (...input: unknown[]) => unknown;

const GUARD: ProxyHandler<Export> = {
  apply: (target, self, input) => guarded(() => Reflect.apply(target, self, input)),
  construct: (target, input) => guarded(() => Reflect.construct(target, input)),
};

/** A function, or a class with all its methods. */
function guard(exported: Export): Export {
  const methods = exported.prototype ?? {};
  for (const name of Object.getOwnPropertyNames(methods))
    if (name !== "constructor") methods[name] = new Proxy(methods[name], GUARD);
  return new Proxy(exported, GUARD);
}

export const wasm = Object.fromEntries(
  Object.entries(generated).map(([name, exported]) => [name, guard(exported as Export)]),
) as unknown as typeof generated;

export async function start(bytes: ArrayBuffer): Promise<WebAssembly.Memory> {
  return (await instantiate({ module_or_path: bytes })).memory;
}
