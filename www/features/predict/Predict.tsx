// Predict's question, verdict and score.
import type { JSX } from "preact";
import { useViewer } from "../../ui/context.ts";
import { Button, Coloured } from "../../ui/controls.tsx";
import type { WithPredicting } from "./model.ts";

export function Question(): JSX.Element {
  const { playback, predicting, workspace } = useViewer<WithPredicting>();
  const verdict = predicting.verdict.value;
  const goesOn = !predicting.isAsking.value && !playback.isPastSearch.value && !workspace.assignment.value;
  const { right, asked } = predicting.score.value;
  return (
    <div class="sentences question">
      <p class="sentence">
        {verdict && <b class={verdict.isRight ? "good" : "bad"}>{verdict.isRight ? "Right. " : "No. "}</b>}
        <Coloured text={`${verdict?.text ?? ""} ${predicting.prompt.value}`} />
      </p>
      <div class="score beside">
        <p>
          Score <b>{`${right} of ${asked}`}</b>
        </p>
        <Button class={goesOn ? "small primary" : "small"} onClick={() => predicting.again()}>
          {goesOn ? "Go on" : "Again"}
        </Button>
      </div>
    </div>
  );
}
