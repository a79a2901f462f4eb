// One step in detail: the state that the user asks about, the pseudocode, and the counters.
import type { JSX } from "preact";
import { algorithmView } from "../../algorithms/index.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import { EstimateVerdict } from "../../features/estimates/EstimateVerdict.tsx";
import { Code } from "../../features/explain/Code.tsx";
import { countersOf } from "../../features/explain/facts.ts";
import { Inspector } from "../../features/explain/Inspector.tsx";
import { describeOrder } from "../../puzzles/sentences.ts";
import { useViewer } from "../../ui/context.ts";
import { figure } from "../../words.ts";
import { Steps } from "../steps/Steps.tsx";

function Counters({ search }: { search: WatchedSearch }): JSX.Element {
  const counters = countersOf(search, useViewer().playback.step.value);
  return (
    <dl class="counters row spread">
      {Object.entries(counters).map(([name, count]) => (
        <div key={name}>
          <dt class="aside">{name}</dt>
          <dd>
            <b>{figure(count)}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Explain(): JSX.Element {
  const { info, narration, searches, view } = useViewer();
  return (
    <>
      <Inspector />
      {searches.watched.value.map((search, side) => (
        <section key={side} class="stacked" aria-label={narration.nameOf(search)}>
          <h3>{narration.nameOf(search)}</h3>
          <p class="aside">
            {algorithmView(view.value, search.strategy).guarantee(
              info.value.optimal.some((name) => name === search.strategy.algorithm),
            )}
          </p>

          <EstimateVerdict side={side} />
          <Code search={search} />
          <Counters search={search} />
          <p class="aside">{describeOrder(view.value, search)}</p>
          <Steps search={search} />
        </section>
      ))}
    </>
  );
}
