// Work that may take longer than a frame. A job returns its result, or yields several as they come.
import { type PuzzleHandle, wasm } from "./bindings.ts";
import { handleOf, isSmall } from "./core.ts";
import { inOwnForm, read, readText } from "./reading.ts";
import type { Answer, LogReading, LogSearch, Puzzle, Recipe, Strategy } from "./types.ts";

const REPORT_EVERY_MS = 80;

/** Hears how far a call into the core has come. Only one call runs at a time on a thread. */
let tellProgress: ((part: number) => void) | undefined;

/** On the page's own thread nothing could be drawn meanwhile, so only a worker listens. */
export function onProgress(listener: (part: number) => void): void {
  let toldAt = 0;
  tellProgress = (part) => {
    if (performance.now() < toldAt + REPORT_EVERY_MS) return;
    toldAt = performance.now();
    listener(part);
  };
}

/** What is not known yet is undefined. */
export interface Solved {
  cost: number | null;
  better?: number;
  byPick: (Answer | undefined)[];
}

const jobs = {
  inOwnForm,
  read,
  write: wasm.write,
  writeGrid: (puzzle: Puzzle) => handleOf(puzzle).asGrid() ?? "",
  writeEach: (cases: Puzzle[]) => cases.map((each) => wasm.writeCase(each)),

  /** The cases of a backed-up maze. Null unless each text is one case, and all are of one puzzle. */
  readEach(texts: string[]) {
    const readings = texts.map((text) => readText(text));
    const cases = readings.flatMap((reading) => ("fault" in reading ? [] : reading.puzzles));
    return cases.length === texts.length && cases.every(({ kind }) => kind === cases[0].kind) ? cases : null;
  },

  generate: (recipe: Recipe) => wasm.generate(recipe, tellProgress),

  /** A best route for each pick. On a large maze the cost comes ahead, and then the better pick's route. */
  *solve(puzzle: Puzzle): Generator<Solved> {
    if (handleOf(puzzle).effort() === "long") {
      const [cost] = wasm.bestCosts([puzzle]);
      yield { cost: cost < 0 ? null : cost, byPick: [] };
    }
    const { best, better, picks } = handleOf(puzzle).solveAll();
    const byPick = Array.from({ length: picks }, (_, pick) =>
      pick === better || best.cost === null ? best : undefined,
    );
    if (byPick.includes(undefined) && !isSmall(puzzle)) yield { cost: best.cost, better, byPick };
    yield {
      cost: best.cost,
      better,
      byPick: byPick.map((known, pick) => known ?? handleOf(puzzle).solve(pick)),
    };
  },

  *table(puzzle: Puzzle, strategies: Strategy[]) {
    for (const strategy of strategies) yield { strategy, ...handleOf(puzzle).solveBy(strategy) };
  },

  judgeEstimate: (puzzle: Puzzle, strategy: Strategy) => handleOf(puzzle).judgeEstimate(strategy),

  /** The best costs of some cases, a batch at a time. */
  *costs(cases: Puzzle[]) {
    for (let first = 0, batch = 1; first < cases.length; first += batch, batch = Math.min(batch * 2, 512)) {
      yield { first, costs: wasm.bestCosts(cases.slice(first, first + batch)) };
    }
  },

  check: (cases: Puzzle[], output: string, hasOwnForm: boolean) =>
    wasm.check(cases, output, hasOwnForm, tellProgress),

  diagnose: (puzzle: Puzzle, pick: number, routeOrLog: string, reading?: LogReading, hasOwnRules = false) =>
    handleOf(puzzle).diagnose(pick, routeOrLog, reading, hasOwnRules, tellProgress),

  /** The first step of a log that the strategy could not have taken. */
  departure: (puzzle: Puzzle, { cells, costs, diagonal }: LogSearch, strategy: Strategy) => ({
    step: handleOf(puzzle).departure(cells, costs, diagonal, strategy),
  }),

  /** The best way on from where a player's keys have led. */
  advise(puzzle: Puzzle, pick: number, keys: string) {
    const { cost, moves } = handleOf(puzzle).bestAfter(pick, keys);
    const isOver = !cost;
    return {
      left: cost,
      next: moves?.[0] ?? null,
      firstLost: isOver ? handleOf(puzzle).firstLostMove(pick, keys) : undefined,
    };
  },

  /** The pick whose best route beats that of `pick`, if there is one. */
  fasterPick(puzzle: Puzzle, pick: number) {
    const { best, better } = handleOf(puzzle).solveAll();
    return { pick: better !== pick && handleOf(puzzle).solve(pick).cost !== best.cost ? better : undefined };
  },
  *whatIf(puzzle: Puzzle) {
    let part: ReturnType<PuzzleHandle["whatIf"]> | undefined;
    do {
      part = handleOf(puzzle).whatIf(part?.next ?? 0, REPORT_EVERY_MS);
      yield part;
    } while (part.next < part.total);
  },
};

export type Job = keyof typeof jobs;
export type Input<Name extends Job> = Parameters<(typeof jobs)[Name]>;
type Each<Result> = Result extends Generator<infer Value> ? Value : Result;
export type Output<Name extends Job> = Each<ReturnType<(typeof jobs)[Name]>>;

export function* begin<Name extends Job>(name: Name, input: Input<Name>): Generator<Output<Name>> {
  const result = Reflect.apply(jobs[name], undefined, input);
  yield* result?.[Symbol.toStringTag] === "Generator" ? result : [result];
}

/** A job's first result, on this thread. */
export function runNow<Name extends Job>(name: Name, input: Input<Name>): Output<Name> {
  return begin(name, input).next().value;
}

export type Request = { wasm: ArrayBuffer } | { name: Job; input: Input<Job> };
export type Reply =
  { started: true } | { progress: number } | { value: unknown } | { done: true } | { failure: string };
