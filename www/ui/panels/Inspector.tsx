// One cell or state: what the search knows of it at this step, and when it learnt it.
import type { JSX } from "preact";
import type { Lane } from "../../engine/lane.ts";
import type { BinaryLand, Inspection } from "../../engine/types.ts";
import { NAMES, openCells, pairsWith } from "../../puzzles/binary-land/cells.ts";
import { view } from "../../puzzles/index.ts";
import { counted, figure } from "../../puzzles/view.ts";
import { seek, step } from "../../state/playback.ts";
import { lanes } from "../../state/searches.ts";
import { inspectedCell, inspectedSpot, showsNumbers } from "../../state/settings.ts";
import { Button, Coloured, Toggle } from "../controls.tsx";
import { StateTable } from "./Frontier.tsx";

const LISTED = 6;
const LONGEST_SPELT = 60;

function Moment({ name, at }: { name: string; at: number | null }): JSX.Element {
  return (
    <>
      <dt>{name}</dt>
      <dd>
        {at === null ? (
          "never"
        ) : (
          <Button class="small" onClick={() => seek(at)}>
            Go to step {figure(at)}
          </Button>
        )}
      </dd>
    </>
  );
}

/** The last keys of the route to a state. */
function keysTo(lane: Lane, state: Inspection, at: number): string {
  let keys = "";
  for (
    let link: Inspection | undefined = state;
    link?.parent;
    link = lane.watch?.inspect(...link.parent, at)
  ) {
    if (keys.length === LONGEST_SPELT) return `…${keys}`;
    keys = link.key + keys;
  }
  return keys;
}

function State({ lane, state, at }: { lane: Lane; state: Inspection; at: number }): JSX.Element {
  const { nameSpot, amount } = view.value;
  const { spot, cost, estimate, parent, key, reachedAt, expandedAt } = state;
  const status =
    cost === null ? "not reached" : expandedAt !== null && expandedAt <= at ? "expanded" : "waiting";
  return (
    <>
      <h3>
        <Coloured text={nameSpot(lane.puzzle, spot)} />
      </h3>
      <dl class="facts">
        <dt>At step {figure(at)}</dt>
        <dd>{status}</dd>
        <dt>Cost</dt>
        <dd>
          {cost === null ? "unknown" : amount(cost)}
          {estimate !== null && `, and at least ${estimate} to go`}
        </dd>
        <dt>Parent</dt>
        <dd>
          {parent ? (
            <Button
              class="inline"
              onClick={() => {
                inspectedSpot.value = parent;
              }}
            >
              {nameSpot(lane.puzzle, parent)}, by {key}
            </Button>
          ) : (
            "none"
          )}
        </dd>
        <dt>Route</dt>
        <dd class="letters wrapped">{keysTo(lane, state, at) || "none"}</dd>
        <Moment name="Reached" at={reachedAt} />
        <Moment name="Expanded" at={expandedAt} />
      </dl>
    </>
  );
}

/** The cheapest of the states that have a penguin on this cell. */
function Partners({
  lane,
  land,
  cell,
  at,
}: {
  lane: Lane;
  land: BinaryLand;
  cell: number;
  at: number;
}): JSX.Element {
  const open = openCells(land);
  const reached = [0, 1].map((penguin) => {
    const summaries = [...(lane.watch?.summaries(pairsWith(land, penguin, cell), at) ?? [])];
    return summaries.flatMap((summary, place) =>
      summary === 0 ? [] : [{ summary, penguin, other: open[place] }],
    );
  });
  const rows = reached
    .flat()
    .filter(({ penguin, other }) => penguin === 0 || other !== cell)
    .sort((first, second) => first.summary - second.summary)
    .slice(0, LISTED)
    .flatMap(
      ({ penguin, other }) =>
        (penguin === 0 ? lane.watch?.inspect(cell, other, at) : lane.watch?.inspect(other, cell, at)) ?? [],
    );
  const tally = reached
    .map((states, penguin) => `${NAMES[penguin]} in ${counted(states.length, "state")}`)
    .join(", ");
  return (
    <>
      <p>
        <Coloured
          text={`Cell ${view.value.nameCell(land, cell)} holds ${tally} so far.${rows.length > 0 ? " Pick one of the cheapest:" : ""}`}
        />
      </p>
      {rows.length > 0 && <StateTable rows={rows} />}
    </>
  );
}

export function Inspector(): JSX.Element | null {
  const [lane] = lanes.value;
  if (!lane) return null;
  const at = lane.held(step.value);
  const [cell, spot, shown] = [inspectedCell.value, inspectedSpot.value, lane.puzzle];
  const state = spot && lane.watch?.inspect(...spot, at);
  return (
    <>
      {shown.kind === "wall-maze" && (
        <Toggle
          on={showsNumbers.value}
          onChange={(on) => {
            showsNumbers.value = on;
          }}
        >
          Show distances and parent arrows
        </Toggle>
      )}
      {state && <State lane={lane} state={state} at={at} />}
      {shown.kind === "binary-land" && cell !== null && (
        <Partners lane={lane} land={shown} cell={cell} at={at} />
      )}
      {cell === null && !state && (
        <p class="aside">
          Click a cell with the Look tool, to see its cost, its parent, and when the search came to it.
        </p>
      )}
    </>
  );
}
