// What a teacher or a challenger sets, and what the student has done about it.
import * as v from "valibot";
import { handleOf, infoOf, strategyFor } from "../../engine/core.ts";
import type { Puzzle, Strategy } from "../../engine/types.ts";

export const USUAL_STEPS = 10;
/** More would not fit on a worksheet. */
export const MOST_STEPS = 20;

/** The link, the worksheet, its key and the hand-in are all made from this. */
export interface Assignment {
  puzzle: Puzzle;
  title: string;
  note: string;
  /** The search to predict, with its pick. A challenge has none: it is played, and finding the pick is part of it. */
  strategy?: Strategy;
  /** The step on show at first, and how many after it are to be predicted. */
  first: number;
  steps: number;
}

/** An assignment beside a file, which holds the maze. */
export type Terms = Omit<Assignment, "puzzle">;

export const WHOLE = v.pipe(v.number(), v.safeInteger());
const COUNT = v.pipe(WHOLE, v.minValue(0));
/** `step` is the one on show, so the guess is about the one after it. */
const GUESS = v.object({ step: COUNT, state: v.array(COUNT), isRight: v.boolean() });
export const WORK = v.object({
  name: v.string(),
  /** Every pick of each attempt. Nothing is ever taken out. */
  attempts: v.pipe(v.array(v.array(GUESS)), v.minLength(1)),
  /** Of a challenge: each game that was won. */
  wins: v.array(v.object({ pick: v.pipe(COUNT, v.maxValue(1)), keys: v.string() })),
  /** Where the student first left for the ordinary page. */
  left: v.optional(v.object({ attempt: COUNT, step: COUNT })),
});
export type Work = v.InferOutput<typeof WORK>;
export type Guess = v.InferOutput<typeof GUESS>;
export const NO_WORK: Work = { name: "", attempts: [[]], wins: [] };

/** Only first tries score. */
export const firstTries = (guesses: Guess[]): Guess[] =>
  guesses.filter((guess) => guesses.find(({ step }) => step === guess.step) === guess);
export const countRight = (guesses: Guess[]): number => guesses.filter(({ isRight }) => isRight).length;

type Wish = Partial<Omit<Terms, "strategy">> & { strategy?: object };

/** What is missing or does not fit the maze gets its default. The same terms always give the same JSON. */
export function checkedTerms(puzzle: Puzzle, terms: Wish): Terms {
  const { title = "", note = "", first = 0, steps = USUAL_STEPS } = terms;
  const wanted = terms.strategy && strategyFor(infoOf(puzzle), terms.strategy);
  const suits = !wanted || handleOf(puzzle).algorithms().includes(wanted.algorithm);
  const strategy = suits ? wanted : strategyFor(infoOf(puzzle), { ...wanted, algorithm: undefined });
  return { title, note, strategy, first, steps: Math.max(1, Math.min(steps, MOST_STEPS)) };
}

/** `homework` is what earlier releases kept in a save or a backup. It has no search, and a challenge has no note. */
export type StoredTerms = { terms?: Terms; homework?: { note?: string } };

export function storedTerms(puzzle: Puzzle, title: string, stored: StoredTerms): Terms | undefined {
  const note = stored.homework?.note ?? "";
  const terms = stored.terms ?? (stored.homework && { title, note, strategy: note ? {} : undefined });
  return terms ? checkedTerms(puzzle, terms) : undefined;
}
