// A route's moves as a row of chips, with its clock.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Walk } from "../engine/types.ts";
import { LADDER } from "../examples/ladder.ts";
import { totalOf } from "../puzzles/view.ts";
import { decimal } from "../words.ts";
import { useViewer } from "./context.ts";

/** Of a longer route, only the page of chips with the current move is in the document. */
const CHIPS = 80;
const ARROWS = ["↖↑↗", "← →", "↙↓↘"];

interface Props {
  label: string;
  walk: Walk;
  /** How many moves have been walked. */
  walked: number;
  /** A move, from 1, to single out. */
  flagged?: number;
  onChoose?(move: number): void;
}

export function RouteStrip({ label, walk, walked, flagged, onChoose }: Props): JSX.Element {
  const { info, view, workspace } = useViewer();
  // The letters are for those who write a program. A visitor gets arrows.
  const { origin, example } = workspace.file.value;
  const hasArrows = origin === "built-in" || LADDER.some(({ id }) => id === example);
  const shown = (key: string): string => {
    const { across = 0, down = 0 } = (hasArrows && info.value.moves.find((move) => move.key === key)) || {};
    return across || down ? ARROWS[down + 1][across + 1] : key;
  };
  const strip = useRef<HTMLOListElement>(null);
  const first = Math.floor(Math.max(0, walked - 1) / CHIPS) * CHIPS;
  const hasClock = !info.value.hasUnitCosts;
  const isLong = walk.keys.length > 20 * CHIPS;

  useLayoutEffect(() => {
    const chip = isLong
      ? undefined
      : (strip.current?.children[walked - first - 1] as HTMLElement | undefined);
    strip.current?.scrollTo({ left: chip ? chip.offsetLeft - strip.current.clientWidth / 2 : 0 });
  }, [walked, walk]);

  // A very long route races by, so its chips are the latest few.
  const from = isLong ? Math.max(0, walked - 10) : first;
  const chips = [...walk.keys.slice(from, from + (isLong ? 20 : CHIPS))].map((key, offset) => {
    const move = from + offset + 1;
    const state = move === flagged ? "flagged" : move === walked ? "now" : move < walked ? "walked" : "";
    return (
      // biome-ignore lint/a11y/useKeyWithClickEvents: the step buttons and the arrow keys reach every move
      <li key={offset} class={state} onClick={() => onChoose?.(move)}>
        {shown(key)}
        {hasClock && <small>{decimal(walk.clock[move] - walk.clock[move - 1])}</small>}
      </li>
    );
  });

  return (
    <div class="route beside">
      <b class="clock" role="timer" aria-label="Clock">
        {totalOf(view.value, walk.clock[Math.min(walked, walk.keys.length)])}
      </b>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the keyboard */}
      <ol ref={strip} class="chips" aria-label={label} tabIndex={0}>
        {chips}
      </ol>
    </div>
  );
}
