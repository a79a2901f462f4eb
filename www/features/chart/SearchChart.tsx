// A dot for each state, placed by its cost so far. Here the frontier is a line.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { isSmall } from "../../engine/core.ts";
import type { StateCells } from "../../engine/types.ts";
import { useViewer } from "../../ui/context.ts";
import { useCanvas } from "../../ui/controls.tsx";
import type { Cloud } from "./cloud.ts";
import { paintChart } from "./paint.ts";

const NAMES = ["Search chart", "Second search's chart"];

/** How near to a dot, in pixels, a mouse and a finger must come. */
const MOUSE_REACH = 14;
const FINGER_REACH = 26;
/** While a large search moves, its chart leaves this many frames in a row to the board. */
const RESTING_FRAMES = 5;

function Plot({ side }: { side: number }): JSX.Element {
  const viewer = useViewer();
  const { inspection } = viewer;
  const cloud = useRef<Cloud | undefined>(undefined);
  const type = useRef({ size: "", em: 0 });
  /** A finger cannot hover, so its first tap points and its second inspects. */
  const isFinger = useRef(false);
  const canvas = useCanvas(
    (pen, width, height) => {
      // Reading styles in every frame would force a layout in every frame.

      const size = [width, height, viewer.layout.isPresenting.value].join();
      if (type.current.size !== size)
        type.current = { size, em: Number.parseFloat(getComputedStyle(pen.canvas).fontSize) };
      const before = cloud.current?.dots;
      cloud.current = paintChart(viewer, side, pen, [width, height], type.current.em);
      return cloud.current?.dots === before || isSmall(viewer.workspace.puzzle.value) ? 0 : RESTING_FRAMES;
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

export function SearchChart(): JSX.Element {
  const { narration, searches, view } = useViewer();
  const watched = searches.watched.value;
  return (
    <div class="chart">
      {watched.map((search, side) => (
        <div class="chart-side" key={NAMES[side]}>
          <h2>
            {watched.length > 1
              ? narration.shortNameOf(search)
              : `Each mark is one ${view.value.noun}${view.value.chart.ofWhat}`}
          </h2>
          {search.log?.own?.hasCosts === false ? (
            <p class="aside">The chart goes by cost, and your log has none.</p>
          ) : (
            <Plot side={side} />
          )}
        </div>
      ))}
    </div>
  );
}
