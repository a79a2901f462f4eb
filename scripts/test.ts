// Everything that `npm test` runs, the quick checks first.
import { spawnSync } from "node:child_process";
import { launchOptions } from "./browser.ts";
import { run } from "./run.ts";

for (const [command, component] of [
  ["fmt", "rustfmt"],
  ["clippy", "clippy"],
]) {
  if (spawnSync("cargo", [command, "--version"]).status !== 0) run(`rustup component add ${component}`);
}
launchOptions();

run("cargo fmt --all --check");
run("biome ci --error-on-warnings");
run("tsx scripts/build.ts");
run("tsc");
run("cargo clippy --workspace --all-targets -- -D warnings");
run("cargo clippy --lib --no-default-features --target wasm32-unknown-unknown -- -D warnings");
run("cargo test");
run("vitest run --dir tests/unit --testTimeout 120000");
run("playwright test --config e2e");
