// Every algorithm's cost and work on the current maze.

import type { JSX } from "preact";
import { ALGORITHM_NAMES } from "../../puzzles/sentences.ts";
import { figure } from "../../puzzles/view.ts";
import { useViewer } from "../context.ts";
import { Failure } from "../Failure.tsx";

export function Table(): JSX.Element {
  const { choices, info, narration, searches, view } = useViewer();
  const rows = searches.table.value ?? [];
  const most = Math.max(1, ...rows.map((row) => row.expanded));
  const least = searches.bestFor(searches.pick.value)?.cost ?? Infinity;
  return (
    <>
      <table class="states work">
        <thead>
          <tr>
            <th>
              {info.value.picks.length > 0 ? `As ${narration.pickName(searches.pick.value)}` : "Method"}
            </th>
            <th>Route</th>
            <th>Expanded</th>
          </tr>
        </thead>
        <tbody>
          {info.value.algorithms.map((name, place) => {
            const row = rows[place];
            const isWorse = (row?.cost ?? 0) > least;
            return (
              <tr
                key={name}
                class={name === choices.algorithm.value ? "lit" : undefined}
                title={view.value.guarantees[name]}
                onClick={() => choices.chooseAlgorithm(name)}
              >
                <td>
                  <button type="button">{ALGORITHM_NAMES[name]}</button>
                </td>
                <td class={isWorse ? "bad" : undefined}>
                  {row ? narration.amountOrNone(row.cost) : "…"}
                  {isWorse && <small> +{(row.cost ?? 0) - least}</small>}
                </td>
                <td>
                  {row && figure(row.expanded)}
                  <i style={{ width: `${((row?.expanded ?? 0) / most) * 100}%` }} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Failure cause={searches.table.failure.value} />
      <p class="aside">A + shows how far a route is from the best. Click a row to watch it.</p>
    </>
  );
}
