// The search as a whole: its chart, and while it is paused the states that are next.

import type { JSX } from "preact";
import { meaningOf } from "../../algorithms/options.ts";
import { SearchChart } from "../../features/chart/SearchChart.tsx";
import { Table } from "../../features/compare/Table.tsx";
import { Departure } from "../../features/my-program/Departure.tsx";
import { useViewer } from "../../ui/context.ts";
import { Unrevealed } from "../../ui/Messages.tsx";
import type { Features } from "../viewer.ts";
import { NextStates } from "./NextStates.tsx";

/** It shares its place with the list, so that the chart's axes hold still at a pause. */
function Reading(): JSX.Element {
  const { searches, view } = useViewer();
  const { chart, goalName, noun, usualEstimate } = view.value;
  const estimate = searches.watched.value[0]?.strategy.estimate ?? usualEstimate;
  return (
    <p class="aside">
      The further right a {noun}, the more it cost to reach. The lower it is, the nearer it looks to{" "}
      {goalName}: its height is{" "}
      {estimate === usualEstimate ? chart.estimate : meaningOf(estimate, usualEstimate)}.
    </p>
  );
}

function Comparison(): JSX.Element {
  const { diagnosing, answerLock } = useViewer<Features>();
  if (answerLock.isHidden.value) return <Unrevealed what="The table of algorithms" />;
  return diagnosing.watchedLog.value ? <Departure /> : <Table />;
}

export function Search(): JSX.Element {
  const { choices, host, layout, playback, searches, workspace } = useViewer();
  const activity = choices.activity.value;
  const isAtRest = !playback.isPlaying.value && !workspace.isChanging.value && !playback.isPastSearch.value;
  const hasRoom = !host.isCompact.value || layout.isSheetTall.value || activity !== "watch";
  const lists = searches.watched.value.map((search, side) => <NextStates key={side} search={search} />);
  return (
    <>
      {activity === "compare" && <Comparison />}
      <SearchChart />
      {hasRoom && <div class="under-chart">{isAtRest ? lists : activity !== "compare" && <Reading />}</div>}
    </>
  );
}
