// What stands between a caller and the core.
import instantiate, * as core from "../build/npm/mazescope.js";
import { packed } from "../build/npm/packed.ts";
import { unpack } from "./unpack.ts";

let starting: Promise<void> | undefined;
let isReady = false;

/** Loads the WebAssembly, which is part of this module. Calling it again is harmless. */
export function init(): Promise<void> {
  starting ??= unpack(packed).then(async (bytes) => {
    await instantiate({ module_or_path: bytes });
    isReady = true;
  });
  return starting;
}

/** Memory that the core cannot get ends in a trap, whose own words, such as "unreachable", tell a user nothing. */
export function call<Value>(intoCore: () => Value): Value {
  if (!isReady) throw new Error("mazescope is not loaded yet: await init() first");
  try {
    return intoCore();
  } catch (cause) {
    if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
    throw new Error("mazescope stopped, most likely since it ran out of memory", { cause });
  }
}

export function checkOptions(caller: string, options: unknown, known: string[]): void {
  if (typeof (options ?? {}) !== "object") throw new TypeError(`the options of ${caller} must be an object`);
  const unknown = Object.keys(options ?? {}).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const nearest = call(() => core.nearest(unknown, known));
  throw new TypeError(
    `${caller} has no option "${unknown}". The nearest is "${nearest}"; it takes ${known.join(", ")}`,
  );
}

/** Where `using` is compiled away, the compilers look for the registered symbol. */
export const DISPOSE: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");

export function sizeOf(
  caller: string,
  rows: ArrayLike<ArrayLike<unknown>>,
): { rows: number; columns: number } {
  const columns = rows?.[0]?.length;
  if (typeof columns !== "number" || typeof rows[0] === "string")
    throw new TypeError(`${caller} takes an array of rows, each an array of cells. For text, use parse.`);
  call(() => core.checkGrid(rows.length, columns));
  const ragged = Array.from(rows).findIndex((row) => row?.length !== columns);
  if (ragged >= 0) throw new Error(`row ${ragged + 1} is not ${columns} cells long, as row 1 is`);
  return { rows: rows.length, columns };
}
