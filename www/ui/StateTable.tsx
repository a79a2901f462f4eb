// A list of states. Pointing at a row lights it on the board, and pointing at the board lights its rows.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { algorithmView } from "../algorithms/index.ts";
import { figuresOf } from "../algorithms/view.ts";
import type { Inspection } from "../engine/types.ts";
import type { WatchedSearch } from "../engine/watched-search.ts";
import { useViewer } from "./context.ts";
import { Coloured } from "./controls.tsx";

interface Props {
  rows: Inspection[];
  search: WatchedSearch;
  at: number;
}

export function StateTable({ rows, search, at }: Props): JSX.Element {
  const { board, inspection, view, workspace } = useViewer();
  const { nameState, amount } = view.value;
  const pointedCell = board.pointedCell.value ?? -1;
  const pointedState = inspection.pointed.value?.join();
  useEffect(() => () => inspection.pointAt(null), []);

  const figures = (row: Inspection): string => {
    const standing = search.standing(row.cells, at);
    return standing
      ? algorithmView(view.value, search.strategy).rank(figuresOf(row), standing)
      : amount(row.cost ?? 0);
  };

  return (
    <ol class="state-list" onPointerLeave={() => inspection.pointAt(null)}>
      {rows.map((row, place) => (
        <li
          key={place}
          class={row.cells.includes(pointedCell) || row.cells.join() === pointedState ? "lit" : undefined}
        >
          <button
            type="button"
            // A row that comes under a resting mouse is not pointed at.
            onPointerMove={() => row.cells.join() === pointedState || inspection.pointAt(row.cells)}
            onFocus={() => inspection.pointAt(row.cells)}
            onBlur={() => inspection.pointAt(null)}
            onClick={({ detail }) => detail < 2 && inspection.choose(row.cells)}
          >
            <span class="clipped">
              <Coloured text={nameState(workspace.puzzle.value, row.cells)} />
            </span>
            <b>{figures(row)}</b>
          </button>
        </li>
      ))}
    </ol>
  );
}
