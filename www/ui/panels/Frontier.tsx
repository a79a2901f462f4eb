// The waiting states, in the order in which they will be taken.
import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Inspection, Spot } from "../../engine/types.ts";
import { view } from "../../puzzles/index.ts";
import { figure } from "../../puzzles/view.ts";
import { step } from "../../state/playback.ts";
import { lanes } from "../../state/searches.ts";
import {
  algorithm,
  inspectedCell,
  inspectedSpot,
  panel,
  pointedCell,
  pointedSpot,
} from "../../state/settings.ts";
import { kind, puzzle } from "../../state/workspace.ts";
import { report } from "../narration.ts";

const LISTED = 40;
const SCAN_MS = 3;

export function Counters(): JSX.Element {
  const { reached = 0, waiting = 0, largest = 0 } = report.value ?? {};
  const counters = {
    Expanded: reached - waiting,
    Reached: reached,
    Waiting: waiting,
    "Most waiting": largest,
  };
  return (
    <dl class="counters">
      {Object.entries(counters).map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

function point(spot: Spot | null): void {
  pointedSpot.value = spot;
}

/** A list of states. Pointing at a row lights it on the board, and pointing at the board lights its rows. */
export function StateTable({ rows }: { rows: Inspection[] }): JSX.Element {
  const { nameCell, cellOrder } = view.value;
  const hasPair = kind.value === "binary-land";
  const hasEstimate = rows[0]?.estimate !== null;
  const hasSum = algorithm.value === "astar";
  useEffect(() => () => point(null), []);
  const inspect = (spot: Spot): void => {
    [inspectedSpot.value, panel.value] = [spot, "inspect"];
    inspectedCell.value = spot.includes(inspectedCell.value ?? -1) ? inspectedCell.value : spot[0];
  };
  return (
    <table class="states" onPointerLeave={() => point(null)}>
      <thead>
        <tr>
          <th title={cellOrder}>{hasPair ? "Gurin" : `Cell (${cellOrder})`}</th>
          {hasPair && <th title={cellOrder}>Malon</th>}
          <th title="The cost so far">g</th>
          {hasEstimate && <th title="The estimate of the rest">h</th>}
          {hasSum && <th title="g + h">f</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ spot, cost, estimate, isFromGoal }, place) => (
          <tr
            key={place}
            class={spot.includes(pointedCell.value ?? -1) ? "lit" : undefined}
            onPointerEnter={() => point(spot)}
            onClick={() => inspect(spot)}
          >
            <td>
              <button
                type="button"
                class={hasPair ? "gurin" : undefined}
                onFocus={() => point(spot)}
                onBlur={() => point(null)}
              >
                {nameCell(puzzle.value, spot[0])}
              </button>
              {isFromGoal && " from the goal"}
            </td>
            {hasPair && <td class="malon">{nameCell(puzzle.value, spot[1])}</td>}
            <td>{cost}</td>
            {hasEstimate && <td>{estimate}</td>}
            {hasSum && <td>{(cost ?? 0) + (estimate ?? 0)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Frontier(): JSX.Element {
  const head = useSignal<Inspection[] | null>(null);
  useSignalEffect(() => {
    const [lane] = lanes.value;
    const at = lane?.held(step.value);
    let frame = 0;
    const scan = (): void => {
      head.value = lane?.watch?.frontier(at, LISTED, SCAN_MS) ?? null;
      if (!head.peek() && lane?.watch) frame = requestAnimationFrame(scan);
    };
    scan();
    return () => cancelAnimationFrame(frame);
  });
  const more = (report.value?.waiting ?? 0) - LISTED;
  return (
    <>
      <Counters />
      {!head.value && <p class="aside">Sorting the frontier. In a maze this large, pause to see it.</p>}
      {head.value?.length === 0 && <p class="aside">The frontier is empty.</p>}
      {head.value?.[0] && <StateTable rows={head.value} />}
      {head.value && more > 0 && <p class="aside">and {figure(more)} more</p>}
    </>
  );
}
