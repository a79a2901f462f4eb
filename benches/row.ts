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

/** How many times as fast we are, from both sides' milliseconds. */
export const speedUp = (what: string, ours: number, theirs: number, atLeast: number): Row => ({
  what,
  detail: `${ms(ours)} against ${ms(theirs)}`,
  value: theirs / ours,
  unit: "×",
  atLeast,
});
