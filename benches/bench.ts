// `npm run bench [solvers] [iterator] [scenarios] [problems] [page] [frames]` prints a table.
// Each ratio is from this run, on one input.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.ts";
import { run, targetFolder } from "../scripts/run.ts";
import { frameRows } from "./frames.ts";
import { iteratorRows } from "./iterator.ts";
import { freshPage, pageRows, resultRow } from "./page.ts";
import { problemRows } from "./problems.ts";
import type { Row } from "./row.ts";
import { scenarioRows } from "./scenarios.ts";
import { commandRows, nativeRows } from "./solvers.ts";

const parts = process.argv.slice(2);
const wants = (part: string): boolean => parts.length === 0 || parts.includes(part);

await run("cargo build --release");
const command = join(targetFolder(), "release", "mazescope");
const scratch = mkdtempSync(join(tmpdir(), "mazescope-bench-"));

async function generated(name: string, recipe: string): Promise<string> {
  const path = join(scratch, `${name}.in`);
  await run(`"${command}" generate ${recipe} --seed 1 > "${path}"`);
  return path;
}

async function publicOr(name: string, recipe: string): Promise<string> {
  const path = `../shared/cases/${name}.in`;
  if (existsSync(path)) return path;
  console.error(`There is no ${path}, so a generated file stands in for it.`);
  return generated(name.replace("/", "-"), recipe);
}

async function* rows(): AsyncGenerator<Row> {
  const large = await publicOr("large/binary-land", "binary-land --style open --size 50x50");
  if (wants("solvers")) {
    const many = await publicOr("binary-land/random-5000", "binary-land --style open --count 5000");
    yield* commandRows(command, many, scratch);
    yield* nativeRows(many, large);
  }
  if (wants("iterator")) yield* iteratorRows();
  if (wants("scenarios")) yield* scenarioRows(scratch);
  if (wants("problems")) yield* problemRows();
  if (!wants("page") && !wants("frames")) return;
  const browser = await chromium.launch(await launchOptions());
  if (wants("page")) {
    yield* pageRows(browser);
    yield await resultRow(browser, command, large, scratch);
  }
  if (wants("frames")) {
    const braid = (side: number): Promise<string> =>
      generated(`braid-${side}`, `wall-maze --style braid --size ${side}x${side}`);
    const million = await braid(1000);
    const hills = await generated("hills-1000", "terrain --size 1000x1000");
    const diagonal = join(scratch, "diagonal.in");
    writeFileSync(diagonal, readFileSync(hills, "utf8").replace("terrain", "terrain diagonal"));
    const mazes: [string, string, string?][] = [
      ["Wall Maze 1000×1000", million],
      ["its log", million, join(scratch, "bfs.log")],
      ["Terrain 1000×1000", hills],
      ["the same with diagonals", diagonal],
      ["Binary Land 50×50", large],
      ["Wall Maze 2048×2048", await braid(2048)],
    ];
    for (const [name, path, logPath] of mazes) {
      const page = await freshPage(browser);
      yield* frameRows(browser, page, name, path, logPath);
      await page.close();
    }
  }
  await browser.close();
}

const table = ["| what | measured | target | holds | figures |", "|---|---|---|---|---|"];
try {
  for await (const { what, detail, value, unit, atLeast, atMost } of rows()) {
    const target = atLeast ? `${atLeast}${unit} or more` : atMost ? `${atMost}${unit} at most` : "";
    const holds = value >= (atLeast ?? 0) && value <= (atMost ?? Infinity) ? "yes" : "**no**";
    table.push(
      `| ${what} | ${Number(value.toPrecision(3))}${unit} | ${target} | ${target && holds} | ${detail} |`,
    );
    console.error(`measured: ${what}`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
console.log(
  `\n${table.join("\n")}\n\n${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`,
);
