import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { figure } from "../puzzles/view.ts";
import { useViewer } from "./context.ts";
import { Button, Coloured, Select } from "./controls.tsx";
import { RouteStrip } from "./RouteStrip.tsx";
import { Timeline } from "./Timeline.tsx";

const SPEEDS: [string, string][] = [
  ["auto", "Auto"],
  ...[1, 2, 4, 10, 30, 100, 1000, 10_000, 100_000].map((rate): [string, string] => [
    String(rate),
    `${figure(rate)} / s`,
  ]),
  ["Infinity", "All at once"],
];

function Sentence(): JSX.Element {
  const { narration } = useViewer();
  return (
    <p class="sentence">
      <Coloured text={narration.sentence.value} />
    </p>
  );
}

function Count(): JSX.Element {
  const { playback } = useViewer();
  return (
    <p class="count">
      Step <b>{figure(playback.step.value)}</b> of {figure(playback.steps.value)}
      {!playback.isSearched.value && " so far"}
    </p>
  );
}

function Onwards(): JSX.Element {
  const { info, playback, searches } = useViewer();
  const walked = useComputed(() => Math.ceil(playback.move.value ?? 0)).value;
  const route = searches.watched.value[0]?.route;
  if (route && playback.isPastSearch.value) {
    return (
      <RouteStrip
        label="Route"
        walk={route}
        walked={walked}
        onChoose={(chosen) => playback.seek(Infinity, chosen)}
      />
    );
  }
  return (
    <div class="route">
      {!info.value.optimalAlgorithms.includes("bfs") && (
        <Button class="small" disabled={playback.isPastSearch.value} onClick={() => playback.nextCost()}>
          Next cost
        </Button>
      )}
      <Button
        class="small"
        disabled={playback.isSearched.value && playback.moves.value === 0}
        onClick={() => playback.skipToRoute()}
      >
        Skip to route
      </Button>
    </div>
  );
}

export function Player(): JSX.Element {
  const { playback } = useViewer();
  return (
    <section class="player card" aria-label="Animation">
      <Sentence />
      <div class="transport">
        <Button class="icon" glyph="first" label="Jump to the beginning" onClick={() => playback.seek(0)} />
        <Button class="icon" glyph="back" label="Step back" onClick={() => playback.stepBack()} />
        <Button
          class="primary play"
          glyph={playback.isPlaying.value ? "pause" : "play"}
          onClick={() => playback.togglePlay()}
        >
          {playback.isPlaying.value ? "Pause" : "Play"}
        </Button>
        <Button class="icon" glyph="forward" label="Step forward" onClick={() => playback.stepForward()} />
        <Button class="icon" glyph="last" label="Jump to the end" onClick={() => playback.jumpToEnd()} />
      </div>
      <Timeline />
      <Count />
      <Onwards />
      <Select
        label="Speed"
        value={String(playback.speed.value)}
        options={SPEEDS}
        onChange={(next) => playback.chooseSpeed(next === "auto" ? next : Number(next))}
      />
    </section>
  );
}
