// The search of a caller's own problem. The core has the frontier; the states and the callbacks stay here.
import { ProblemStepper } from "../build/npm/mazescope.js";
import { call, checkOptions, DISPOSE } from "./guard.ts";
import type { Problem, ProblemOptions, ProblemRun, ProblemStep } from "./types.js";

const named = (state: unknown): string =>
  typeof state === "object"
    ? JSON.stringify(state, (_, part) => (typeof part === "bigint" ? `${part}` : part))
    : String(state);

const isCost = (cost: unknown): boolean => typeof cost === "number" && cost >= 0;

/** Starts a lazy search of any problem, by Dijkstra unless the options say otherwise. */
export function searchProblem<State>(
  problem: Problem<State>,
  options: ProblemOptions = {},
): ProblemRun<State> {
  checkOptions("searchProblem", options, ["algorithm", "weight", "ties", "limit"]);
  if (typeof problem?.successors !== "function" || typeof problem.isGoal !== "function")
    throw new TypeError("a problem needs a start, and the functions successors and isGoal");
  const { limit } = options;
  if (limit !== undefined && !(typeof limit === "number" && limit >= 1))
    throw new TypeError("a limit is a number of steps, from 1 up");
  const stepper = call(() => new ProblemStepper(options, limit && Math.min(limit, 2 ** 32 - 1)));
  const usesEstimate = stepper.usesEstimate();
  const numbers = new Map<unknown, number>();
  const states: State[] = [];
  /** The state that the next step takes, or -1 once the stepper is freed. */
  let next = 0;
  let index = 0;
  let solution: ProblemRun<State>["solution"];
  /** In a list, since a callback may throw anything. */
  let failure: [unknown] | undefined;

  function numberOf(state: State): number {
    const key = problem.key ? problem.key(state) : state;
    const known = numbers.get(key);
    if (known !== undefined) return known;
    if (typeof key === "object" && key !== null)
      throw new TypeError(
        `the state ${named(state)} is an object, so the problem needs a key that gives a string or a number`,
      );
    const estimate = usesEstimate && problem.estimate ? problem.estimate(state) : 0;
    if (!isCost(estimate))
      throw new Error(`the estimate of ${named(state)} is ${estimate}, and must be a number, 0 or more`);
    stepper.addState(estimate);
    numbers.set(key, states.length);
    return states.push(state) - 1;
  }

  function expand(isTold: boolean): number {
    const state = states[next];
    const isGoal = Boolean(problem.isGoal(state));
    if (!isGoal)
      for (const move of problem.successors(state)) {
        if (!isCost(move[1]))
          throw new Error(
            `the move from ${named(state)} to ${named(move[0])} costs ${move[1]}, and must cost a number, 0 or more`,
          );
        stepper.addEdge(numberOf(move[0]), move[1]);
      }
    index++;
    return stepper.step(isGoal, isTold);
  }

  function release(cause?: [unknown]): void {
    if (next >= 0) stepper.free();
    next = -1;
    numbers.clear();
    failure ??= cause;
  }

  /** Moves on from a step. The failure of a search that passes its limit is thrown at the next. */
  function proceed(after: number): void {
    if (after >= 0) next = after;
    else
      try {
        solution = {
          cost: stepper.cost() ?? null,
          states: Array.from(stepper.path(), (state) => states[state]),
          expanded: index,
        };
        release();
      } catch (error) {
        release([error]);
      }
  }

  function work<Value>(act: () => Value): Value {
    try {
      if (failure) throw failure[0];
      return act();
    } catch (error) {
      release([error]);
      throw error;
    }
  }

  function step(): IteratorResult<ProblemStep<State>> {
    if (next < 0) return { done: true, value: undefined };
    const [state, after] = [states[next], expand(true)];
    const reached: ProblemStep<State>["reached"] = [];
    for (let at = 2, to = stepper.told(at); to >= 0; at += 2, to = stepper.told(at))
      reached.push({ state: states[to], cost: stepper.told(at + 1) });
    const value = { index: index - 1, state, cost: stepper.told(0), reached, frontier: stepper.told(1) };
    proceed(after);
    return { done: false, value };
  }

  const free = (): void => release([new Error("this search has been freed")]);
  work(() => numberOf(problem.start));
  const run: ProblemRun<State> = {
    [Symbol.iterator]: () => run,
    next: () => work(step),
    advance: (steps) =>
      work(() => {
        const before = index;
        while (next >= 0 && index - before + 1 <= steps) proceed(expand(false));
        if (failure) throw failure[0];
        return index - before;
      }),
    get solution() {
      return solution;
    },
    free,
    [DISPOSE]: free,
  };
  return run;
}
