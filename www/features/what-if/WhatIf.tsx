// What "What if?" has found so far.
import type { JSX } from "preact";
import { toneOf } from "../../puzzles/what-if.ts";
import { useViewer } from "../../ui/context.ts";
import { Button } from "../../ui/controls.tsx";
import { asSentence, counted } from "../../words.ts";
import type { WithWhatIf } from "./model.ts";

/** On a maze of more cells than this, counting the places would cost a frame. */
const MOST_COUNTED = 100_000;

function Findings(): JSX.Element {
  const { whatIf, results } = useViewer<WithWhatIf>();
  const parts = whatIf.found.value ?? [];
  const last = parts.at(-1);
  const best = results.best.value;
  const cause = whatIf.found.failure.value ?? results.answers.failure.value;
  if (cause) return <>{asSentence(cause)}</>;
  if (!last || best === undefined || last.next < last.total)
    return <progress aria-label="What if" max={last?.total} value={last?.next} />;
  if (last.total > MOST_COUNTED) return <>Every place has been tried.</>;
  const counts = { bad: 0, good: 0, ink: 0 };
  for (const { costs } of parts) for (const cost of costs) counts[toneOf(cost, best)]++;
  if (best === null) return <>A change opens a route in {counted(counts.good, "place")}.</>;
  return (
    <>
      Longer in {counted(counts.bad, "place")}, shorter in {counts.good}, and no route in {counts.ink}.
    </>
  );
}

export function WhatIfNote(): JSX.Element | null {
  const { whatIf, layout } = useViewer<WithWhatIf>();
  if (!whatIf.isOn.value || !layout.canEdit.value) return null;
  return (
    <div class="teaching beside">
      <p role="status" aria-label="What if?">
        <b>What if one wall or block changed?</b> <Findings />
      </p>
      <Button class="small" onClick={() => whatIf.turn(false)}>
        Turn off
      </Button>
    </div>
  );
}
