// The search's slider, over a plot of the frontier's size.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { figure } from "../puzzles/view.ts";
import { useViewer } from "./context.ts";
import { useCanvas } from "./controls.tsx";

const SAMPLES = 240;

function Plot(): JSX.Element {
  const { host, playback, searches } = useViewer();
  const plots = useComputed(() => {
    const samples = Math.max(1, Math.min(SAMPLES, playback.steps.value));
    const sizes = searches.watched.value.map((search) => [
      ...(search.watch?.frontierSizes(playback.steps.value, samples) ?? []),
    ]);
    return { sizes, samples, most: Math.max(1, ...sizes.flat()) };
  });
  const canvas = useCanvas((pen, width, height) => {
    const { sizes, samples, most } = plots.value;
    const [first, second] = sizes.map((plot) => {
      const path = new Path2D();
      path.moveTo(0, height);
      for (const [sample, size] of plot.entries())
        path.lineTo((sample / samples) * width, height - 2 - (size / most) * (height - 4));
      path.lineTo(((plot.length - 1) / samples) * width, height);
      return path;
    });
    pen.clearRect(0, 0, width, height);
    if (!first) return;
    pen.fillStyle = host.theme.value.line;
    pen.fill(first);
    pen.fillRect(0, height - 2, width, 2);
    pen.globalCompositeOperation = "source-atop";
    pen.fillStyle = host.theme.value.frontier;
    pen.fillRect(0, 0, (playback.step.value / Math.max(1, playback.steps.value)) * width, height);
    pen.globalCompositeOperation = "source-over";
    [pen.strokeStyle, pen.lineWidth] = [host.theme.value.ink, 1.25];
    if (second) pen.stroke(second);
  });
  return <canvas ref={canvas} />;
}

function Marks(): JSX.Element {
  const { info, playback, searches, view } = useViewer();
  const progress = searches.watched.value[0]?.progress.value;
  const marks = [
    ...info.value.milestones.map((name, place) => ({
      name,
      says: `The first ${name}`,
      at: progress?.milestones[place],
    })),
    {
      name: view.value.goalName.slice(4),
      says: "The goal",
      at: progress?.cost === null ? null : progress?.steps,
    },
  ].flatMap(({ at, ...mark }) =>
    typeof at === "number" ? [{ ...mark, at, share: at / playback.steps.value }] : [],
  );
  // The ticks stand at their steps. The labels are a row, so that close ones push each other aside.
  return (
    <div class="marks">
      {marks.map(({ name, share }) => (
        <i key={name} style={{ left: `${share * 100}%` }} />
      ))}
      {marks.flatMap(({ name, says, at, share }, index) => [
        <b
          key={index}
          style={{
            width: `calc(${(share - (marks[index - 1]?.share ?? 0)) * 100}% - ${index > 0 ? 2.9 : 1.45}em)`,
          }}
        />,
        <span key={name} class="mark" title={`${says}: step ${figure(at)}`}>
          {name}
        </span>,
      ])}
    </div>
  );
}

function Slider(): JSX.Element {
  const { playback } = useViewer();
  return (
    <input
      type="range"
      aria-label="Search step"
      min={0}
      max={playback.steps.value}
      step={1}
      value={playback.step.value}
      onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
    />
  );
}

export function Timeline(): JSX.Element {
  return (
    <div class="timeline">
      <Plot />
      <Marks />
      <Slider />
    </div>
  );
}
