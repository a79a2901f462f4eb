import { PreparedMap } from "../build/npm/mazescope.js";
import { call, checkOptions, DISPOSE, sizeOf } from "./guard.ts";
import { indexOf } from "./shape.ts";
import type { Cell, CostMap } from "./types.js";

/** A typed array would turn "2" into a cost, and null into a block. */
const costOf = (cost: unknown): number => (typeof cost === "number" ? cost : Number.NaN);

/** A map for many queries. Each number is what entering its cell costs, and 0 is a block. */
export function costMap(rows: ArrayLike<ArrayLike<number>>, options?: { diagonals?: boolean }): CostMap {
  checkOptions("costMap", options, ["diagonals"]);
  const size = sizeOf("costMap", rows);
  const costs = new Float64Array(size.rows * size.columns);
  for (let row = 0; row < size.rows; row++)
    for (let column = 0; column < size.columns; column++)
      costs[row * size.columns + column] = costOf(rows[row][column]);
  let prepared: PreparedMap | undefined = call(
    () => new PreparedMap(size.columns, costs, Boolean(options?.diagonals)),
  );

  function map(): PreparedMap {
    if (!prepared) throw new Error("this map has been freed");
    return prepared;
  }

  function free(): void {
    prepared?.free();
    prepared = undefined;
  }

  return {
    route(from, to) {
      const found = call(() => map().route(indexOf(from, size, "the start"), indexOf(to, size, "the goal")));
      const cells: Cell[] = [];
      for (let at = 2; at < found.length; at += 2)
        cells.push({ row: found[at] | 0, column: found[at + 1] | 0 });
      return { cost: found[0] < 0 ? null : found[0], cells, expanded: found[1] };
    },
    set: (cell, cost) => call(() => map().set(indexOf(cell, size, "the cell"), costOf(cost))),
    free,
    [DISPOSE]: free,
  };
}
