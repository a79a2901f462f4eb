// Builds the wasm, then the page and the npm package around it.
// `build.ts page` leaves the package out. `build.ts start` also leaves out wasm-opt, to serve the page sooner.
import { createHash } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { buildElement } from "./build-element.ts";
import { BINDINGS, compilation, PACKAGE_WASM, PAGE_WASM, TARGET } from "./cargo.mjs";
import { run, targetFolder, together } from "./run.ts";

const isOptimised = process.argv[2] !== "start";
const wantsPackage = isOptimised && process.argv[2] !== "page";
const BROWSERS = ["chrome114", "firefox125", "safari17"];
const sha256 = (content: string | Buffer): string => createHash("sha256").update(content).digest("base64");

async function buildWasm(settings: typeof PAGE_WASM): Promise<void> {
  const { profile, optimise, bindings } = settings;
  await run(...compilation(settings));
  const wasm = `${targetFolder()}/${TARGET}/${profile}/mazescope.wasm`;
  const folder = `build/${profile}`;
  const sources = [wasm, "scripts/build.ts", "scripts/cargo.mjs", "xtask/bindings.rs"]
    .map((path) => sha256(readFileSync(path)))
    .join();
  const stamp = isOptimised ? sources : `${sources} unoptimised`;
  // An optimised wasm serves `start` too.
  if (existsSync(`${folder}/stamp`) && [sources, stamp].includes(readFileSync(`${folder}/stamp`, "utf8")))
    return;
  mkdirSync(folder, { recursive: true });
  await run(`cargo run ${BINDINGS} -- "${wasm}" ${folder} ${bindings}`);
  const [bound, small] = [`${folder}/mazescope_bg.wasm`, `${folder}/small.wasm`];
  if (isOptimised) await run(`wasm-opt ${optimise} --strip-debug --strip-producers ${bound} -o ${small}`);
  // A page on file:// cannot fetch, so the wasm travels as text.
  const gzipped = isOptimised
    ? await zopfli.gzipAsync(readFileSync(small), { numiterations: 5 })
    : gzipSync(readFileSync(bound));
  const packed = Buffer.from(gzipped).toString("base64");
  writeFileSync(`${folder}/packed.ts`, `export const packed: string = "${packed}";\n`);
  writeFileSync(`${folder}/stamp`, stamp);
}

/** Allows the page's own scripts and styles, by their hashes, and nothing else. */
function withPolicy(html: string): string {
  const hashes = (tag: string): string =>
    [...html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"))]
      .map((match) => `'sha256-${sha256(match[1] ?? "")}'`)
      .join(" ");
  const policy = [
    "default-src 'none'",
    `script-src ${hashes("script")} 'wasm-unsafe-eval'`,
    `style-src ${hashes("style")}`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return html.replace(
    "<title>",
    `<meta http-equiv="Content-Security-Policy" content="${policy}">\n    <title>`,
  );
}

async function buildPage(): Promise<void> {
  await build({
    logLevel: "warn",
    plugins: [viteSingleFile()],
    build: { target: BROWSERS, modulePreload: false, emptyOutDir: false },
  });
  writeFileSync("dist/index.html", withPolicy(readFileSync("dist/index.html", "utf8")));
}

async function buildModule(name: string): Promise<void> {
  await build({
    logLevel: "warn",
    build: {
      lib: { entry: { [name]: `npm/${name}.ts` }, formats: ["es"] },
      rolldownOptions: { external: /^node:/ },
      minify: false,
      emptyOutDir: false,
    },
  });
}

async function buildServer(): Promise<void> {
  await buildModule("mazescope-web");
  chmodSync("dist/mazescope-web.js", 0o755);
}

async function buildPackage(): Promise<void> {
  await buildModule("index");
  await run("tsc -p npm");
  for (const name of ["index", "types", "cost-map", "guard", "problem"])
    writeFileSync(`dist/${name}.d.ts`, readFileSync(`build/types/npm/${name}.d.ts`));
  await buildElement(BROWSERS);
}

const wasms = wantsPackage ? [PAGE_WASM, PACKAGE_WASM] : [PAGE_WASM];
// Each wasm ends with a long stretch on one core, so they and the tool for their bindings compile side by side.
await together(...wasms.map(buildWasm), run(`cargo build ${BINDINGS}`));
if (wantsPackage) {
  // All that is in the folder gets published.
  rmSync("dist", { recursive: true, force: true });
  await buildPackage();
}
await buildPage();
await buildServer();
