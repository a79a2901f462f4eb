import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { figure } from "../puzzles/view.ts";
import {
  isPastSearch,
  isPlaying,
  isSearched,
  jumpToEnd,
  move,
  moves,
  nextCost,
  seek,
  skipToRoute,
  speed,
  step,
  stepBack,
  stepForward,
  steps,
  togglePlay,
} from "../state/playback.ts";
import { lanes } from "../state/searches.ts";
import { kind } from "../state/workspace.ts";
import { Button, Coloured, Select } from "./controls.tsx";
import { sentence } from "./narration.ts";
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
  return (
    <p class="sentence">
      <Coloured text={sentence.value} />
    </p>
  );
}

function Count(): JSX.Element {
  return (
    <p class="count">
      Step <b>{figure(step.value)}</b> of {figure(steps.value)}
      {!isSearched.value && " so far"}
    </p>
  );
}

function Onwards(): JSX.Element {
  const walked = useComputed(() => Math.ceil(move.value ?? 0)).value;
  const route = lanes.value[0]?.route;
  if (route && isPastSearch.value) {
    return (
      <RouteStrip label="Route" walk={route} walked={walked} onChoose={(chosen) => seek(Infinity, chosen)} />
    );
  }
  return (
    <div class="route">
      {kind.value === "binary-land" && (
        <Button class="small" disabled={isPastSearch.value} onClick={nextCost}>
          Next cost
        </Button>
      )}
      <Button class="small" disabled={isSearched.value && moves.value === 0} onClick={skipToRoute}>
        Skip to route
      </Button>
    </div>
  );
}

export function Player(): JSX.Element {
  return (
    <section class="player card" aria-label="Animation">
      <Sentence />
      <div class="transport">
        <Button class="icon" glyph="first" label="Jump to the beginning" onClick={() => seek(0)} />
        <Button class="icon" glyph="back" label="Step back" onClick={stepBack} />
        <Button class="primary play" glyph={isPlaying.value ? "pause" : "play"} onClick={togglePlay}>
          {isPlaying.value ? "Pause" : "Play"}
        </Button>
        <Button class="icon" glyph="forward" label="Step forward" onClick={stepForward} />
        <Button class="icon" glyph="last" label="Jump to the end" onClick={jumpToEnd} />
      </div>
      <Timeline />
      <Count />
      <Onwards />
      <Select
        label="Speed"
        value={String(speed.value)}
        options={SPEEDS}
        onChange={(next) => {
          speed.value = next === "auto" ? next : Number(next);
        }}
      />
    </section>
  );
}
