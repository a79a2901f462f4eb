// A search as an iterator. Its steps cross from the wasm in batches of numbers, and become objects here.
import type { Stepper } from "../build/npm/mazescope.js";
import { call, DISPOSE } from "./guard.ts";
import type { Cell, Puzzle, Run, Solution, State, Step } from "./types.js";

/** By action. What follows the first four depends on the puzzle. */
const WITH_RESCUE = ["E", "S", "W", "N", "R"] as const;
const WITH_DIAGONALS = ["E", "S", "W", "N", "SE", "SW", "NW", "NE"] as const;

/** A batch grows with the steps already taken, so that the search is never more than a sixteenth ahead. */
const batchAfter = (taken: number): number => Math.min(2048, 1 + (taken >>> 4));

/** A step's fourth word has the frontier's size above the count of what it reached. */
const COUNT_BITS = 5;
const COUNT_MASK = (1 << COUNT_BITS) - 1;

const NO_WORDS: Uint32Array = new Uint32Array(0);

const cellOf = (word: number): Cell => ({ row: word >>> 16, column: word & 0xffff });

export const stateOf = (first: number, second: number): State =>
  second === 0 ? cellOf(first) : { gurin: cellOf(first), malon: cellOf(second) };

/** A state's second word is the second walker's cell, or else the high half of its cost. */
const stateAt = (words: Uint32Array, at: number, isPair: boolean): State =>
  isPair ? stateOf(words[at], words[at + 1]) : cellOf(words[at]);

const costAt = (words: Uint32Array, at: number, isPair: boolean): number =>
  isPair || words[at + 1] === 0 ? words[at + 2] : words[at + 1] * 2 ** 32 + words[at + 2];

/** The words of a step are laid out in wasm/package.rs: four for itself, and four for each state that it reached. */
export function runOf(started: Stepper, kind: Puzzle["kind"]): Run {
  const moves = kind === "terrain" ? WITH_DIAGONALS : WITH_RESCUE;
  const isPair = kind === "binary-land";
  /** Undefined once the core has no more to give. */
  let stepper: Stepper | undefined = started;
  let words = NO_WORDS;
  let at = 0;
  let index = 0;
  let found: Solution | undefined;
  /** Thrown once the steps before it have been taken. */
  let failure: unknown;

  function release(): void {
    stepper?.free();
    stepper = undefined;
  }

  /** A search that has ended, or failed, gives its memory back. */
  function work<Value>(act: (stepper: Stepper) => Value): Value | undefined {
    const working = stepper;
    if (failure) throw failure;
    if (!working) return undefined;
    let value: Value | undefined;
    try {
      call(() => {
        value = act(working);
        found = working.solution();
      });
    } catch (error) {
      failure = error;
    }
    if (found || failure) release();
    if (value === undefined) throw failure;
    return value;
  }

  function refill(): boolean {
    words = work((each) => each.steps(batchAfter(index))) ?? NO_WORDS;
    at = 0;
    if (words.length === 0 && failure) throw failure;
    return words.length > 0;
  }

  function nextStep(): Step {
    const batch = words;
    const first = at;
    const count = batch[first + 3] & COUNT_MASK;
    const reached: Step["reached"] = new Array(count);
    let word = first + 4;
    for (let place = 0; place < count; place++, word += 4)
      reached[place] = {
        state: stateAt(batch, word, isPair),
        cost: costAt(batch, word, isPair),
        move: moves[batch[word + 3]],
      };
    at = word;
    const frontier = batch[first + 3] >>> COUNT_BITS;
    return {
      index: index++,
      state: stateAt(batch, first, isPair),
      cost: costAt(batch, first, isPair),
      reached,
      frontier,
    };
  }

  function free(): void {
    found = run.solution;
    release();
    words = NO_WORDS;
    at = 0;
    failure = new Error("this search has been freed");
  }

  const run: Run = {
    [Symbol.iterator]: () => run,
    next() {
      // With one result object in place of two, the engine need not build it.
      const done = at === words.length && !refill();
      return { done, value: done ? undefined : nextStep() } as IteratorResult<Step>;
    },
    advance(steps) {
      const wanted = Math.min(Math.floor(steps), 2 ** 31);
      const before = index;
      for (; at < words.length && index - before < wanted; index++)
        at += 4 + 4 * (words[at + 3] & COUNT_MASK);
      if (at === words.length) {
        index += work((each) => each.advance(Math.max(0, wanted - (index - before)))) ?? 0;
        if (failure) throw failure;
      }
      return index - before;
    },
    get solution() {
      return at < words.length ? undefined : found;
    },
    free,
    [DISPOSE]: free,
  };
  return run;
}
