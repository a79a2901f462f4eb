// The user's own program, of which only a log is known.
import { figure } from "../words.ts";
import { PUSHED } from "./pseudocode.ts";
import type { Describe } from "./view.ts";

/** The priority of a state that the log never takes. */
const NEVER = 0xffffffff;

export const log: Describe = ({ noun, amount, total = amount }, { hasOwnRules }) => ({
  name: "My program",
  keeps: "is inferred, in the order of the log",
  isInferred: true,
  guarantee: () =>
    `Its log gives each ${noun} and its cost. Parents and the frontier are inferred from the rules.`,
  rival: (info) => info.defaultAlgorithm,
  pseudocode: [
    ["for each line of the log:", "step"],
    ["  s, g[s] = what the line says", "step"],
    ["  for each legal move from s to t:", "move"],
    ["    if t is new, or waits at more:", "move"],
    ["      infer that t waits", PUSHED],
  ],
  line: () => undefined,
  rule: () => "inferred from the log",
  whyTaken: ({ cost }) => `at ${total(cost)}`,
  progress: ({ cost }) => `Your program has come to a ${noun} at ${total(cost)}.`,
  rank: ({ cost }, { priority }) =>
    `${amount(cost)}, ${priority === NEVER ? "never taken" : `step ${figure(priority)}`}`,
  tag: ({ cost }) => amount(cost),
  claim: ({ cost }) => `is reached at ${total(cost)}`,
  number: { meaning: "cost so far", of: (cost) => Math.round(cost * 100) / 100 },
  ...(hasOwnRules && {
    guarantee: () =>
      "It plays under your own rules. Its log gives no frontier, parents or route, so none is shown.",
    pseudocode: [
      ["for each line of the log:", "step"],
      ["  take the state that it says", "step"],
    ],
  }),
});
