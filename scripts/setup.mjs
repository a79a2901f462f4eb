// Installs what is missing: the npm packages and Rust's wasm target. Plain JavaScript, since it runs first.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const TARGET = "wasm32-unknown-unknown";

/** @type {(command: string, words: string[]) => void} */
function run(command, words) {
  console.error(`> ${command} ${words.join(" ")}`);
  // An outer `npm pack --dry-run` or `npm install --global` must not steer this install.
  const env = { ...process.env, npm_config_dry_run: "false", npm_config_global: "false" };
  const shell = process.platform === "win32";
  if (spawnSync(command, words, { stdio: ["ignore", 2, 2], env, shell }).status !== 0) process.exit(1);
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
// `npm ci` would run `prepare`, which comes back here.
if (!isInstalled) run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);

const libraries = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], { encoding: "utf8" });
if (libraries.status !== 0) {
  console.error("mazescope is built with Rust 1.88 or later. Install it with rustup, then try again.");
  process.exit(1);
}
if (!existsSync(libraries.stdout.trim())) run("rustup", ["target", "add", TARGET]);
