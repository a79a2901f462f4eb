// Predict's question, verdict and score.

import type { JSX } from "preact";
import { useViewer } from "../../ui/context.ts";
import { Button, Coloured } from "../../ui/controls.tsx";
import type { WithPredicting } from "./model.ts";

export function Question(): JSX.Element {
  const { host, layout, playback, predicting } = useViewer<WithPredicting>();
  const verdict = predicting.verdict.value;
  const { right, asked } = predicting.score.value;
  return (
    <div class="sentences question">
      <p class="sentence">
        {verdict && <b class={verdict.isRight ? "right" : "wrong"}>{verdict.isRight ? "Right. " : "No. "}</b>}
        <Coloured text={`${verdict?.text ?? ""} ${predicting.prompt.value}`} />
      </p>
      <div class="score">
        <p>
          Score <b>{`${right} of ${asked}`}</b>
        </p>
        {!predicting.isAsking.value && asked > 0 && !host.isEmbedded && (
          <Button class="small" onClick={() => layout.choosePanel("explain")}>
            My picks
          </Button>
        )}
        <Button
          class={predicting.isAsking.value ? "small" : "small primary"}
          onClick={() => predicting.again()}
        >
          {predicting.isAsking.value || playback.isPastSearch.value ? "Again" : "Go on"}
        </Button>
      </div>
    </div>
  );
}
