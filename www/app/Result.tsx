// The true optimum, beside the goal.
import type { JSX } from "preact";
import { useViewer } from "../ui/context.ts";
import { Button } from "../ui/controls.tsx";
import { useKeptFocus } from "../ui/kept-focus.ts";

export function Result(): JSX.Element {
  const { narration, results, choices } = useViewer();
  const holder = useKeptFocus<HTMLDivElement>("output");
  const best = results.best.value;
  const length = results.bestFor(0)?.length;
  const isHidden = choices.hidesAnswer.value;
  const pending = isHidden ? "Hidden" : results.answers.failure.value ? "Not solved" : "Solving…";
  return (
    <div class="result" ref={holder}>
      {/* A bare "99 s" is taken for computing time. */}
      <p class={`best ${best === null ? "bad" : best === undefined ? "muted" : "good"}`}>
        {best !== null && <span>Best route </span>}
        <output aria-label="Result" tabIndex={-1}>
          {best === undefined ? pending : narration.amountOrNone(best)}
        </output>
      </p>
      {typeof best === "number" && (
        <small>{typeof length === "number" && `length ${length.toFixed(2)}, `}worked out beforehand</small>
      )}
      {isHidden && (
        <Button class="small" onClick={() => choices.reveal()}>
          Reveal
        </Button>
      )}
    </div>
  );
}
