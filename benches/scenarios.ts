// Queries on a Moving AI map and on a weighted one, against their peers. No move cuts a corner.
import assert from "node:assert/strict";

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import EasyStar from "easystarjs";
import PathFinding from "pathfinding";
import { type Cell, costMap, init, parse, solve, type Terrain } from "../npm/index.ts";
import { median, type Row, race, seeded, speedUp, timeAgainst } from "./row.ts";
import { nativeFigures } from "./solvers.ts";

const PUBLIC_MAP = "../shared/cases/scenarios/64room_000.map";

/** A scenario is sorted by length, so every so many of its queries are a fair sample for a slow peer. */
const STRIDE = 20;
const ROUNDS = 3;

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

type Query = [startX: number, startY: number, goalX: number, goalY: number];

/** Rooms with a door in each wall, and seeded queries. Their lengths are not known, and not needed. */
function standIn(scratch: string): string {
  const [side, room] = [512, 64];
  const below = seeded();
  const indoors = (): number => below(side / room) * room + 1 + below(room - 1);
  const indices = [...Array(side).keys()];
  const rows = indices.map((y) => indices.map((x): string => (x % room && y % room ? "." : "@")));
  for (let wall = room; wall < side; wall += room) {
    for (let first = 1; first < side; first += room) {
      rows[wall][first + below(room - 1)] = ".";
      rows[first + below(room - 1)][wall] = ".";
    }
  }
  const path = join(scratch, "rooms.map");
  const grid = rows.map((row) => row.join("")).join("\n");
  writeFileSync(path, `type octile\nheight ${side}\nwidth ${side}\nmap\n${grid}\n`);
  const query = (): string =>
    [0, "rooms.map", side, side, indoors(), indoors(), indoors(), indoors(), 0].join("\t");
  writeFileSync(`${path}.scen`, `version 1\n${Array.from({ length: 2030 }, query).join("\n")}\n`);
  console.error(`There is no ${PUBLIC_MAP}, so a generated map stands in for it.`);
  return path;
}

function timed<Value>(work: () => Value): [Value, number] {
  const began = performance.now();
  const value = work();
  return [value, performance.now() - began];
}

const endsOf = ([startX, startY, goalX, goalY]: Query): [Cell, Cell] => [
  { row: startY + 1, column: startX + 1 },
  { row: goalY + 1, column: goalX + 1 },
];

const rowsOf = (side: number, costAt: (x: number, y: number) => number): number[][] =>
  Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => costAt(x, y)));

/** Of a path of x and y, each move at its length times the cell that it enters. */
const costOf = (path: number[][], rows: number[][]): number =>
  path
    .slice(1)
    .reduce(
      (sum, [x, y], before) => sum + rows[y][x] * Math.hypot(x - path[before][0], y - path[before][1]),
      0,
    );

/** The sides take turns on all the queries, and must agree on each cost. The peer prepares off the clock. */
function packageRow(
  what: string,
  target: number,
  queries: Query[],
  answer: (start: Cell, goal: Cell) => number | null | undefined,
  prepare: (query: Query) => () => number,
): Row {
  const [ours, theirs]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    // Each side pays for its own garbage, and the peer's last grid is still there.
    collectGarbage();
    const [costs, ourTime] = timed(() => queries.map((query) => answer(...endsOf(query))));
    let theirTime = 0;
    for (const [place, query] of queries.entries()) {
      const [least, time] = timed(prepare(query));
      assert(Math.abs(Number(costs[place]) - least) < 1e-7, `${what}: not ${least} at ${query}`);
      theirTime += time;
    }
    ours.push(ourTime);
    theirs.push(theirTime);
  }
  const row = speedUp(`${what}, ${queries.length} queries`, median(ours), median(theirs), target);
  // In the first round the engine is still optimising both sides.
  return { ...row, detail: `${row.detail}; first round ${(theirs[0] / ours[0]).toFixed(1)}×` };
}

function* levelRows(map: Terrain, queries: Query[]): Generator<Row> {
  const rows = Array.from({ length: map.rows }, (_, row) =>
    Array.from(map.costs.subarray(row * map.columns, (row + 1) * map.columns)),
  );
  const blocks = rows.map((row) => row.map((cost) => Number(cost === 0)));
  const options = {
    diagonalMovement: PathFinding.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PathFinding.Heuristic.octile,
  };
  const by = (finder: PathFinding.Finder) => (query: Query) => {
    const grid = new PathFinding.Grid(blocks);
    return () => costOf(finder.findPath(...query, grid), rows);
  };
  yield packageRow(
    "A* in the npm package against PathFinding.js",
    20,
    queries,
    (start, goal) => solve({ ...map, start, goals: [goal] }, { algorithm: "astar" }).length,
    by(new PathFinding.AStarFinder(options)),
  );
  const prepared = costMap(rows, { diagonals: true });
  yield packageRow(
    "costMap on even ground against PathFinding.js's jump point search",
    40,
    queries,
    (start, goal) => prepared.route(start, goal).cost,
    by(PathFinding.JumpPointFinder(options)),
  );
  prepared.free();
}

/** Without diagonals, since easystar.js prices one at 1.4 and so finds other routes. */
function weightedRow(): Row {
  const [side, patch] = [512, 16];
  const below = seeded();
  const costs = [1, 1.5, 2, 5, 9];
  const patches = rowsOf(side / patch, () => costs[below(costs.length)]);
  const rows = rowsOf(side, (x, y) => patches[Math.floor(y / patch)][Math.floor(x / patch)]);
  const peer = new EasyStar.js();
  peer.setGrid(rows);
  peer.setAcceptableTiles(costs);
  for (const cost of costs) peer.setTileCost(cost, cost);
  peer.enableSync();
  const prepared = costMap(rows);
  const row = packageRow(
    "costMap on a weighted 512×512 map against easystar.js",
    10,
    Array.from({ length: 50 }, (): Query => [below(side), below(side), below(side), below(side)]),
    (start, goal) => prepared.route(start, goal).cost,
    (query) => () => {
      let found: number[][] = [];
      peer.findPath(...query, (path) => {
        found = path.map(({ x, y }) => [x, y]);
      });
      peer.calculate();
      return costOf(found, rows);
    },
  );
  prepared.free();
  return row;
}

/** The same walled yard stands in the corner of both maps, so that a query in it visits the same cells. */
function* sizeRows(ground: string, costAt: (x: number, y: number) => number): Generator<Row> {
  const maps = [2048, 64].map((side) =>
    costMap(
      rowsOf(side, (x, y) => (Math.max(x, y) === 63 ? 0 : costAt(x, y))),
      { diagonals: true },
    ),
  );
  const ends = endsOf([20, 20, 31, 27]);
  assert.deepEqual(maps[0].route(...ends), maps[1].route(...ends));
  const works: Record<string, (map: (typeof maps)[0], turn: number) => void> = {
    "a short query": (map) => map.route(...ends),
    set: (map, turn) => map.set({ row: 50, column: 50 }, turn % 2),
  };
  for (const [what, work] of Object.entries(works)) {
    const rivals = maps.map((map) => () => () => {
      for (let turn = 0; turn < 2000; turn++) work(map, turn);
    });
    const [large, small] = race(9, ...rivals);
    yield timeAgainst(`${ground}: time of ${what} on 2048×2048 against 64×64, 2,000 times`, large, small, 2);
  }
  for (const map of maps) map.free();
}

function* crateRows(map: string, count: number): Generator<Row> {
  const figures = nativeFigures("--scenario", map, `${map}.scen`, `${STRIDE}`);
  const some = Math.ceil(count / STRIDE);
  for (const [name, what, target] of [
    ["astar", `A* in the crate against the pathfinding crate, ${some} queries`, 3],
    ["tuned", `tuned A* against the engine, ${some} queries`, 1.5],
    ["jumps", `CostMap against our A*, ${count} queries`, 5],
  ] as const)
    yield speedUp(what, figures[name][0] * 1000, figures[name][1] * 1000, target);
  const [all, one] = figures.bytes;
  yield {
    what: `memory of a CostMap for ${count} queries against one query`,
    detail: `${Math.round(all / 1024)} KiB against ${Math.round(one / 1024)} KiB`,
    value: all / one,
    unit: "×",
    atMost: 1.5,
  };
}

export async function* scenarioRows(scratch: string): AsyncGenerator<Row> {
  const path = existsSync(PUBLIC_MAP) ? PUBLIC_MAP : standIn(scratch);
  const lines = readFileSync(`${path}.scen`, "utf8").trim().split("\n").slice(1);
  const queries = lines.map((line) => line.split("\t").slice(4, 8).map(Number) as Query);
  await init();
  const map = parse(readFileSync(path), { diagonals: true }).puzzles[0] as Terrain;
  yield* levelRows(
    map,
    queries.filter((_, index) => index % STRIDE === 0),
  );
  yield weightedRow();
  yield* sizeRows("even ground", () => 1);
  yield* sizeRows("weighted ground", (x, y) => 1 + ((x * y) % 3));
  yield* crateRows(path, queries.length);
}
