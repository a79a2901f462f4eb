// The search's slider, over a plot of the frontier's size.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { theme } from "../canvas/theme.ts";
import { view } from "../puzzles/index.ts";
import { figure } from "../puzzles/view.ts";
import { seek, step, steps } from "../state/playback.ts";
import { lanes } from "../state/searches.ts";
import { useCanvas } from "./controls.tsx";

const SAMPLES = 240;

const plots = computed(() => {
  const samples = Math.max(1, Math.min(SAMPLES, steps.value));
  const sizes = lanes.value.map((lane) => [...(lane.watch?.frontierSizes(steps.value, samples) ?? [])]);
  return { sizes, samples, most: Math.max(1, ...sizes.flat()) };
});

function Plot(): JSX.Element {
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
    pen.fillStyle = theme.value.line;
    pen.fill(first);
    pen.fillRect(0, height - 2, width, 2);
    pen.globalCompositeOperation = "source-atop";
    pen.fillStyle = theme.value.frontier;
    pen.fillRect(0, 0, (step.value / Math.max(1, steps.value)) * width, height);
    pen.globalCompositeOperation = "source-over";
    [pen.strokeStyle, pen.lineWidth] = [theme.value.ink, 1.25];
    if (second) pen.stroke(second);
  });
  return <canvas ref={canvas} />;
}

function Marks(): JSX.Element {
  const extent = lanes.value[0]?.extent.value;
  const marks = [
    { name: "web", says: "The first web", at: extent?.firstWeb },
    { name: "rescue", says: "The first rescue", at: extent?.firstRescue },
    {
      name: view.value.goalName.slice(4),
      says: "The goal",
      at: extent?.cost === null ? null : extent?.steps,
    },
  ].flatMap(({ at, ...mark }) => (typeof at === "number" ? [{ ...mark, at, share: at / steps.value }] : []));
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
  return (
    <input
      type="range"
      aria-label="Search step"
      min={0}
      max={steps.value}
      step={1}
      value={step.value}
      onInput={(event) => seek(event.currentTarget.valueAsNumber)}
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
