// The only importer of the generated bindings.
import instantiate from "../build/mazescope.js";

export * from "../build/mazescope.js";

export async function start(wasm: ArrayBuffer): Promise<WebAssembly.Memory> {
  return (await instantiate({ module_or_path: wasm })).memory;
}
