// How much of the board a picture shows, and how long a video runs.

import { effect } from "@preact/signals";
import type { Stop } from "../../viewer/base/host.ts";
import type { Viewer } from "../../viewer/viewer.ts";

const HOLD_MS = 1000;

/** The board's size, less the blank bands that a wide maze leaves. Zoomed, its rows may lie in those bands. */
export function pictureSize({ board, workspace }: Viewer): [number, number] {
  const [width, height] = board.size();
  const { scale, area, focus } = board.camera();
  const blank = Math.floor(area.bottom - area.top - workspace.puzzle.value.rows * scale) - 8;
  return [width, focus.zoom > 1 ? height : height - Math.max(0, blank)];
}

/** Plays from the start, and goes on after a pause that the player makes by itself. Any other rest is the end. */
export function playThrough({ playback, choices }: Viewer, onEnd: () => void): Stop {
  playback.seek(0, null, true);
  return effect(() => {
    const isOver = choices.activity.value === "play" || playback.isAtEnd.value;
    if (playback.isPlaying.value && !isOver) return undefined;
    const step = playback.step.value;
    const goesOn = !isOver && playback.move.value === null && playback.pausesAt.all.includes(step);
    const timer = setTimeout(goesOn ? () => playback.seek(step, null, true) : onEnd, HOLD_MS);
    return () => clearTimeout(timer);
  });
}
