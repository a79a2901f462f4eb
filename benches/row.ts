export interface Row {
  what: string;
  /** The figures behind the value. */
  detail: string;
  value: number;
  unit: string;
  /** One of these two is the target. */
  atLeast?: number;
  atMost?: number;
}

export const percentile = (values: number[], share: number): number =>
  values.toSorted((first, second) => first - second)[Math.floor((values.length - 1) * share)];

export const median = (values: number[]): number => percentile(values, 0.5);

export const ms = (milliseconds: number): string => `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`;

/** How many times as long we take. */
export const timeAgainst = (what: string, ours: number, theirs: number, atMost: number): Row => ({
  what,
  detail: `${ms(ours)} against ${ms(theirs)}`,
  value: ours / theirs,
  unit: "×",
  atMost,
});

/** Each rival prepares, untimed, the work that is timed. They take turns, and their medians are returned. */
export function race(rounds: number, ...rivals: (() => () => void)[]): number[] {
  const times = rivals.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [place, prepare] of rivals.entries()) {
      const work = prepare();
      const began = performance.now();
      work();
      times[place].push(performance.now() - began);
    }
  }
  return times.map(median);
}

/** Seeded whole numbers, from 0 to under a limit. */
export function seeded(): (limit: number) => number {
  let seed = 1;
  return (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
}

/** How many times as fast we are, from both sides' milliseconds. */
export const speedUp = (what: string, ours: number, theirs: number, atLeast: number): Row => ({
  what,
  detail: `${ms(ours)} against ${ms(theirs)}`,
  value: theirs / ours,
  unit: "×",
  atLeast,
});
