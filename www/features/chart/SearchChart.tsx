// Cost so far against the estimate of what is left, a dot a state. On it the frontier is a line.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Theme } from "../../canvas/theme.ts";
import type { StateCells } from "../../engine/types.ts";
import { useViewer } from "../../ui/context.ts";
import { useCanvas } from "../../ui/controls.tsx";
import type { Cloud } from "./cloud.ts";
import { type Look, paintChart, readLook } from "./paint.ts";
import { type Entry, legendOf, ruleOf } from "./words.ts";

const NAMES = ["Search chart", "Second search's chart"];

/** How near to a dot, in pixels, a mouse and a finger must come. */
const MOUSE_REACH = 14;
const FINGER_REACH = 26;

function Plot({ side }: { side: number }): JSX.Element {
  const viewer = useViewer();
  const { host, inspection } = viewer;
  const cloud = useRef<Cloud | undefined>(undefined);
  const styled = useRef<{ theme: Theme; size: string; look: Look }>(null);
  /** A finger cannot hover, so its first tap points and its second inspects. */
  const isFinger = useRef(false);
  const canvas = useCanvas(
    (pen, width, height) => {
      // Reading styles in every frame would force a layout in every frame.
      const theme = host.theme.value;
      const size = [width, height, viewer.layout.isPresenting.value].join();
      if (styled.current?.theme !== theme || styled.current.size !== size)
        styled.current = { theme, size, look: readLook(pen.canvas) };
      cloud.current = paintChart(viewer, side, pen, [width, height], styled.current.look);
    },
    { alpha: false, willReadFrequently: true },
  );
  useEffect(() => () => inspection.pointAt(null), []);

  const stateUnder = ({ offsetX: x, offsetY: y }: MouseEvent): StateCells | null => {
    const reach = isFinger.current ? FINGER_REACH : MOUSE_REACH;
    // A pick means a waiting dot, where one lies among the others.
    const dot =
      cloud.current?.nearest({ x, y }, reach, inspection.picker.value !== undefined) ??
      cloud.current?.nearest({ x, y }, reach);
    return dot === undefined ? null : (cloud.current?.stateOf(dot) ?? null);
  };
  const isPointed = (state: StateCells | null): boolean => state?.join() === inspection.pointed.value?.join();
  const hover = (event: PointerEvent): void => {
    isFinger.current = event.pointerType === "touch";
    if (isFinger.current) return;
    const state = stateUnder(event);
    (event.currentTarget as HTMLElement).style.cursor = state ? "pointer" : "";
    if (!isPointed(state)) inspection.pointAt(state);
  };
  const click = (event: MouseEvent): void => {
    const state = stateUnder(event);
    if (isFinger.current && !isPointed(state)) {
      inspection.pointAt(state);
    } else if (state && (isFinger.current || event.detail < 2)) inspection.choose(state);
  };
  return (
    <div class="chart-plot">
      <canvas
        ref={canvas}
        role="img"
        aria-label={NAMES[side]}
        onPointerDown={hover}
        onPointerMove={hover}
        onPointerLeave={(event) => event.pointerType !== "touch" && inspection.pointAt(null)}
        onClick={click}
      />
    </div>
  );
}

function ChartLegend(): JSX.Element {
  const viewer = useViewer();
  // As text it compares equal, so the list is not rendered again at each step.
  const entries: Entry[] = JSON.parse(useComputed(() => JSON.stringify(legendOf(viewer))).value);
  return (
    <ul class="chart-legend" aria-label="The chart's legend">
      {entries.map(({ mark, text }) => (
        <li key={text}>
          <i class={`chart-mark is-${mark}`} aria-hidden="true">
            {mark === "next" && "1"}
          </i>
          {text}
        </li>
      ))}
    </ul>
  );
}

export function SearchChart(): JSX.Element {
  const { narration, searches, view } = useViewer();
  const watched = searches.watched.value;
  const rules = useComputed(() =>
    searches.watched.value.map((search) => ruleOf(view.value, search)).join(" "),
  );
  const isPaired = watched.length > 1;
  return (
    <div class={isPaired ? "chart is-paired" : "chart"}>
      <div class="chart-parts">
        <h2 class="chart-heading">
          The search: each dot is one {view.value.noun}
          {view.value.chart.ofWhat}
        </h2>
        <div class="chart-sides">
          {watched.map((search, side) => (
            <div class="chart-side" key={NAMES[side]}>
              {isPaired && <p class="chart-name">{narration.shortNameOf(search)}</p>}
              <Plot side={side} />
            </div>
          ))}
        </div>
        <ChartLegend />
        {!isPaired && <p class="chart-rule">{rules}</p>}
      </div>
    </div>
  );
}
