// The waiting states, in the order in which they will be taken.
import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Inspection, StateCells } from "../../engine/types.ts";
import { figure } from "../../puzzles/view.ts";
import { useViewer } from "../context.ts";
import { WALKER_CLASSES } from "../controls.tsx";

const LISTED = 40;
const SCAN_MS = 3;

export function Counters(): JSX.Element {
  const { narration } = useViewer();
  const { reached = 0, waiting = 0, largest = 0 } = narration.report.value ?? {};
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

/** A list of states. Pointing at a row lights it on the board, and pointing at the board lights its rows. */
export function StateTable({ rows }: { rows: Inspection[] }): JSX.Element {
  const { board, choices, info, view, workspace } = useViewer();
  const { nameCell, cellOrder } = view.value;
  const { walkers } = info.value;
  const hasPair = walkers.length > 1;
  const point = (state: StateCells | null): void => board.pointAtState(state);
  const hasEstimate = rows[0]?.estimate !== null;
  const hasSum = choices.algorithm.value === "astar";
  useEffect(() => () => point(null), []);
  return (
    <table class="states" onPointerLeave={() => point(null)}>
      <thead>
        <tr>
          <th title={cellOrder}>{hasPair ? walkers[0].name : `Cell (${cellOrder})`}</th>
          {hasPair && <th title={cellOrder}>{walkers[1].name}</th>}
          <th title="The cost so far">g</th>
          {hasEstimate && <th title="The estimate of the rest">h</th>}
          {hasSum && <th title="g + h">f</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ cells, cost, estimate, isFromGoal }, place) => (
          <tr
            key={place}
            class={cells.includes(board.pointedCell.value ?? -1) ? "lit" : undefined}
            onPointerEnter={() => point(cells)}
            onClick={() => board.inspect(cells)}
          >
            <td>
              <button
                type="button"
                class={hasPair ? WALKER_CLASSES[0] : undefined}
                onFocus={() => point(cells)}
                onBlur={() => point(null)}
              >
                {nameCell(workspace.puzzle.value, cells[0])}
              </button>
              {isFromGoal && " from the goal"}
            </td>
            {hasPair && <td class={WALKER_CLASSES[1]}>{nameCell(workspace.puzzle.value, cells[1])}</td>}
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
  const { narration, playback, searches } = useViewer();
  const head = useSignal<Inspection[] | null>(null);
  useSignalEffect(() => {
    const [search] = searches.watched.value;
    const at = search?.held(playback.step.value);
    let frame = 0;
    const scan = (): void => {
      head.value = search?.watch?.frontier(at, LISTED, SCAN_MS) ?? null;
      if (!head.peek() && search?.watch) frame = requestAnimationFrame(scan);
    };
    scan();
    return () => cancelAnimationFrame(frame);
  });
  const more = (narration.report.value?.waiting ?? 0) - LISTED;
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
