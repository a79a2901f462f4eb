// The algorithms that go by a heuristic of what is left.

import type { Estimate, Watchable } from "../engine/types.ts";
import { decimal } from "../words.ts";
import { ESTIMATES, TIES } from "./options.ts";
import { type Line, loop, PUSHED } from "./pseudocode.ts";
import { type Describe, type Figures, foremost } from "./view.ts";

const PRUNE: Line = ["    if h(t) is infinite: skip t", ["hopeless"]];

/** Those that are not the default. */
function optionsOf({ weight, estimate, ties }: Watchable, usual: Estimate): string | undefined {
  const words = [
    weight !== 1 && `× ${weight}`,
    estimate !== usual && ESTIMATES[estimate].name.toLowerCase().replace("manhattan", "Manhattan"),
    ties !== "deepest" && TIES[ties].name.toLowerCase(),
  ].filter(Boolean);
  return words.length === 0 ? undefined : weight === 1 ? `(${words.join(", ")})` : words.join(", ");
}

const isOverestimate = (estimate: Estimate, usual: Estimate): boolean =>
  estimate === "manhattan" && usual === "octile";

const spell = (cost: number, estimate: number, weight = 1): string =>
  `${decimal(cost)} + ${weight === 1 ? "" : `${weight}×`}${decimal(estimate)} = ${decimal(cost + weight * estimate)}`;

function guaranteeAt(weight: number, best: string): string {
  if (weight > 1)
    return `The weighted heuristic may be too high, so the route may cost up to ${weight} times the best.`;
  if (weight === 0) return "The heuristic counts for nothing, so it goes by cost alone, as Dijkstra does.";
  if (weight < 1) return "It still finds the best route, but a lower heuristic saves less work.";
  return `Always finds ${best}, and its heuristic mostly saves work.`;
}

export const astar: Describe = ({ noun, best, amount, usualEstimate }, strategy) => {
  const { weight, estimate, ties } = strategy;
  // Rounded down, the straight line can fall by 15 over a diagonal move.
  const reopens = estimate === "patchy" || (estimate === "straight" && usualEstimate === "octile");
  const isTooHigh = isOverestimate(estimate, usualEstimate) && weight > 0.7;
  const times = weight === 1 ? "" : `${weight}×`;
  const sum = (cost: number, estimate: number): number => cost + weight * estimate;
  const spelt = ({ cost, estimate }: Omit<Figures, "isFromGoal">): string => spell(cost, estimate, weight);
  // Only where the weighted heuristic is not consistent can a cheaper way to an explored state turn up.
  const closed: Line[] =
    !reopens && (weight > 1 || isTooHigh) ? [["    if t is explored: skip t", "move"]] : [];
  return {
    name: "A*",
    keeps: `is sorted: least f = g + ${times}h first`,
    takes: `the waiting ${noun} with the least f = g + ${times}h, and ${reopens ? "reopens one that gets cheaper" : "none twice"}`,
    options: optionsOf(strategy, usualEstimate),
    ties: TIES[ties].rule,
    guarantee() {
      if (isTooHigh) return `The heuristic is too high with diagonals, so it may miss ${best}.`;
      if (reopens && weight === 1)
        return `Always finds ${best}, since it reopens an explored ${noun} that gets cheaper.`;
      return guaranteeAt(estimate === "none" ? 0 : weight, best);
    },
    rival: () => "dijkstra",
    pseudocode: loop({
      take: `the least f = g + ${times}h`,
      skip: [...closed, PRUNE],
      push: reopens ? "put t in the frontier, even if explored" : undefined,
    }),
    line: () => ({ cost: 1, estimate: weight }),
    rule: () => `least g + ${times}h goes next`,
    whyTaken: ({ cost, estimate }, rivals) =>
      `g + ${times}h = ${spelt({ cost, estimate })}, ${rivals === 1 ? `the only waiting ${noun}` : "the least of all that waited"}`,
    progress: ({ cost, estimate }) =>
      weight === 1 && !reopens && !isTooHigh
        ? `Every ${noun} that promised a win in under ${amount(cost + estimate)} has been tried, and none wins.`
        : `The ${noun} with the least cost plus ${weight} times its heuristic goes first.`,
    rank: spelt,
    tag: ({ cost, estimate }) => `f = ${decimal(sum(cost, estimate))}`,
    claim: (state) => `has g + ${times}h = ${spelt(state)}`,
    number: { meaning: `cost + ${times}heuristic`, of: sum },
  };
};

export const greedy: Describe = ({ noun, amount, usualEstimate }, strategy) => ({
  name: "Greedy best-first",
  keeps: "is sorted: least h first",
  takes: `the waiting ${noun} with the least h`,
  options: optionsOf(strategy, usualEstimate),

  guarantee: () => "Heads for the goal, whatever it costs. It is quick, but may miss the best route.",
  rival: () => "astar",
  pseudocode: loop({ take: "the least h", skip: [PRUNE], admit: "t is new" }),
  line: () => ({ cost: 0, estimate: 1 }),
  rule: () => "least h goes next",
  whyTaken: ({ estimate }, rivals) =>
    `with a heuristic of ${amount(estimate)}, it was ${foremost("nearest", rivals, noun)}`,
  progress: () => `The ${noun} that looks nearest to winning goes first, whatever it cost to get there.`,
  rank: ({ estimate }) => `h = ${decimal(estimate)}`,
  claim: ({ estimate }) => `has a heuristic of ${amount(estimate)}`,
  number: { meaning: "heuristic", of: (_, estimate) => estimate },
});

export const idastar: Describe = (words, strategy) => ({
  ...astar(words, strategy),
  name: "IDA*",
  keeps: "is a stack, new in each round",
  takes: `${words.noun}s depth first, in rounds. It skips one that the round has taken at no greater g, and cuts off one whose f = g + h is over the bound. The first bound is h(start), and the next is the least f cut off`,
  ties: "the first move goes first",

  guarantee: () =>
    `Finds ${isOverestimate(strategy.estimate, words.usualEstimate) ? "a route" : words.best} with few waiting ${words.noun}s. It pays in steps, since each round starts again.`,
  rival: () => "astar",
  pseudocode: [
    ["bound = h(start)", "start"],
    ["in each round, from the start:", "step"],
    ["  s = take the newest", "step"],
    ["  if s is the goal:", "step"],
    ["    return the route to s", "goal"],
    ["  for each move from s to t:", "move"],
    ["    if taken at no more: skip t", ["known"]],
    ["    if g + h > bound: cut t off", ["cut", "hopeless"]],
    ["    else push t, first move on top", PUSHED],
    ["  when none waits: raise the bound", "round"],
    ["return no route", "exhausted"],
  ],
  rule: () => "the line is the bound",
  whyTaken: ({ cost, estimate }) => `g + h = ${spell(cost, estimate)}`,
  progress: () => `Each round goes depth first as far as its bound, and forgets the round before.`,
  tag: (_, { pushedAt }) => `step ${pushedAt}`,
  claim: (_, { pushedAt }) => `was pushed at step ${pushedAt}`,
});

export const jps: Describe = (words, strategy) => ({
  ...astar(words, strategy),
  name: "Jump point search",
  takes:
    "the waiting jump point with the least f = g + h. From there it scans rays, and pushes the cells where a corner or the goal stops one",

  guarantee: () =>
    `Finds ${words.best}, as A* does. It scans past cells with nothing to decide, and queues only the rest.`,
  rival: () => "astar",
  pseudocode: [
    ["frontier = {start}; g[start] = 0", "start"],
    ["while the frontier is not empty:", "step"],
    ["  s = take the least f = g + h", "step"],
    ["  if s is the goal:", "step"],
    ["    return the route to s", "goal"],
    ["  for each way ahead, or round a corner:", "move"],
    ["    scan a ray from s, until:", "move"],
    ["      a block ends it: drop it", ["blocked"]],
    ["      it passes a corner or the goal,", ["found", "cheaper", "known"]],
    ["      or its side ray does: t = here", ["found", "cheaper", "known"]],
    ["    if t is new or cheaper: push t", PUSHED],
    ["return no route", "exhausted"],
  ],
  progress: () => "It jumps along rays, and only the cells where one stops join the frontier.",
});
