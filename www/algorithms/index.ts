// The list of algorithms.
import { algorithmInfo } from "../engine/core.ts";
import type { Searcher, Watchable } from "../engine/types.ts";
import { astar, greedy, idastar, jps } from "./informed.ts";
import { log } from "./log.ts";
import { bfs, bidirectional, dfs, dijkstra } from "./uninformed.ts";
import type { AlgorithmView, Describe, Words } from "./view.ts";

const ALGORITHMS: Record<Searcher, Describe> = {
  bfs,
  dfs,
  dijkstra,
  astar,
  greedy,
  idastar,
  bidirectional,
  jps,
  log,
};

export const algorithmView = (words: Words, strategy: Watchable): AlgorithmView => ({
  ...algorithmInfo(strategy.algorithm),
  ...ALGORITHMS[strategy.algorithm](words, strategy),
});

export const nameWithOptions = ({ name, options }: AlgorithmView): string =>
  options ? `${name} ${options}` : name;
