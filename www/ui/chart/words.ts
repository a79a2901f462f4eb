// The search chart's legend, and each algorithm's rule as the chart shows it.
import type { WatchedSearch } from "../../engine/watched-search.ts";
import type { Viewer } from "../../model/viewer.ts";
import { strategyName } from "../../puzzles/sentences.ts";
import type { PuzzleView } from "../../puzzles/view.ts";
import { storyOf } from "./story.ts";

export interface Entry {
  mark: string;
  text: string;
  /** The rest of the text, for where there is room. */
  more?: string;
}

export function ruleOf(search: WatchedSearch, { spent }: PuzzleView["chart"], hasLine: boolean): string {
  const { algorithm, weight, extent } = search;
  const sum = `${spent} plus ${weight === 1 ? "" : `${weight} × `}estimate`;
  const rule = {
    bfs: extent?.isUniform
      ? "the oldest waiting dot, which is also the leftmost"
      : `the oldest waiting dot: fewest moves, whatever the ${spent}`,
    dfs: "the newest waiting dot, wherever it lies",
    dijkstra: `the leftmost waiting dot: least ${spent}`,
    astar: hasLine
      ? `a waiting dot on the ${weight ? "slanted" : "upright"} line: the least ${sum}`
      : `the waiting dot with the least ${sum}`,
    greedy: "the lowest waiting dot: it looks closest to the goal",
    bidirectional: "the leftmost waiting dot of either half, until they meet",
  }[algorithm];
  return `${strategyName(search)} always takes ${rule}.`;
}

/** Only what some side shows at this moment. */
export function legendOf(viewer: Viewer): Entry[] {
  const { noun } = viewer.view.value;
  const stories = viewer.searches.watched.value.flatMap((_, side) => storyOf(viewer, side) ?? []);
  const shows = (role: string): boolean => stories.some(({ shown }) => shown?.role === role);
  const entries: (Entry | false)[] = [
    stories.some(({ step }) => step > 0) && { mark: "explored", text: "explored" },
    stories.some(({ search, step }) => search.algorithm === "bidirectional" && step > 1) && {
      mark: "backward",
      text: "from the goal",
    },
    stories.some(({ search, step }) => search.report(step)?.waiting) && {
      mark: "waiting",
      text: "waiting",
      more: ": the frontier",
    },
    shows("taken") && { mark: "shown", text: "just taken" },
    shows("leader") && { mark: "leader", text: "closest", more: " so far" },
    shows("chosen") && { mark: "shown", text: `this ${noun}` },
    shows("route") && { mark: "route", text: "route", more: " found" },
    stories.some(({ marksNext }) => marksNext) && { mark: "next", text: "next" },
  ];
  return entries.filter((entry) => entry !== false);
}
