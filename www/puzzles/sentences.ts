// A step of a search, in the puzzle's words.
import { moveOf } from "../engine/core.ts";
import type { Algorithm, Attempt, Inspection, Puzzle, StepReport } from "../engine/types.ts";
import { counted, type PuzzleView } from "./view.ts";

export const ALGORITHM_NAMES: Record<Algorithm, string> = {
  bfs: "BFS",
  dfs: "DFS",
  dijkstra: "Dijkstra",
  astar: "A*",
  greedy: "Greedy best-first",
  bidirectional: "Bidirectional BFS",
};

const list = (words: string[]): string => words.join(", ").replace(/, (?=[^,]*$)/, " and ");

function whyTaken(algorithm: Algorithm, { isFromGoal }: Inspection, noun: string): string {
  return {
    bfs: `the oldest waiting ${noun}`,
    dfs: `the newest waiting ${noun}`,
    dijkstra: `the cheapest waiting ${noun}`,
    astar: `the most promising ${noun}`,
    greedy: `the ${noun} that looks nearest`,
    bidirectional: `the oldest ${noun} of the ${isFromGoal ? "goal" : "start"}'s half`,
  }[algorithm];
}

function whatCameOfIt(view: PuzzleView, puzzle: Puzzle, attempts: Attempt[]): string[] {
  const { noun, amount, goalName } = view;
  const keyName = ({ key }: Attempt): string => {
    const move = moveOf(puzzle, key);
    return !move || move.across || move.down ? key : `a ${move.name}`;
  };
  const having = (outcome: Attempt["outcome"]): Attempt[] =>
    attempts.filter((attempt) => attempt.outcome === outcome);
  const group = (outcome: Attempt["outcome"], one: string, several: string): string[] => {
    const keys = having(outcome).map(keyName);
    return keys.length === 0 ? [] : [`${list(keys)} ${keys.length === 1 ? one : several}`];
  };
  const news = [
    ...group("found", `reaches a new ${noun}`, `reach new ${noun}s`),
    ...having("cheaper").map(
      (way) => `${keyName(way)} makes a waiting ${noun} cheaper, from ${way.before} to ${amount(way.cost)}`,
    ),
    ...group("again", `puts a waiting ${noun} on top`, `put waiting ${noun}s on top`),
    ...having("missed")
      .slice(0, 1)
      .map(
        (way) =>
          `${keyName(way)} would cut a known ${noun} from ${way.before} to ${amount(way.cost)}, but is ignored`,
      ),
    ...group("hopeless", `can never lead to ${goalName}`, `can never lead to ${goalName}`),
  ];
  if (news.length > 0) return news;
  if (attempts.every((attempt) => attempt.outcome === "blocked"))
    return ["no move leads anywhere: a dead end"];
  return ["no move finds anything new: a dead end"];
}

export function describeStep(
  view: PuzzleView,
  puzzle: Puzzle,
  algorithm: Algorithm,
  report: StepReport,
): string {
  const { taken, finish, attempts } = report;
  if (!taken)
    return `Nothing is expanded yet. The frontier holds ${algorithm === "bidirectional" ? "both ends" : "only the start"}.`;
  const { cost, estimate, cells } = taken;
  const guess =
    estimate === null
      ? ""
      : algorithm === "astar"
        ? ` (g ${cost} + h ${estimate} = f ${(cost ?? 0) + estimate})`
        : ` (h ${estimate})`;
  const taking = `Take ${whyTaken(algorithm, taken, view.noun)}: ${view.nameState(puzzle, cells)}, at ${view.amount(cost ?? 0)}${guess}.`;
  if (finish === "goal") return `${taking} That is ${view.goalName}, so the search ends.`;
  if (finish === "meeting")
    return `${taking} ${attempts.find((way) => way.outcome === "meets")?.key} meets the other half, so the search ends.`;
  if (finish === "exhausted")
    return `There is no route. After ${counted(report.reached - report.waiting, view.noun)}, nothing is left to try. The board shows what was reached.`;
  const outcomes = whatCameOfIt(view, puzzle, attempts).map(
    (words) => `${words[0].toUpperCase()}${words.slice(1)}.`,
  );
  return [taking, ...outcomes].join(" ");
}
