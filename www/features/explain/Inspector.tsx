// One cell or state: what the search knows of it at this step, and when it learnt it.
import { Fragment, type JSX } from "preact";
import { useEffect } from "preact/hooks";
import { algorithmView } from "../../algorithms/index.ts";
import { meaningOf } from "../../algorithms/options.ts";
import { figuresOf } from "../../algorithms/view.ts";
import type { Inspection } from "../../engine/types.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import { openCells, pairsWith } from "../../puzzles/pairs.ts";
import { describeFurther } from "../../puzzles/sentences.ts";
import { pointing, useViewer } from "../../ui/context.ts";
import { Button, Coloured } from "../../ui/controls.tsx";
import { counted, figure } from "../../words.ts";
import { describeSolid, factsOf } from "./facts.ts";

const LISTED = 6;
const LONGEST_SPELT = 60;

function State({ search, state, at }: AtStep & { state: Inspection }): JSX.Element {
  const { choices, inspection, playback, view } = useViewer();
  const { nameState, amount } = view.value;
  const { cost, estimate, isFromGoal, parent, key } = state;
  const parts = search.estimateParts(state.cells);
  const standing = search.standing(state.cells, at);
  const hidesFuture = choices.activity.value === "predict";
  const { status, keys, moments } = factsOf(search, state, at, hidesFuture);
  return (
    <dl class="facts">
      <dt>At step {figure(at)}</dt>
      <dd>{status}</dd>
      <dt>Cost</dt>
      <dd>
        {cost === null ? "unknown" : amount(cost)}
        {isFromGoal && " from the goal"}
        {estimate !== null && !isFromGoal && `, and a heuristic of ${amount(estimate)}`}
      </dd>
      <dt>Heuristic</dt>
      <dd>
        <Coloured
          text={
            parts
              ? search.strategy.estimate === view.value.usualEstimate
                ? view.value.explainEstimate(parts)
                : `${amount(estimate ?? 0)}:  ${meaningOf(search.strategy.estimate, view.value.usualEstimate)}`
              : `none: ${view.value.goalName} cannot be reached from here`
          }
        />
      </dd>
      {standing && (
        <>
          <dt>In the queue</dt>
          <dd>{algorithmView(view.value, search.strategy).rank(figuresOf(state), standing)}</dd>
        </>
      )}
      <dt>Parent{search.log && " (inferred)"}</dt>
      <dd>
        {parent ? (
          <Button class="inline" onClick={() => inspection.inspect(parent)}>
            {nameState(search.puzzle, parent)}, by {key}
          </Button>
        ) : (
          "none"
        )}
      </dd>
      <dt>Route{isFromGoal && " from the goal"}</dt>
      <dd class="letters wrapped">
        {keys.length > LONGEST_SPELT ? `…${keys.slice(-LONGEST_SPELT)}` : keys || "none"}
      </dd>
      {moments.map(({ name, step, words }) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>
            {step !== undefined && (
              <Button class="small" onClick={() => playback.seek(step)}>
                Go to step {figure(step)}
              </Button>
            )}{" "}
            {words}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

type AtStep = { search: WatchedSearch; at: number };

/** A list of states. Pointing at a row lights it on the board, and pointing at the board lights its rows. */
function StateTable({ rows, search, at }: AtStep & { rows: Inspection[] }): JSX.Element {
  const viewer = useViewer();
  const { inspection, view, workspace } = viewer;
  const { nameState, amount } = view.value;
  useEffect(() => () => inspection.pointAt(null), []);

  const figures = (row: Inspection): string => {
    const standing = search.standing(row.cells, at);
    return standing
      ? algorithmView(view.value, search.strategy).rank(figuresOf(row), standing)
      : amount(row.cost ?? 0);
  };

  return (
    <ol class="state-list">
      {rows.map((row, place) => (
        <li key={place}>
          <button type="button" {...pointing(viewer, row.cells)}>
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

/** The cheapest of the states that have a walker on this cell. */
function Partners({ search, cell, at }: AtStep & { cell: number }): JSX.Element {
  const { info, view } = useViewer();
  const maze = search.puzzle;
  const reached = info.value.walkers.map((_, walker) => {
    const known = search.summaries(pairsWith(maze, walker, cell), at);
    return openCells(maze).flatMap((other, place) =>
      known?.isReached[place] ? [{ cost: known.costs[place], walker, other }] : [],
    );
  });
  const rows = reached
    .flat()
    .filter(({ walker, other }) => walker === 0 || other !== cell)
    .sort((first, second) => first.cost - second.cost)
    .slice(0, LISTED)
    .flatMap(({ walker, other }) => search.inspect(walker === 0 ? [cell, other] : [other, cell], at) ?? []);
  const tally = reached
    .map(
      (states, walker) => `${info.value.walkers[walker].name} in ${counted(states.length, view.value.noun)}`,
    )
    .join(", ");
  return (
    <>
      <p>
        <Coloured text={`It holds ${tally} so far.${rows.length > 0 ? " Pick one of the cheapest:" : ""}`} />
      </p>
      {rows.length > 0 && <StateTable rows={rows} search={search} at={at} />}
    </>
  );
}

/** Under a log's own rules a cell may be part of many states. These are the lines nearest to the step that have it. */
function OwnLines({ search, cells, at }: AtStep & { cells: number[] }): JSX.Element {
  const { info, playback } = useViewer();
  const walkers = info.value.walkers.length;
  const all = search.log?.cells ?? new Uint32Array();
  const steps = new Set<number>();
  for (let place = all.indexOf(cells[0]); place >= 0; place = all.indexOf(cells[0], place + 1))
    if (cells.length === 1 || (place % 2 === 0 && all[place + 1] === cells[1]))
      steps.add(Math.floor(place / walkers) + 1);
  const soFar = [...steps].filter((step) => step <= at).length;
  const first = Math.max(0, Math.min(soFar - LISTED / 2, steps.size - LISTED));
  const lines = [...steps].slice(first, first + LISTED).flatMap((step) => search.lines(step, step));
  return (
    <dl class="facts">
      <dt>At step {figure(at)}</dt>
      <dd>
        {steps.size > 0
          ? `taken by ${figure(soFar)} of its ${counted(steps.size, "line")}`
          : "no line takes it"}
      </dd>
      {lines.map((logged) => (
        <Fragment key={logged.step}>
          <dt>Line {figure(logged.line)}</dt>
          <dd>
            <Button class="small" onClick={() => playback.seek(logged.step)}>
              Go to step {figure(logged.step)}
            </Button>{" "}
            {[...describeFurther(search, logged), ...(logged.isRepeat ? ["again"] : [])].join(", ")}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function Inspector(): JSX.Element {
  const { inspection, narration, playback, searches, view, workspace } = useViewer();
  const cell = inspection.cell.value;
  const chosen = inspection.state.value;
  const watched = searches.watched.value;
  if (inspection.picker.value)
    return <p class="aside">While Predict asks, a click on a cell is your pick.</p>;
  if (cell === null)
    return <p class="aside">Click a cell to see its cost, its parent, and when the search came to it.</p>;
  const { nameCell, nameState } = view.value;
  const puzzle = workspace.puzzle.value;
  const solid = !watched.some(({ log }) => log?.own) && describeSolid(puzzle, cell);
  return (
    <div class="stacked inspector">
      <div class="row spread">
        <h3>
          <Coloured text={chosen ? nameState(puzzle, chosen) : `Cell ${nameCell(puzzle, cell)}`} />
        </h3>
        <Button class="small" onClick={() => inspection.clear()}>
          Let go
        </Button>
      </div>
      {solid ? (
        <p>{solid}</p>
      ) : (
        watched.map((search, side) => {
          const at = search.clampStep(playback.step.value);
          const isOwn = !!search.log?.own;
          const state = chosen && !isOwn && search.inspect(chosen, at);
          return (
            <section key={side} class="stacked" aria-label={`As ${narration.nameOf(search)} knows it`}>
              {watched.length > 1 && <b class="whose">{narration.shortNameOf(search)}</b>}
              {state && <State search={search} state={state} at={at} />}
              {isOwn && <OwnLines search={search} cells={chosen ?? [cell]} at={at} />}
              {!chosen && !isOwn && <Partners search={search} cell={cell} at={at} />}
            </section>
          );
        })
      )}
    </div>
  );
}
