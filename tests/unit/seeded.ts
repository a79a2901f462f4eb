/** A small linear congruential generator, so that a failure can be repeated. */
export function seeded(seed) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return { below, among: (choices) => choices[below(choices.length)] };
}
