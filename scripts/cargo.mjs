// How cargo compiles each wasm. Plain JavaScript, so that it can start before the npm packages are there.
import { homedir } from "node:os";

export const TARGET = "wasm32-unknown-unknown";

/**
 * The page's wasm must be small. Its profile alone would inline so little that a search takes twice as long.
 * Its lowest kilobyte is the far end of the stack, so wasm-opt may take it as unused.
 * After a trap, `__wbg_reset_state` gives the page a fresh instance of it.
 */
export const PAGE_WASM = {
  profile: "page",
  flags: "--cfg only_page -Cllvm-args=--inline-threshold=10",
  features: "-simd128",
  optimise: "--low-memory-unused --flatten --rereloop -Os -Os",
  bindings: "--reset-state",
};

/** The npm package's must be fast. Every browser that the build targets has SIMD. */
export const PACKAGE_WASM = {
  profile: "npm",
  flags: "--cfg only_package",
  features: "+simd128",
  optimise: "-O3",
  bindings: "",
};

export const BINDINGS = "--quiet -p xtask --example bindings";

/** @type {(wasm: typeof PAGE_WASM) => [line: string, options: { env: NodeJS.ProcessEnv }]} */
export function compilation({ profile, flags, features }) {
  // Panic messages hold source paths, and the builder's home folder is nobody's business.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? homedir()}=.`;
  return [
    `cargo rustc --lib --crate-type cdylib --target ${TARGET} --profile ${profile} --no-default-features -- ${flags}`,
    { env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: `${remap}\x1f-Ctarget-feature=${features}` } },
  ];
}
