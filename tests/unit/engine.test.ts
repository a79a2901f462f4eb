// The wasm as the page uses it.
import { beforeAll, expect, test } from "vitest";
import { start } from "../../www/engine/bindings.ts";
import { edited, generate, handleOf, infoOf, parseText, strategyFor } from "../../www/engine/core.ts";
import { unpackWasm } from "../../www/engine/load.ts";
import { Recording } from "../../www/engine/recording.ts";
import { command } from "./command.ts";
import { seeded } from "./seeded.ts";

let memory;

beforeAll(async () => {
  memory = await start(await unpackWasm());
});

test.each([
  ...["judge", "tricky", "long"].map((style) => ["wall-maze", style, 6, 6]),
  ...["backtracker", "wilson", "braid", "rooms"].map((style) => ["wall-maze", style, 13, 21]),
  ...["stage", "open", "rescue", "tricky"].map((style) => ["binary-land", style, 10, 15]),
])("the native build and the wasm give the same %s in style %s", (kind, style, rows, columns) => {
  for (const seed of ["0", "2935", "18446744073709551615"]) {
    const words = `generate ${kind} --style ${style} --seed ${seed} --count 12 --size ${rows}x${columns}`;
    const native = parseText(command(words.split(" ")));
    expect(generate({ kind, style, seed, count: 12, rows, columns })).toEqual(native);
  }
});

test.each([
  ["binary-land", "stage", 10, 15, "wall"],
  ["wall-maze", "braid", 270, 270, "block"],
])("a thousand edits and searches of a %s leave memory flat", (kind, style, rows, columns, ground) => {
  const { below, among } = seeded(9);
  const [first] = generate({ kind, style, seed: "1", count: 1, rows, columns });
  const editAndSearch = (times) => {
    for (let round = 0; round < times; round++) {
      const puzzle = edited(first, { paint: { cells: [below(rows * columns)], ground } });
      handleOf(puzzle).solve(0);
      const search = new Recording(
        puzzle,
        strategyFor(infoOf({ kind }), { algorithm: among(["bfs", "dfs", "dijkstra", "astar", "greedy"]) }),
      );
      // Half of the long searches are cancelled midway.
      if (round % 2) search.work(Infinity);
      search.ask((watch) => [watch.report(below(1000)), watch.route()]);
      search.free();
    }
    return memory.buffer.byteLength;
  };
  const warm = editAndSearch(100);
  // Leaking even the smaller puzzle's search would take some 100 KB a round.
  expect(editAndSearch(1000) - warm).toBeLessThan(1 << 20);
});
