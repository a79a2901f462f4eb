// Everything that `npm test` runs. The quick checks come first, and the rest share the cores.
import { spawnSync } from "node:child_process";
import { testLaunchOptions } from "./browser.ts";
import { run, together } from "./run.ts";

for (const [command, component] of [
  ["fmt", "rustfmt"],
  ["clippy", "clippy"],
]) {
  if (spawnSync("cargo", [command, "--version"]).status !== 0) await run(`rustup component add ${component}`);
}
await run("cargo fmt --all --check");
await run("biome ci --error-on-warnings");

const built = run("tsx scripts/build.ts");

async function testInBrowser(): Promise<void> {
  // Asking for the options installs a browser where there is none.
  await together(built, testLaunchOptions());
  await run("playwright test --config e2e");
}

async function testWithoutBrowser(): Promise<void> {
  const held = { holdsOutput: true };
  await run("cargo clippy --quiet --workspace --all-targets -- -D warnings", held);
  await run("cargo test --quiet", held);
  await built;
  await run("tsc", held);
  // The build has compiled this profile's macros already.
  const wasm = "--lib --no-default-features --target wasm32-unknown-unknown --profile npm";
  // With neither `only_page` nor `only_package`, it holds the code of both.
  await run(`cargo clippy --quiet ${wasm} -- -D warnings`, held);
  await run("vitest run --dir tests/unit --testTimeout 120000", held);
}

await together(testInBrowser(), testWithoutBrowser());
