// In a comparison with the user's log: where the two part.

import type { JSX } from "preact";
import { useViewer } from "../../ui/context.ts";
import { Button } from "../../ui/controls.tsx";
import { Failure } from "../../ui/Messages.tsx";
import { figure } from "../../words.ts";
import { LogSummary } from "./Diagnose.tsx";
import type { WithDiagnosing } from "./diagnosing.ts";

export function Departure(): JSX.Element {
  const { diagnosing, narration, playback, searches, traces, view } = useViewer<WithDiagnosing>();
  const ours = searches.watched.value.find(({ log }) => !log);
  const name = ours && narration.strategyName(ours.strategy);
  const departure = diagnosing.departure.value;
  const step = departure?.step;
  return (
    <section class="stacked" aria-label="Your program against ours">
      {traces.isOutdated.value && (
        <p class="callout">The log is out of date: the maze has been edited since.</p>
      )}
      <LogSummary />
      {departure && !step && (
        <p class="callout good">{name} could have taken each of these steps. Ties are no differences.</p>
      )}
      {step && (
        <p class="callout row spread">
          At step {figure(step)} it takes a {view.value.noun} that {name} could not have taken.
          <Button class="small" pressed={playback.step.value === step} onClick={() => playback.seek(step)}>
            Go to that step
          </Button>
        </p>
      )}
      <Failure cause={diagnosing.departure.failure.value} />
    </section>
  );
}
