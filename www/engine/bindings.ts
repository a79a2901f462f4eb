// The only importer of the page's generated bindings.
import instantiate from "../../build/page/mazescope.js";

export * from "../../build/page/mazescope.js";

export async function start(wasm: ArrayBuffer): Promise<WebAssembly.Memory> {
  return (await instantiate({ module_or_path: wasm })).memory;
}
