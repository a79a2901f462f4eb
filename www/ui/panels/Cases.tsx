// A file's cases and their answers, a page at a time.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted, figure } from "../../puzzles/view.ts";
import { useViewer } from "../context.ts";
import { Button } from "../controls.tsx";

const PAGE = 60;

export function Cases(): JSX.Element {
  const { narration, searches, workspace } = useViewer();
  const { cases, index, id } = workspace.file.value;
  const costs = searches.caseCosts.value ?? [];
  const showing = `${id} ${index}`;
  const [turned, turn] = useState({ showing, page: Math.floor(index / PAGE) });
  const page = turned.showing === showing ? turned.page : Math.floor(index / PAGE);
  const first = page * PAGE;
  const last = Math.min(cases.length, first + PAGE);
  return (
    <>
      <div class="row spread">
        <p class="aside">
          {cases.length > PAGE && `${figure(first + 1)}–${figure(last)} of `}
          {counted(cases.length, "case")}
        </p>
        {costs.length < cases.length && (
          <progress aria-label="Solving" max={cases.length} value={costs.length} />
        )}
        {cases.length > PAGE && (
          <div class="row">
            <Button
              class="icon"
              glyph="back"
              label="Earlier answers"
              disabled={page === 0}
              onClick={() => turn({ showing, page: page - 1 })}
            />
            <Button
              class="icon"
              glyph="forward"
              label="Later answers"
              disabled={last === cases.length}
              onClick={() => turn({ showing, page: page + 1 })}
            />
          </div>
        )}
      </div>
      <div class="cases">
        {Array.from({ length: last - first }, (_, offset) => {
          const cost = costs[first + offset];
          return (
            <Button
              key={offset}
              pressed={first + offset === index}
              onClick={() => workspace.selectCase(first + offset)}
            >
              <small>{first + offset + 1}</small>{" "}
              {cost === undefined ? "…" : narration.amountOrNone(cost < 0 ? null : cost)}
            </Button>
          );
        })}
      </div>
    </>
  );
}
