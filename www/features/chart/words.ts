// The search chart's legend, and each algorithm's rule as the chart shows it.

import { algorithmView, nameWithOptions } from "../../algorithms/index.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import type { PuzzleView } from "../../puzzles/view.ts";
import type { Viewer } from "../../viewer/viewer.ts";
import { storyOf } from "./story.ts";

export interface Entry {
  mark: string;
  text: string;
}

export function ruleOf(view: PuzzleView, { strategy, extent }: WatchedSearch): string {
  const algorithm = algorithmView(view, strategy);
  return `${nameWithOptions(algorithm)} always takes ${algorithm.rule(extent?.isUniform ?? false)}.`;
}

/** Only what some side shows at this moment. */
export function legendOf(viewer: Viewer): Entry[] {
  const { noun } = viewer.view.value;
  const stories = viewer.searches.watched.value.flatMap((_, side) => storyOf(viewer, side) ?? []);
  const shows = (role: string): boolean => stories.some(({ shown }) => shown?.role === role);
  const entries: (Entry | false)[] = [
    stories.some(({ step }) => step > 0) && { mark: "explored", text: "explored" },
    stories.some(({ algorithm, step }) => algorithm.isBidirectional && step > 1) && {
      mark: "backward",
      text: "from the goal",
    },
    stories.some(({ search, step }) => search.report(step)?.waiting) && {
      mark: "waiting",
      text: "waiting",
    },
    stories.some(({ search, step }) => search.hasReopened(step)) && {
      mark: "reopened",
      text: stories.some(({ algorithm }) => algorithm.isInferred) ? "taken again" : "reopened",
    },
    shows("taken") && { mark: "shown", text: "just taken" },
    shows("leader") && { mark: "shown", text: "closest explored" },
    shows("chosen") && { mark: "shown", text: `this ${noun}` },
    stories.some(({ shown, step }) => shown && step > 1) && {
      mark: "route",
      text: shows("route") ? "route found" : "its route",
    },
    stories.some(({ marksNext }) => marksNext) && { mark: "next", text: "next" },
  ];
  // One line has room for five, and the list below explains the last.
  return entries.filter((entry) => entry !== false).slice(0, 5);
}
