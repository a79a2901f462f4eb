// What may be asked of a recorded search.
import { Recording } from "./recording.ts";
import type {
  CellCounts,
  Dots,
  Extent,
  Inspection,
  Logged,
  Palette,
  Standing,
  StateCells,
  StepReport,
  Summaries,
  TableRow,
  Viewport,
  Walk,
} from "./types.ts";

export class WatchedSearch extends Recording {
  private found: Walk | undefined;
  private charted: { step: number; dots: Dots | undefined } | undefined;

  /** The route that this search found, once it has. */
  get route(): Walk | undefined {
    if (this.progress.value.cost === null) return undefined;
    this.found ??= this.ask((watch) => watch.route());
    return this.found;
  }

  /** How far the chart's dots reach, over all steps so far. */
  get extent(): Extent | undefined {
    return this.progress.value.steps > 0 ? this.ask((watch) => watch.extent()) : undefined;
  }

  /** In a comparison, the side that ends first stops there. */
  clampStep(step: number): number {
    return Math.min(step, this.progress.value.steps);
  }

  logged(step: number): Logged | undefined {
    const { log } = this;
    const at = this.clampStep(step) - 1;
    if (!log || at < 0) return undefined;
    const { own } = log;
    const walkers = log.cells.length / log.costs.length;
    const further = own ? new TextDecoder().decode(own.further.subarray(own.ends[at - 1], own.ends[at])) : "";
    return {
      step: at + 1,
      line: log.lines[at],
      cells: [...log.cells.subarray(at * walkers, (at + 1) * walkers)],
      cost: own?.hasCosts === false ? undefined : log.costs[at],
      further: further.split(" ").slice(0, -1),
      isRepeat: !!own?.isRepeat[at],
    };
  }

  /** The log's steps from `first` to `last`, as far as they are known. */
  lines(first: number, last: number): Logged[] {
    const length = this.clampStep(last) - first + 1;
    return Array.from({ length }, (_, offset) => this.logged(first + offset) ?? []).flat();
  }

  report(step: number): StepReport | undefined {
    return this.ask((watch) => watch.report(this.clampStep(step)));
  }

  /** The state that the following step takes, as it stands at `step`. */
  next(step: number): Inspection | undefined {
    const at = this.clampStep(step);
    if (at >= this.progress.value.steps) return undefined;
    const taken = this.ask((watch) => watch.report(at + 1))?.taken;
    return taken ? this.inspect(taken.cells, at) : undefined;
  }

  inspect(state: StateCells, step: number): Inspection | undefined {
    return this.ask((watch) => watch.inspect(Uint32Array.from(state), this.clampStep(step)));
  }

  /** Undefined unless the state waits. */
  standing(state: StateCells, step: number): Standing | undefined {
    const found = this.ask((watch) => watch.standing(Uint32Array.from(state), this.clampStep(step)));
    return found && { priority: found[0], pushedAt: found[1] };
  }

  /** The two terms of a state's estimate, unless no goal can be reached from it. */
  estimateParts(state: StateCells): Uint32Array | undefined {
    return this.ask((watch) => watch.estimateParts(Uint32Array.from(state)));
  }

  /** Of the states explored up to `step`, the earliest with the least estimate. */
  leader(step: number): Inspection | undefined {
    // These are 0 far from the goal too.
    if (this.strategy.estimate === "none" || this.strategy.estimate === "patchy") return undefined;
    return this.ask((watch) => watch.leader(this.clampStep(step)));
  }

  /** The first waiting states, in the order in which they would be taken. Undefined where it needs more time. */
  frontier(step: number, most: number, milliseconds: number): Inspection[] | undefined {
    return this.ask((watch) => watch.frontier(this.clampStep(step), most, milliseconds));
  }

  /** At `samples` + 1 evenly spread steps from 0 to `steps`, as far as the search has come. */
  frontierSizes(steps: number, samples: number): Uint32Array | undefined {
    return this.ask((watch) => watch.frontierSizes(steps, samples));
  }

  /** Whether a state on the chart has been pushed or taken again. */
  hasReopened(step: number): boolean {
    // Making the chart takes time, so it is made only where there is reason to look.
    const mayHave = this.strategy.estimate === "patchy" || (this.report(step)?.repeats ?? 0) > 0;
    return mayHave && (this.chart(step)?.isReopened.includes(1) ?? false);
  }

  /** The first step of each round, where it goes in rounds. */
  roundStarts(): number[] {
    const { steps } = this.progress.value;
    return [...(this.ask((watch) => watch.roundStarts()) ?? [])].filter((step) => step <= steps);
  }

  /** The steps from `first` to `last`, as far as they are known. */
  rows(first: number, last: number): TableRow[] {
    const count = this.clampStep(last) - first + 1;
    return (count > 0 && this.ask((watch) => watch.rows(first, count))) || [];
  }

  /** The same as lines of CSV. */
  table(first: number, last: number): string {
    const count = this.clampStep(last) - first + 1;
    return (count > 0 && this.ask((watch) => watch.table(first, count))) || "";
  }

  /** With two walkers: how many states have each on each cell. */
  tally(step: number): CellCounts | undefined {
    return this.ask((watch) => watch.tally(this.clampStep(step)));
  }

  /** `cells` has one cell for each walker of each state. */
  summaries(cells: Uint32Array, step: number): Summaries | undefined {
    return this.ask((watch) => watch.summaries(cells, this.clampStep(step)));
  }

  /** The image must be drawn before the next call. */
  paint(step: number, view: Viewport, palette: Palette): ImageData | undefined {
    return this.ask((watch) => watch.paint(this.clampStep(step), view, palette));
  }

  /** The latest answer is kept, since pointing redraws the chart at the same step. */
  chart(wanted: number): Dots | undefined {
    const step = this.clampStep(wanted);
    if (this.charted?.step !== step || !this.charted.dots)
      this.charted = { step, dots: this.ask((watch) => watch.chart(step)) };
    return this.charted.dots;
  }

  /** The walkers' cells along the best way to `state` that was known at `step`. */
  trail(state: StateCells, step: number): Uint32Array | undefined {
    return this.ask((watch) => watch.trail(Uint32Array.from(state), this.clampStep(step)));
  }

  /** The keys of that way. */
  keysTo(state: StateCells, step: number): string {
    return this.ask((watch) => watch.keysTo(Uint32Array.from(state), this.clampStep(step))) ?? "";
  }
}
