// Every algorithm's cost and work on the current maze, for each pick.
import type { JSX } from "preact";
import type { Output } from "../../engine/jobs.ts";
import { useViewer } from "../../ui/context.ts";
import { Coloured } from "../../ui/controls.tsx";
import { Failure } from "../../ui/Messages.tsx";
import { figure } from "../../words.ts";

type Figures = Output<"table">;

function Cell({ figures, mostWork }: { figures: Figures | undefined; mostWork: number }): JSX.Element {
  const { narration, results, searches } = useViewer();
  if (!figures) return <td>…</td>;
  const { strategy, cost, expanded, isStopped } = figures;
  const surplus = (cost ?? 0) - (results.bestFor(strategy.pick)?.cost ?? Infinity);
  const isOnShow = searches.watched.value.some(
    (search) => JSON.stringify(search.strategy) === JSON.stringify(strategy),
  );
  return (
    <td class={isOnShow ? "lit" : undefined}>
      <div class="row spread">
        <b class={surplus > 0 ? "bad" : undefined}>
          {isStopped ? "Stopped" : narration.amountOrNone(cost)}
          {surplus > 0 && <span class="unseen">, not the best</span>}
        </b>
        <small>
          {figure(expanded)}
          <span> steps</span>
        </small>
      </div>
      <i style={{ width: `${(expanded / mostWork) * 100}%` }} />
    </td>
  );
}

export function Table(): JSX.Element {
  const { choices, info, narration, results } = useViewer();
  const all = results.table.value ?? [];
  const mostWork = Math.max(1, ...all.map(({ expanded }) => expanded));
  const hasPicks = info.value.picks.length > 0;
  const picks = hasPicks ? [...info.value.picks.keys()] : [0];
  const names = new Map(results.tabled.value.map((strategy) => [narration.strategyName(strategy), strategy]));
  return (
    <>
      <table class="work">
        <caption class="aside">
          Each one's route, red if it is not the best, and its steps, which the bar counts.
          {hasPicks && " The command gives the faster pick."}
        </caption>
        <thead>
          <tr>
            <th>Algorithm</th>
            {picks.map((pick) => (
              <th key={pick}>
                <Coloured text={hasPicks ? `As ${narration.pickName(pick)}` : "Route and work"} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...names].map(([name, strategy]) => {
            const watch = ({ target }: Event): void => {
              // The name is in the first column, and each pick has one of the others.
              const cell = (target as Element).closest("td");
              choices.chooseFirstSide(strategy, hasPicks && cell ? cell.cellIndex - 1 : undefined);
            };
            const own = all.filter(({ strategy }) => narration.strategyName(strategy) === name);
            return (
              <tr key={name} onClick={watch}>
                <th scope="row">
                  <button type="button">{name}</button>
                </th>
                {picks.map((pick) => (
                  <Cell
                    key={pick}
                    figures={own.find(({ strategy }) => strategy.pick === pick)}
                    mostWork={mostWork}
                  />
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <Failure cause={results.table.failure.value} />
    </>
  );
}
