import type { JSX } from "preact";
import { effectOf } from "../../puzzles/marks.ts";
import { counted } from "../../puzzles/view.ts";
import { hardening, makeHarder, showsWhatIf, stopHardening, whatIf } from "../../state/designing.ts";
import { best } from "../../state/searches.ts";
import { Button, Toggle } from "../controls.tsx";

/** Counting more places than this would cost a frame. */
const MOST_COUNTED = 200_000;

function WhatIfProgress(): JSX.Element {
  const table = whatIf.value;
  if (!table || !best.value) return <progress aria-label="What if" />;
  if (table.filled < table.costs.length)
    return <progress aria-label="What if" max={table.costs.length} value={table.filled} />;
  if (table.filled > MOST_COUNTED) return <p>Zoom in to see the marks.</p>;
  const counts = { bad: 0, good: 0, ink: 0 };
  for (const cost of table.costs) {
    const effect = effectOf(cost, best.value.cost);
    if (effect) counts[effect.tone]++;
  }
  if (best.value.cost === null) return <p>A change opens a route in {counted(counts.good, "place")}.</p>;
  return (
    <p>
      Longer in {counted(counts.bad, "place")}, shorter in {counts.good}, and no route in {counts.ink}.
    </p>
  );
}

export function Design(): JSX.Element {
  const isRunning = hardening.value !== null;
  return (
    <>
      <Toggle
        on={showsWhatIf.value}
        onChange={(on) => {
          showsWhatIf.value = on;
        }}
      >
        <b>What if?</b>
      </Toggle>
      <p class="aside">
        Marks each place where adding or removing one wall would change the best answer, and by how much.
      </p>
      {showsWhatIf.value && <WhatIfProgress />}
      <hr />
      <div class="row">
        <Button
          class="primary"
          disabled={isRunning || typeof best.value?.cost !== "number"}
          onClick={makeHarder}
        >
          Make it harder
        </Button>
        {/* A button of its own, so that a click just after the end does not start it again. */}
        {isRunning && <Button onClick={stopHardening}>Stop</Button>}
        {isRunning && <progress aria-label="Making it harder" value={hardening.value || undefined} />}
      </div>
      <p class="aside">
        {best.value?.cost === null
          ? "It needs a maze with a route to lengthen."
          : "Adds and moves walls to lengthen the best route, until it finds nothing more. A case in the judge's format stays in it. One Undo takes it all back."}
      </p>
    </>
  );
}
