/** Memory that the core cannot get ends in a trap, whose own words, such as "unreachable", tell a user nothing. */
export function guarded<Value>(call: () => Value): Value {
  try {
    return call();
  } catch (cause) {
    if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
    throw new Error("mazescope stopped, most likely since it ran out of memory", { cause });
  }
}
