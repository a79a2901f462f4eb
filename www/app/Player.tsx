// The step buttons, and the search's slider over a plot of the frontier's size.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { fill, lineThrough, stroke } from "../canvas/shapes.ts";
import { algorithmInfo } from "../engine/core.ts";
import { useViewer } from "../ui/context.ts";
import { AfterFirstFrame, Button, IconButton, useCanvas } from "../ui/controls.tsx";
import { figure } from "../words.ts";
import type { Features } from "./viewer.ts";

const SAMPLES = 240;

function Plot(): JSX.Element {
  const { host, playback, searches } = useViewer();
  const plots = useComputed(() => {
    const samples = Math.max(1, Math.min(SAMPLES, playback.steps.value));
    const sizes = searches.watched.value.map((search) => [
      ...(search.frontierSizes(playback.steps.value, samples) ?? []),
    ]);
    return { sizes, samples, most: Math.max(1, ...sizes.flat()) };
  });
  const canvas = useCanvas((pen, width, height) => {
    const { sizes, samples, most } = plots.value;
    const [first, second] = sizes.map((plot) => {
      const hill = plot.map((size, at) => ({
        x: (at / samples) * width,
        y: height - 2 - (size / most) * (height - 4),
      }));
      return lineThrough([{ x: 0, y: height }, ...hill, { x: hill.at(-1)?.x ?? 0, y: height }]);
    });
    const theme = host.theme.value;
    pen.clearRect(0, 0, width, height);
    if (!first) return;
    fill({ pen, theme }, first, "line");
    pen.fillRect(0, height - 2, width, 2);
    pen.globalCompositeOperation = "source-atop";
    pen.fillStyle = theme.get("frontier");
    pen.fillRect(0, 0, (playback.step.value / Math.max(1, playback.steps.value)) * width, height);
    pen.globalCompositeOperation = "source-over";
    if (second) stroke({ pen, theme }, second, "ink", 1.25);
  });
  return <canvas ref={canvas} />;
}

/** As a share of the timeline. */
const MARKS_APART = 0.16;
const ROUNDS_APART = 0.01;

/** The milestones that have room, and the goal. In a comparison they could be either side's, so there are none. */
function Marks(): JSX.Element {
  const { diagnosing, info, lessons, playback, searches, view } = useViewer<Features>();
  const [search, rival] = searches.watched.value;
  const { steps, cost, finish, milestones } = search?.progress.value ?? {};
  const marks: { name: string; share: number; isFault?: boolean }[] = [];
  const hasRoom = (share: number): boolean =>
    marks.every(
      (mark) => !mark.name || Math.abs(mark.share - share) >= MARKS_APART * (mark.isFault ? 1.7 : 1),
    );
  const wrong = diagnosing.watchedLog.value && diagnosing.wrongStep.value;
  if (wrong)
    marks.push({ name: "first wrong line", share: Math.min(1, wrong / playback.steps.value), isFault: true });
  const key = lessons.keyStep.value;
  if (key) marks.push({ name: "key step", share: key.step / playback.steps.value });
  if (!rival && steps) {
    if (cost !== null && finish !== "stopped" && hasRoom(1))
      marks.push({ name: view.value.goalName.replace("the ", ""), share: 1 });
    const hasRounds = algorithmInfo(search.strategy.algorithm).order === "rounds";
    for (const [place, at] of hasRounds ? [] : milestones.entries()) {
      const share = (at ?? 0) / steps;
      if (share >= MARKS_APART / 4 && hasRoom(share))
        marks.push({ name: `first ${info.value.milestones[place]}`, share });
    }
  }
  const starts = searches.watched.value.map((each) => each.roundStarts()).find(({ length }) => length > 1);
  let later = Infinity;
  for (const [round, start] of [...(starts ?? []).entries()].reverse()) {
    const share = (start - 1) / playback.steps.value;
    // Hundreds of rounds would be a solid bar.
    if (Math.min(share, later - share) < ROUNDS_APART) continue;
    marks.push({ name: hasRoom(share) ? `round ${round + 1}` : "", share });
    later = share;
  }
  return (
    <div class="marks">
      {marks.map(({ name, share, isFault }) => (
        <i
          key={name + share}
          class={isFault ? "mark wrong" : "mark"}
          style={{ left: `${share * 100}%`, "--share": share }}
        >
          <span>{name}</span>
        </i>
      ))}
    </div>
  );
}

function PlotCaption(): JSX.Element {
  const { narration, searches, view } = useViewer();
  const [first, second] = searches.watched.value.map((search) => narration.shortNameOf(search));
  if (!second && searches.watched.value[0]?.log?.own) return <p class="hill clipped">a step is a line</p>;
  return (
    <p class="hill clipped">
      {view.value.noun}s waiting
      <span>{second ? `: ${first} (filled) and ${second} (line)` : " at each step"}</span>
    </p>
  );
}

/** Apart from the rest, since it changes with every step. */
function Slider(): JSX.Element {
  const { playback } = useViewer();
  const total = ` of ${figure(playback.steps.value)}${playback.isSearched.value ? "" : "+"}`;
  return (
    <>
      <div class="timeline-words beside spread aside">
        <p>
          Step <b>{figure(playback.step.value)}</b>
          {total}
        </p>
        <PlotCaption />
      </div>
      <input
        type="range"
        aria-label="Search step"
        min={0}
        max={playback.steps.value}
        value={playback.step.value}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
    </>
  );
}

export function Player(): JSX.Element {
  const { playback } = useViewer();
  const isPlaying = playback.isPlaying.value;
  return (
    <section class="player beside" aria-label="Animation">
      <IconButton glyph="back" label="Step back" onClick={() => playback.stepBack()} />
      <Button
        class="primary play"
        glyph={isPlaying ? "pause" : "play"}
        label={isPlaying ? "Pause" : "Play"}
        onClick={() => playback.togglePlay()}
      />
      <IconButton glyph="forward" label="Step forward" onClick={() => playback.stepForward()} />
      <div class="timeline">
        <AfterFirstFrame>
          <Plot />
          <Marks />
        </AfterFirstFrame>
        <Slider />
      </div>
    </section>
  );
}
