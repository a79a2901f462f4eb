// The command and the crate against their peers.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../scripts/run.ts";
import { median, ms, type Row, speedUp } from "./row.ts";

const BASELINE = "../shared/baseline/binary-land.cpp";

interface Timing {
  wall: number;
  cpu: number;
  output: string;
}

/**
 * The medians of `rounds` for each command. They take turns, so that a busy moment hits them alike. The best
 * runs would not do: on a shared machine, one thread's best is a rare outlier.
 */
function race(commands: string[], rounds: number): Timing[] {
  const runs = commands.map((): Timing[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [place, command] of commands.entries()) {
      const script = `TIMEFORMAT="%3R %3U %3S"; time ${command}`;
      const { stdout, stderr, status } = spawnSync("bash", ["-c", script], { encoding: "utf8" });
      assert.equal(status, 0, stderr);
      const [wall, user, system] = stderr.split(" ").map((seconds) => Number(seconds) * 1000);
      runs[place].push({ wall, cpu: user + system, output: stdout });
    }
  }
  return runs.map((timings) => ({
    wall: median(timings.map(({ wall }) => wall)),
    cpu: median(timings.map(({ cpu }) => cpu)),
    output: timings[0].output,
  }));
}

export async function* commandRows(command: string, many: string, scratch: string): AsyncGenerator<Row> {
  const solving = `"${command}" solve "${many}"`;
  if (existsSync(BASELINE)) {
    const baseline = join(scratch, "baseline");
    await run(`g++ -O2 -w -o "${baseline}" ${BASELINE}`);
    const [ours, theirs] = race([solving, `"${baseline}" < "${many}"`], 3);
    assert.equal(ours.output, theirs.output);
    assert.equal(ours.output, readFileSync(many.replace(/in$/, "out"), "utf8"));
    yield speedUp("solve, 5,000 cases: CPU time against the C++ baseline", ours.cpu, theirs.cpu, 25);
  } else {
    console.error(`The baseline row is skipped, since there is no ${BASELINE}.`);
  }
  const [json, plain] = race([`${solving} --json`, solving], 7);
  const costs = json.output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).cost ?? -1);
  assert.equal(costs.join("\n"), plain.output.trim());
  yield {
    what: "the same: CPU time of solve --json against solve",
    detail: `${ms(json.cpu)} against ${ms(plain.cpu)}`,
    value: json.cpu / plain.cpu,
    unit: "×",
    atMost: 2.5,
  };
  const [two, one] = race([`${solving} --threads 2`, `${solving} --threads 1`], 25);
  assert.equal(two.output, one.output);
  yield speedUp("the same: wall time on 2 threads against 1", two.wall, one.wall, 1.7);
}

/** Pairs of figures by name, from native.rs. */
export const nativeFigures = (...inputs: string[]): Record<string, [number, number]> =>
  JSON.parse(
    execFileSync("cargo", ["bench", "--quiet", "--bench", "native", "--", ...inputs], { encoding: "utf8" }),
  );

export function* nativeRows(many: string, large: string): Generator<Row> {
  const figures = nativeFigures(many, large);
  const [ours, theirs] = figures.dijkstra.map((seconds) => seconds * 1000);
  yield speedUp("recorded Dijkstra against the pathfinding crate", ours, theirs, 3);
  for (const [name, what] of [
    ["flood", "tuned BFS of a 1000×1000 Wall Maze against the engine"],
    ["pairs", "tuned Binary Land against the engine's A* for each pick"],
  ])
    yield speedUp(what, figures[name][0] * 1000, figures[name][1] * 1000, 1.5);
  const memory = (algorithm: string, value: number, atMost: number): Row => ({
    what: `memory of a recorded ${algorithm}`,
    detail: "a state",
    value,
    unit: " B",
    atMost,
  });
  yield memory("Dijkstra", figures.bytes[0], 24);
  yield memory("DFS", figures.bytes[1], 40);
  for (const grown of ["cells", "cases"]) {
    for (const [place, cost] of ["time", "memory"].entries())
      yield {
        what: `${cost} at 10× the ${grown}`,
        detail: "",
        value: figures[grown][place],
        unit: "×",
        atMost: 13,
      };
  }
}
