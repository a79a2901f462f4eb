// All that the page says of an algorithm, in one puzzle's words.
import type {
  Algorithm,
  AlgorithmInfo,
  Estimate,
  Info,
  Inspection,
  Standing,
  Watchable,
} from "../engine/types.ts";
import type { Line } from "./pseudocode.ts";

/** What a puzzle calls things. */
export interface Words {
  /** A state: "pair" or "cell". */
  noun: string;
  /** The cost so far, which is the chart's axis across. */
  spent: string;
  /** What an optimal algorithm finds, such as "a shortest route". */
  best: string;
  amount(cost: number): string;
  /** A cost that stands alone, where `amount` would be a bare number. */
  total?(cost: number): string;
  /** The heuristic that goes without saying. */
  usualEstimate: Estimate;
}

/** A search takes the waiting state whose cost and estimate, weighted like this, add up to the least. */
export interface Weights {
  cost: number;
  estimate: number;
}

/** A reached state, with 0 for what the search does not know of it. */
export interface Figures {
  cost: number;
  estimate: number;
  isFromGoal: boolean;
}

export interface Description {
  name: string;
  /** The textbook's name, where `name` is short for it. */
  fullName?: string;
  /** How it holds its frontier, after "The frontier". */
  keeps: string;
  /** Its options that are not the default, such as "× 2". */
  options?: string;
  /** Its rule for somebody who has no chart, after "It takes". */
  takes?: string;

  /** How it chooses among equals. By default the oldest goes first. */
  ties?: string;
  guarantee(isOptimal: boolean): string;
  /** The algorithm that it differs from in the most telling way. */
  rival(info: Info): Algorithm;
  pseudocode: Line[];

  /** Its frontier and its routes are worked out from the rules, and may not be what it had. */
  isInferred?: boolean;
  /** Of a route that wanders, only this many of the latest moves are drawn. */
  longestTrail?: number;
  /** Its frontier as a line on the chart. There is none where the order goes by age. */
  line(isUniform: boolean): Weights | undefined;
  /** Which dot of the chart is next, in a few words. */
  rule(isUniform: boolean): string;
  /** `rivals` is how many states were waiting, this one included. */
  whyTaken(taken: Figures, rivals: number): string;
  /** For a search that plays too fast to follow. Only its numbers change, so that it can be read meanwhile. */
  progress(taken: Figures): string;
  /** What it goes by, for a list of waiting states. */
  rank(state: Figures, standing: Standing): string;
  /** The same for the strip, where `rank` is too long. */
  tag?(state: Figures, standing: Standing): string;
  /** The same as a part of a sentence. */
  claim(state: Figures, standing: Standing): string;
  /** The number that a cell shows, and what the legend calls it. */
  number: { meaning: string; of(cost: number, estimate: number): number };
}

/** The page's words for an algorithm, with the core's facts about it. */
export type AlgorithmView = Description & Partial<Omit<AlgorithmInfo, "name">>;

export type Describe = (words: Words, strategy: Watchable) => Description;

export const figuresOf = (state: Inspection | null): Figures => ({
  cost: state?.cost ?? 0,
  estimate: state?.estimate ?? 0,
  isFromGoal: state?.isFromGoal ?? false,
});

/** As in "the oldest waiting cell". A count would contradict the list, which is of the step after. */
export const foremost = (most: string, rivals: number, noun: string): string =>
  `the ${rivals === 1 ? "only" : most} waiting ${noun}`;
