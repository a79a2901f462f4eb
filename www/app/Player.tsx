import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Question } from "../features/predict/Predict.tsx";
import { useViewer } from "../ui/context.ts";
import { Button, Coloured } from "../ui/controls.tsx";
import { RouteStrip } from "../ui/RouteStrip.tsx";
import { figure } from "../words.ts";
import { Timeline } from "./Timeline.tsx";
import type { Features } from "./viewer.ts";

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

function Count(): JSX.Element {
  const { playback, searches } = useViewer();
  const total = ` of ${figure(playback.steps.value)}${playback.isSearched.value ? "" : "+"}`;
  return (
    <p class="count">
      Step <b>{figure(playback.step.value)}</b>
      {searches.limit.value === Infinity && total}
    </p>
  );
}

export function Player(): JSX.Element {
  const { playback, predicting, searches } = useViewer<Features>();
  const isPlaying = playback.isPlaying.value;
  return (
    <section class="player card" aria-label="Animation">
      {predicting.isOn.value ? (
        <Question />
      ) : (
        <div class="sentences">
          {searches.watched.value.map((_, side) => (
            <Sentence key={side} side={side} />
          ))}
          <Route />
        </div>
      )}
      <div class="transport">
        <Button class="icon" glyph="back" label="Step back" onClick={() => playback.stepBack()} />
        <Button
          class="primary play"
          glyph={isPlaying ? "pause" : "play"}
          onClick={() => playback.togglePlay()}
        >
          <span>{isPlaying ? "Pause" : "Play"}</span>
        </Button>
        <Button class="icon" glyph="forward" label="Step forward" onClick={() => playback.stepForward()} />
      </div>
      <Timeline />
      <Count />
    </section>
  );
}
