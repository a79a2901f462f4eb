// Every algorithm's cost and work on the current maze.
import type { JSX } from "preact";
import { view } from "../../puzzles/index.ts";
import { ALGORITHM_NAMES } from "../../puzzles/sentences.ts";
import { figure } from "../../puzzles/view.ts";
import { bestFor, pick, table } from "../../state/searches.ts";
import { ALGORITHMS, algorithm, chooseAlgorithm } from "../../state/settings.ts";
import { kind } from "../../state/workspace.ts";
import { amountOrNone, PENGUIN_NAMES } from "../Result.tsx";

export function Table(): JSX.Element {
  const rows = table.value ?? [];
  const most = Math.max(1, ...rows.map((row) => row.expanded));
  const least = bestFor(pick.value)?.cost ?? Infinity;
  return (
    <>
      <table class="states work">
        <thead>
          <tr>
            <th>{kind.value === "binary-land" ? `As ${PENGUIN_NAMES[pick.value]}` : "Method"}</th>
            <th>Route</th>
            <th>Expanded</th>
          </tr>
        </thead>
        <tbody>
          {ALGORITHMS[kind.value].map((name, place) => {
            const row = rows[place];
            const isWorse = (row?.cost ?? 0) > least;
            return (
              <tr
                key={name}
                class={name === algorithm.value ? "lit" : undefined}
                title={view.value.guarantees[name]}
                onClick={() => chooseAlgorithm(name)}
              >
                <td>
                  <button type="button">{ALGORITHM_NAMES[name]}</button>
                </td>
                <td class={isWorse ? "bad" : undefined}>
                  {row ? amountOrNone(row.cost) : "…"}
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
      <p class="aside">A + shows how far a route is from the best. Click a row to watch it.</p>
    </>
  );
}
