// The search as a whole: its chart and its frontier.
import type { JSX } from "preact";
import { SearchChart } from "../../features/chart/SearchChart.tsx";
import { Table } from "../../features/compare/Table.tsx";
import { Strip } from "../../features/frontier/Strip.tsx";
import { Departure } from "../../features/my-program/Departure.tsx";
import { useViewer } from "../../ui/context.ts";
import { Unrevealed } from "../../ui/Messages.tsx";
import type { Features } from "../viewer.ts";

function Comparison(): JSX.Element {
  const { diagnosing, answerLock } = useViewer<Features>();
  if (answerLock.isHidden.value) return <Unrevealed what="The table of algorithms" />;
  return diagnosing.watchedLog.value ? <Departure /> : <Table />;
}

export function Search(): JSX.Element {
  return (
    <>
      {useViewer().choices.activity.value === "compare" && <Comparison />}
      <SearchChart />
      <Strip />
    </>
  );
}
