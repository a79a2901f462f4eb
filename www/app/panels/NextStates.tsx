// The waiting states, in the order in which they will be taken.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isSmall } from "../../engine/core.ts";
import type { Inspection } from "../../engine/types.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import { offered } from "../../features/predict/model.ts";
import { useViewer } from "../../ui/context.ts";
import { StateTable } from "../../ui/StateTable.tsx";
import { figure } from "../../words.ts";
import type { Features } from "../viewer.ts";

const LISTED = 3;
/** Predict offers states from this far into the frontier, so that they do not all tie. */
const DRAWN_FROM = 400;
const SCAN_MS = 2;

/** A large maze takes frames to scan, so its list waits until the slider has rested this long. */
const REST_MS = 120;

/** Undefined until it is known for this very step. */
function useFrontier(search: WatchedSearch, at: number, most: number): Inspection[] | undefined {
  const { host } = useViewer();
  const asked = useMemo(
    () => ({ rows: isSmall(search.puzzle) ? search.frontier(at, most, Infinity) : undefined }),
    [search, at, most],
  );
  const [scanned, setScanned] = useState<{ asked: object; rows: Inspection[] }>();
  useEffect(() => {
    if (asked.rows) return undefined;
    const timer = setTimeout(scan, REST_MS);
    let stop = (): void => clearTimeout(timer);
    function scan(): void {
      const rows = search.frontier(at, most, SCAN_MS);
      if (rows) setScanned({ asked, rows });
      else if (!search.failure.peek()) stop = host.onNextFrame(scan);
    }
    return () => stop();
  }, [asked]);
  return scanned?.asked === asked ? scanned.rows : asked.rows;
}

export function NextStates({ search }: { search: WatchedSearch }): JSX.Element | null {
  const { choices, narration, playback, predicting } = useViewer<Features>();
  const at = search.clampStep(playback.step.value);
  const isMixed = predicting.isOn.value;
  const head = useFrontier(search, at, isMixed ? DRAWN_FROM : LISTED);
  const report = search.report(at);
  if (!head || !report || report.finish) return null;
  const rows = isMixed ? offered(head) : head;
  const whose = choices.activity.value === "compare" ? `${narration.shortNameOf(search)}: ` : "";
  const title = whose + (isMixed ? "Waiting, by position" : "Next to be taken");
  return (
    <section class="next" aria-label={title}>
      <h3>
        {title} <small>{`${rows.length} of ${figure(report.waiting)}`}</small>
      </h3>
      <StateTable rows={rows} search={search} at={at} isNumbered={!isMixed} />
    </section>
  );
}
