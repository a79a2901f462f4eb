// The algorithms that use no heuristic.
import { counted, figure } from "../words.ts";
import { loop, PUSHED } from "./pseudocode.ts";
import { type AlgorithmView, type Describe, type Figures, foremost, type Weights } from "./view.ts";

const BY_COST: Weights = { cost: 1, estimate: 0 };
const COST: AlgorithmView["number"] = { meaning: "cost so far", of: (cost) => cost };

export const bfs: Describe = ({ noun, best, amount, total = amount }) => ({
  name: "BFS",
  keeps: "is a queue: first in, first out",
  takes: `the oldest waiting ${noun}, and never pushes one twice`,
  guarantee: (isOptimal) =>
    isOptimal
      ? `Always finds ${best}, since every move costs the same.`
      : `Finds the fewest moves, which may not be ${best}.`,
  rival: (info) => (info.hasUnitCosts ? "astar" : info.defaultAlgorithm),
  pseudocode: loop({
    seed: "frontier = a queue of start",
    take: "the oldest",
    admit: "t is new",
    push: "add t at the back",
  }),
  line: (isUniform) => (isUniform ? BY_COST : undefined),
  rule: (isUniform) => `the ${isUniform ? "leftmost" : "oldest"} goes next`,
  whyTaken: ({ cost }, rivals) => `at ${total(cost)}, it was ${foremost("oldest", rivals, noun)}`,
  progress: () =>
    `The oldest waiting ${noun} goes first, so routes of fewer moves are tried before longer ones.`,
  rank: (_, { priority }) => counted(priority, "move"),
  claim: (_, { priority }) => `is ${counted(priority, "move")} from the start`,
  number: COST,
});

export const dfs: Describe = ({ noun, amount, total = amount }) => ({
  name: "DFS",
  keeps: "is a stack: last in, first out",
  takes: `the newest waiting ${noun}, and pushes any that is not explored`,
  guarantee: () => "Finds some route, often a very long one.",
  rival: (info) => info.defaultAlgorithm,
  pseudocode: loop({
    seed: "frontier = a stack of start",
    take: "the newest unexplored",
    admit: "t is not explored",
    push: "push t, first move on top",
  }),
  ties: "the first move goes first",
  longestTrail: 24,
  line: () => undefined,
  rule: () => "the newest goes next",
  whyTaken: ({ cost }, rivals) => `at ${total(cost)}, it was ${foremost("newest", rivals, noun)}`,
  progress: () => `The newest waiting ${noun} goes first, so one route is followed until it is a dead end.`,
  rank: (_, { pushedAt }) => `pushed at step ${figure(pushedAt)}`,
  tag: (_, { pushedAt }) => `step ${figure(pushedAt)}`,
  claim: (_, { pushedAt }) => `was pushed at step ${figure(pushedAt)}`,
  number: COST,
});

export const dijkstra: Describe = ({ noun, best, amount, total = amount }) => ({
  name: "Dijkstra",
  fullName: "Uniform-cost (Dijkstra)",
  keeps: "is sorted: cheapest first",
  takes: `the waiting ${noun} with the least g`,
  guarantee: () => `Always finds ${best}. Where all moves cost the same, it acts as BFS.`,
  rival: () => "astar",
  pseudocode: loop({ take: "the least g" }),
  line: () => BY_COST,
  rule: () => "the leftmost goes next",
  whyTaken: ({ cost }, rivals) =>
    rivals === 1
      ? `at ${total(cost)}, it was the only waiting ${noun}`
      : `at ${total(cost)}, no waiting ${noun} was cheaper`,
  progress: ({ cost }) => `Every route that costs under ${amount(cost)} has been tried, and none wins.`,
  rank: ({ cost }) => total(cost),
  claim: ({ cost }) => `is reached at ${total(cost)}`,
  number: COST,
});

export const bidirectional: Describe = ({ noun, best, amount }) => {
  const fromEnd = ({ cost, isFromGoal }: Figures): string =>
    `${amount(cost)} from the ${isFromGoal ? "goal" : "start"}`;
  return {
    name: "Bidirectional BFS",
    keeps: "is one queue for both ends",
    takes: `the oldest waiting ${noun}, from one queue that begins with the start and the goals`,
    guarantee: () => `Always finds ${best}, searching from both ends.`,
    rival: (info) => info.defaultAlgorithm,
    pseudocode: [
      ["frontier = a queue of start, goals", "start"],
      ["while both halves have a frontier:", "step"],
      ["  s = take the oldest", "step"],
      ["  for each move from s to t:", "move"],
      ["    if t is new:", "move"],
      ["      t joins the half of s", PUSHED],
      ["      parent[t] = s", PUSHED],
      ["      add t at the back", PUSHED],
      ["  if a move met the other half:", "move"],
      ["    return the joined routes", "meeting"],
      ["return no route", "exhausted"],
    ],

    line: () => BY_COST,
    rule: () => "the leftmost goes next",
    whyTaken: (taken, rivals) => `${fromEnd(taken)}, it was ${foremost("oldest", rivals, noun)}`,
    progress: ({ cost }) =>
      `Every ${noun} under ${amount(cost)} from either end has been tried, and the halves have not met.`,
    rank: fromEnd,
    tag: ({ cost, isFromGoal }) => `${cost} from ${isFromGoal ? "G" : "S"}`,
    claim: (state) => `is ${fromEnd(state)}`,
    number: { ...COST, meaning: "cost from its end" },
  };
};
