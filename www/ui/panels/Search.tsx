// The search as a whole: its chart or its matrix, and the states that are next.
import type { JSX } from "preact";
import { SearchChart } from "../chart/SearchChart.tsx";
import { useViewer } from "../context.ts";
import { Segments } from "../controls.tsx";
import { Unrevealed } from "../Unrevealed.tsx";
import { Matrix } from "./Matrix.tsx";
import { NextStates } from "./NextStates.tsx";
import { Table } from "./Table.tsx";

export function Search(): JSX.Element {
  const { choices, homework, layout, searches } = useViewer();
  return (
    <>
      <div class="picture-of-search">{layout.showsMatrix.value ? <Matrix /> : <SearchChart />}</div>
      {choices.mode.value === "compare" &&
        (homework.isHidden.value ? <Unrevealed what="The table of algorithms" /> : <Table />)}
      {searches.watched.value.map((search, side) => (
        <NextStates key={side} side={side} search={search}>
          {layout.hasMatrix.value && (
            <Segments
              label="Picture"
              value={layout.showsMatrix.value ? "matrix" : "chart"}
              options={[
                ["chart", "Chart"],
                ["matrix", "Matrix"],
              ]}
              onChange={(next) => layout.showMatrix(next === "matrix")}
            />
          )}
        </NextStates>
      ))}
    </>
  );
}
