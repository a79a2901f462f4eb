// A step of a search, in the puzzle's words.
import { algorithmView } from "../algorithms/index.ts";
import { meaningOf, TIES } from "../algorithms/options.ts";
import { PUSHED } from "../algorithms/pseudocode.ts";
import { figuresOf } from "../algorithms/view.ts";
import { infoOf, moveOf } from "../engine/core.ts";
import {
  type Attempt,
  type Inspection,
  type Logged,
  OFF_BOARD,
  type Puzzle,
  type StepReport,
} from "../engine/types.ts";
import type { WatchedSearch } from "../engine/watched-search.ts";
import { asSentence, counted, decimal, figure, inflected, listed } from "../words.ts";
import type { PuzzleView } from "./view.ts";

/** Each move that changed the frontier, or would have, is named. */
function whatCameOfIt(view: PuzzleView, puzzle: Puzzle, attempts: Attempt[]): string[] {
  const { noun, amount, goalName } = view;
  const keyName = ({ key }: Attempt): string => {
    const move = moveOf(puzzle, key);
    return !move ? key : move.across || move.down ? move.name : `a ${move.name}`;
  };
  const group = (outcome: Attempt["outcome"], one: (way: Attempt) => string, several: string): string[] => {
    const ways = attempts.filter((attempt) => attempt.outcome === outcome);
    if (ways.length === 0) return [];
    return [`${listed(ways.map(keyName))} ${ways.length === 1 ? one(ways[0]) : several}`];
  };
  const cut = (way: Attempt): string => `from ${decimal(way.before ?? 0)} to ${amount(way.cost)}`;
  return [
    ...group("found", () => `reaches a new ${noun}`, `reach new ${noun}s`),
    ...group("cheaper", (way) => `cuts a waiting ${noun} ${cut(way)}`, `make waiting ${noun}s cheaper`),
    ...group("reopened", (way) => `reopens an explored ${noun}, ${cut(way)}`, `reopen explored ${noun}s`),
    ...group("cut", () => "is cut off", "are cut off"),
    ...group("again", () => `puts a waiting ${noun} on top`, `put waiting ${noun}s on top`),
    ...group(
      "missed",
      (way) => `would cut a ${noun} ${cut(way)}, but is ignored`,
      `would make ${noun}s cheaper, but are ignored`,
    ),
    ...group("hopeless", () => `can never lead to ${goalName}`, `can never lead to ${goalName}`),
    ...group(
      "meets",
      () => "meets the other half, so the search ends",
      "meet the other half, so the search ends",
    ),
  ];
}

/** One jump is explained, and the others are counted. */
function whatRaysFound(
  view: PuzzleView,
  puzzle: Puzzle,
  attempts: Attempt[],
  jump: NonNullable<StepReport["jump"]>,
): string {
  const scanning = `Its rays scan ${counted(jump.scanned, "cell")}`;
  const [first, ...others] = attempts.filter(({ outcome }) => PUSHED.includes(outcome));
  if (!first) return `${scanning}, and find no new jump point.`;
  const name = (cell: number): string => view.nameCell(puzzle, cell);
  const [stop] = first.cells;
  const sideRay = jump.rays.find(({ from, isSideways, hasFound }) => from === stop && isSideways && hasFound);
  const corner = jump.forced.find(({ cell }) => cell === (sideRay?.to ?? stop))?.corner;
  const cause = corner === undefined ? `meets ${view.goalName}` : `passes the corner of ${name(corner)}`;
  const jumping = `${moveOf(puzzle, first.key)?.name} stops at ${name(stop)}, where ${sideRay ? "a side ray" : "it"} ${cause}`;
  return `${scanning} and find ${counted(others.length + 1, "jump point")}. ${asSentence(jumping)}`;
}

function whyExhausted(view: PuzzleView, search: WatchedSearch, report: StepReport): string {
  const tried = counted(report.reached - report.waiting, view.noun);
  if (algorithmView(view, search.strategy).isBidirectional)
    return `After ${tried}, the ${report.taken?.isFromGoal ? "goal" : "start"}'s half is walled in, so the halves can never meet.`;
  if (report.taken?.estimate === null)
    return `The heuristic shows that ${view.goalName} cannot be reached, so it rules out every move.`;
  return `After ${tried}, nothing is left to try. The board shows what was explored.`;
}

export function describeStep(view: PuzzleView, search: WatchedSearch, report: StepReport): string {
  const { taken, finish, attempts, round } = report;
  const algorithm = algorithmView(view, search.strategy);
  if (!taken)
    return `Nothing is explored yet. The frontier holds ${algorithm.isBidirectional ? "both ends" : "only the start"}.`;
  if (finish === "exhausted") return `There is no route. ${whyExhausted(view, search, report)}`;
  const rivals = report.waiting + 1 - attempts.filter(({ outcome }) => outcome === "found").length;
  const within = round ? `Round ${figure(round.number)}, bound ${decimal(round.bound)}. ` : "";
  const taking = `${within}Took ${view.nameState(search.puzzle, taken.cells)}: ${algorithm.whyTaken(figuresOf(taken), rivals)}.`;
  if (finish === "stopped")
    return `${taking} It stops here with no route, at the limit of ${counted(search.progress.value.steps, "step")}.`;
  if (finish === "goal") return `${taking} That is ${view.goalName}, so the search ends.`;
  if (report.jump)
    return `Took ${view.nameState(search.puzzle, taken.cells)}. ${whatRaysFound(view, search.puzzle, attempts, report.jump)}`;
  const news = whatCameOfIt(view, search.puzzle, attempts);
  if (typeof round?.nextBound === "number")
    news.push(`the round is over, and the next bound is ${decimal(round.nextBound)}`);
  if (news.length > 0) return [taking, ...news.map(asSentence)].join(" ");
  const isDeadEnd = attempts.every(({ outcome }) => outcome === "blocked");
  return `${taking} ${isDeadEnd ? "It is a dead end." : "No move finds anything new."}`;
}

/** The first steps of the opening search, for somebody who has never seen one. */
export function describeOpening(
  view: PuzzleView,
  { taken, attempts, waiting }: StepReport,
  step: number,
): string {
  const { noun, chart, goalName } = view;
  const found = attempts.filter(({ outcome }) => outcome === "found").length;
  const news = found === 0 ? "nothing new" : counted(found, `new ${noun}`);
  if (!taken) return `The search begins with one ${noun}${chart.ofWhat}: the start.`;
  if (step === 1)
    return `The search tries every move from the start, and finds ${news}. What waits to be tried is the frontier.`;
  if (step === 2)
    return `The search takes the next ${noun} from the frontier, tries its moves, and finds ${news}.`;
  return `The frontier holds ${counted(waiting, noun)}. The search takes one after another, until it reaches ${goalName}.`;
}

const namePlace = (view: PuzzleView, { puzzle }: WatchedSearch, cells: number[]): string =>
  cells.includes(OFF_BOARD) ? "a place off the board" : view.nameState(puzzle, cells);

/** A line's further columns, under the log's names for them, and its cost. */
export function describeFurther({ log }: WatchedSearch, { further, cost }: Logged): string[] {
  const named = further.map((value, column) => `${log?.own?.names[column] ?? ""} ${value}`.trim());
  return cost === undefined ? named : [...named, `cost ${figure(cost)}`];
}

/** A step of a log under its own rules. */
export function describeOwnLine(view: PuzzleView, search: WatchedSearch, step: number): string {
  const logged = search.logged(step);
  if (!logged) return "Your log plays under your own rules, and nothing is judged.";
  const further = listed(describeFurther(search, logged));
  return [
    `Line ${figure(logged.line)} takes ${namePlace(view, search, logged.cells)}${further && `, with ${further}`}.`,
    logged.isRepeat ? " An earlier line has the same state." : "",
    logged.step === search.log?.lines.length ? " The log ends here." : "",
  ].join("");
}

/** A step of a program's log. */
export function describeLine(
  view: PuzzleView,
  search: WatchedSearch,
  { taken, finish, attempts }: StepReport,
  { line, cells, cost = 0 }: Logged,
): string {
  const taking = `Line ${figure(line)} takes ${namePlace(view, search, cells)}, at ${view.amount(cost)}.`;
  if (finish === "goal") return `${taking} That is ${view.goalName}, and the log ends.`;
  if (finish)
    return `${taking} The log ends here${finish === "exhausted" ? ", with nothing left to try" : ""}.`;
  if (!taken) return `${taking} Nobody can stand there.`;
  if (!taken.parent && taken.reachedAt !== 0) return `${taking} No move from an earlier line leads there.`;
  const heeded = attempts.filter(({ outcome }) => outcome !== "missed");
  const news = whatCameOfIt(view, search.puzzle, heeded);
  return `${taking} By the rules, ${news.length > 0 ? listed(news) : "no move finds anything new"}.`;
}

/** What somebody needs to take the same steps by hand. */
export function describeOrder(view: PuzzleView, { puzzle, strategy }: WatchedSearch): string {
  const { usesEstimate, ties = TIES.oldest.rule } = algorithmView(view, strategy);
  if (strategy.algorithm === "log") return `A step is a line of the log. A cell is ${view.cellOrder}.`;
  const moves = infoOf(puzzle).moves.map(({ key, name, across, down }) => (across || down ? key : name));
  const meaning = usesEstimate ? ` h is ${meaningOf(strategy.estimate, view.usualEstimate)}.` : "";
  return `Moves are tried as ${moves.join(", ")}. In a tie ${ties}.${meaning} A cell is ${view.cellOrder}.`;
}

export function describeFastPlay(
  view: PuzzleView,
  search: WatchedSearch,
  { taken, waiting, round }: StepReport,
): string {
  const progress = algorithmView(view, search.strategy).progress(figuresOf(taken));
  return `${round ? `Round ${figure(round.number)}, bound ${decimal(round.bound)}. ` : ""}${progress} ${counted(waiting, view.noun)} ${inflected(waiting, "waits", "wait")}.`;
}

/** It tells the figure of `next`, and not where it is. */
export function whyNotNext(
  view: PuzzleView,
  search: WatchedSearch,
  step: number,
  picked: Inspection,
  next: Inspection,
): string {
  const name = view.nameState(search.puzzle, picked.cells);
  if (picked.cost === null) return `${name} is not waiting: the search has not reached it.`;
  const [own, other] = [picked, next].map((state) => {
    const standing = search.standing(state.cells, step);
    return standing && algorithmView(view, search.strategy).claim(figuresOf(state), standing);
  });
  if (!own) return `${name} was already taken, at step ${figure(picked.expandedAt ?? 0)}.`;
  return `${name} ${own}, but another waiting ${view.noun} ${other}.`;
}
