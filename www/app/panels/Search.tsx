// The search as a whole: its chart and its frontier.
import type { JSX } from "preact";
import { SearchChart } from "../../features/chart/SearchChart.tsx";
import { Table } from "../../features/compare/Table.tsx";
import { Strip } from "../../features/frontier/Strip.tsx";
import { Departure } from "../../features/my-program/Departure.tsx";
import { useViewer } from "../../ui/context.ts";
import type { Features } from "../viewer.ts";

export function Search(): JSX.Element {
  const { choices, diagnosing } = useViewer<Features>();
  return (
    <>
      {choices.activity.value === "compare" && (diagnosing.watchedLog.value ? <Departure /> : <Table />)}
      <SearchChart />
      <Strip />
    </>
  );
}
