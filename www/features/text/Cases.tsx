// A file's cases and their answers, a page at a time.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useViewer } from "../../ui/context.ts";
import { Button, Pager } from "../../ui/controls.tsx";
import { Failure } from "../../ui/Messages.tsx";
import { counted, figure } from "../../words.ts";

const PAGE = 60;

export function Cases(): JSX.Element {
  const { narration, results, searches, workspace } = useViewer();
  const { cases, index } = workspace.file.value;
  const showing = workspace.showing.value;
  const [turned, setTurned] = useState({ showing, page: Math.floor(index / PAGE) });
  const page = turned.showing === showing ? turned.page : Math.floor(index / PAGE);
  const turn = (offset: number): void => setTurned({ showing, page: page + offset });
  const first = page * PAGE;
  const last = Math.min(cases.length, first + PAGE);
  useLayoutEffect(() => results.list(first, last), [searches, first, last]);
  const costs = cases.slice(first, last).map((each) => results.costOf(each));
  const solved = costs.filter((cost) => cost !== undefined).length;
  return (
    <>
      <div class="row spread">
        <p class="aside">
          {cases.length > PAGE && `${figure(first + 1)}–${figure(last)} of `}
          {counted(cases.length, "case")}
        </p>
        {solved < costs.length && !results.listing.failure.value && (
          <progress aria-label="Solving" max={costs.length} value={solved} />
        )}
        {cases.length > PAGE && (
          <Pager noun="answers" isFirst={page === 0} isLast={last === cases.length} onTurn={turn} />
        )}
      </div>
      <Failure cause={results.listing.failure.value} />
      <div class="cases">
        {costs.map((cost, offset) => (
          <Button
            key={offset}
            pressed={first + offset === index}
            onClick={() => workspace.selectCase(first + offset)}
          >
            <small>{first + offset + 1}</small>{" "}
            {cost === undefined ? "…" : narration.amountOrNone(cost < 0 ? null : cost)}
          </Button>
        ))}
      </div>
    </>
  );
}
