import * as core from "./bindings.ts";
import type { Options, Parsed, ParseOptions, Puzzle, Run, Solution } from "./types.js";

export type * from "./types.js";

let starting: Promise<void> | undefined;
let isReady = false;

/** Loads the WebAssembly, which is part of this module. Calling it again is harmless. */
export function init(): Promise<void> {
  starting ??= core.start().then(() => {
    isReady = true;
  });
  return starting;
}

function needCore(): void {
  if (!isReady) throw new Error("mazescope is not loaded yet: await init() first");
}

/** Reads either judge's input, drawn mazes, Moving AI maps, grids, matrices or Terrain. Throws a `ParseError`. */
export function parse(input: string | ArrayBuffer | ArrayBufferView, options?: ParseOptions): Parsed {
  needCore();
  const wall = options?.wall?.toString();
  if (typeof input === "string") {
    core.checkLength(input.length);
    return core.parse(new TextEncoder().encode(input), wall);
  }
  if (typeof input?.byteLength !== "number") throw new TypeError("parse takes a string or bytes");
  core.checkLength(input.byteLength);
  return core.parse(
    ArrayBuffer.isView(input)
      ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
      : new Uint8Array(input),
    wall,
  );
}

/** The bindings take any other value for a string unchecked. */
const name = (value: string | null | undefined): string | undefined =>
  value === undefined || value === null ? undefined : String(value);

/** The bindings would turn "" and false into 0. The core refuses NaN, and says what is allowed. */
const number = (value: number | null | undefined): number | undefined =>
  value === undefined || value === null ? undefined : typeof value === "number" ? value : NaN;

/** Without options the answer is optimal, and where `bfs` is optimal it is the route that `bfs` gives. */
export function solve(puzzle: Puzzle, options: Options = {}): Solution {
  needCore();
  return core.solve(puzzle, name(options.algorithm), number(options.weight));
}

/**
 * Starts a search: by default BFS where every move costs the same, and Dijkstra elsewhere. Without
 * `controlled` it follows the better pick, the first on a tie, which costs one solve up front.
 */
export function search(puzzle: Puzzle, options: Options & { controlled?: Solution["controlled"] } = {}): Run {
  needCore();
  let stepper: core.Stepper | undefined = new core.Stepper(
    puzzle,
    name(options.algorithm),
    number(options.weight),
    name(options.controlled),
  );
  let solution: Solution | undefined;
  const living = (): core.Stepper => {
    if (!stepper) throw new Error("this search has been freed");
    return stepper;
  };
  const run: Run = {
    [Symbol.iterator]: () => run,
    next() {
      const value = living().step();
      return value ? { done: false, value } : { done: true, value: undefined };
    },
    advance: (steps) => living().advance(Math.max(0, Math.min(steps, 2 ** 31))),
    get solution() {
      solution ??= stepper?.solution();
      return solution;
    },
    free() {
      solution = run.solution;
      stepper?.free();
      stepper = undefined;
    },
  };
  return run;
}
