// Installs what is missing: the npm packages and Rust's wasm target. Plain JavaScript, since it runs first.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { BINDINGS, compilation, PAGE_WASM, TARGET } from "./cargo.mjs";

/** @type {(line: string, options?: { env: NodeJS.ProcessEnv }) => Promise<boolean>} */
async function succeeds(line, options) {
  console.error(`> ${line}`);
  const [status] = await once(spawn(line, { shell: true, stdio: ["ignore", 2, 2], ...options }), "close");
  if (status !== 0) process.exitCode = 1;
  return status === 0;
}

/** @type {(path: string) => any} */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

const locked = readJson("package-lock.json").packages;
const isInstalled = Object.keys(locked[""].devDependencies).every((name) => {
  const folder = `node_modules/${name}`;
  return (
    existsSync(`${folder}/package.json`) &&
    readJson(`${folder}/package.json`).version === locked[folder].version
  );
});

const libraries = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], { encoding: "utf8" });
if (libraries.status !== 0) {
  console.error("mazescope is built with Rust 1.88 or later. Install it with rustup, then try again.");
  process.exit(1);
}

if (!isInstalled) {
  // An outer `npm pack --dry-run` or `npm install --global` must not steer this install.
  const env = { ...process.env, npm_config_dry_run: "false", npm_config_global: "false" };
  // `npm ci` would run `prepare`, which comes back here.
  void succeeds("npm ci --ignore-scripts --include=dev --no-audit --no-fund", { env });
  // It mostly waits for the network, so cargo starts meanwhile. Node ends once all of them have.
  void succeeds(`cargo build ${BINDINGS}`);
}
const hasTarget = existsSync(libraries.stdout.trim()) || (await succeeds(`rustup target add ${TARGET}`));
// Only `npm start` needs no second wasm, which would have to wait for this one.
if (hasTarget && !isInstalled && process.argv[2] === "start") await succeeds(...compilation(PAGE_WASM));
