// What this step does, above the board, where the eye is.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Question } from "../../features/predict/Predict.tsx";
import { useViewer } from "../../ui/context.ts";
import { Coloured } from "../../ui/controls.tsx";
import { RouteStrip } from "../../ui/RouteStrip.tsx";
import type { Features } from "../viewer.ts";

function Sentence({ side }: { side: number }): JSX.Element | null {
  const { choices, host, narration, searches } = useViewer();
  const search = searches.watched.value[side];
  if (!search) return null;
  const isCompared = choices.activity.value === "compare";
  const isBrief = isCompared && (host.isCompact.value || host.isEmbedded);
  return (
    <p class="sentence">
      {isCompared && <b class="whose">{narration.shortNameOf(search)}</b>}{" "}
      <Coloured text={isBrief ? narration.briefOf(search) : narration.sentenceOf(search)} />
    </p>
  );
}

/** It takes the sentence's second line while the route is walked. */
function Route(): JSX.Element | null {
  const { playback, searches } = useViewer();
  const walked = useComputed(() => playback.move.value && Math.ceil(playback.move.value)).value;
  const [search, rival] = searches.watched.value;
  if (walked === null || rival || !search?.route) return null;
  return (
    <RouteStrip
      label="Route"
      walk={search.route}
      walked={walked}
      onChoose={(move) => playback.seek(Infinity, move)}
    />
  );
}

export function Sentences(): JSX.Element {
  const { predicting, searches } = useViewer<Features>();
  if (predicting.isOn.value) return <Question />;
  return (
    <div class="sentences">
      {searches.watched.value.map((_, side) => (
        <Sentence key={side} side={side} />
      ))}
      <Route />
    </div>
  );
}
