import { useComputed, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Camera, clamp, middleOf } from "../../canvas/camera.ts";
import { listen } from "../../canvas/pointer.ts";
import { outline } from "../../canvas/shapes.ts";
import { theme } from "../../canvas/theme.ts";
import { view } from "../../puzzles/index.ts";
import { failure } from "../../state/checking.ts";
import { showsWhatIf } from "../../state/designing.ts";
import { hasEdited } from "../../state/editing.ts";
import { isLost, isRevealed, played } from "../../state/game.ts";
import { isPastSearch, moves } from "../../state/playback.ts";
import { pick } from "../../state/searches.ts";
import { isEmbedded, isPresenting, mode, pointedCell, tool } from "../../state/settings.ts";
import { kind, puzzle } from "../../state/workspace.ts";
import { Button, useCanvas } from "../controls.tsx";
import { LaneCaption } from "../Result.tsx";
import { cursorCell, cursorKey, hasCursor, hideCursor, showCursor } from "./cursor.ts";
import { gesturesOn, isOverPiece } from "./gestures.ts";
import { cameraOn, focus, paintBoard, pointer } from "./scene.ts";

/** The canvases on show. */
export const boardCanvases = (): HTMLCanvasElement[] => [
  ...document.querySelectorAll<HTMLCanvasElement>("canvas.maze"),
];

const cameraOf = (canvas: HTMLCanvasElement | null): Camera =>
  cameraOn(canvas?.clientWidth ?? 0, canvas?.clientHeight ?? 0);

export function zoomBy(factor: number): void {
  const now = cameraOf(boardCanvases()[0]).focus;
  focus.value = { ...now, zoom: now.zoom * factor };
}

export function fitToView(): void {
  focus.value = null;
}

function Maze({ side }: { side: number }): JSX.Element {
  const canvas = useCanvas(
    (pen, width, height) => {
      paintBoard(pen, width, height, side);
      if (!hasCursor.value || pointer.value === null || mode.value === "play") return;
      outline(
        { pen, camera: cameraOn(width, height), theme: theme.value, grid: puzzle.value },
        cursorCell(),
        theme.value.accent,
        4,
      );
    },
    { alpha: false },
  );
  const isPressed = useRef(false);

  useLayoutEffect(() => {
    // Where the page scrolls, a plain wheel is left to it.
    const takesWheel = (event: WheelEvent): boolean =>
      event.ctrlKey || (!isEmbedded && document.documentElement.scrollHeight <= innerHeight);
    return canvas.current
      ? listen(
          canvas.current,
          gesturesOn(() => cameraOf(canvas.current)),
          takesWheel,
        )
      : undefined;
  }, []);

  // In a game a drag is a move, so a zoomed view follows the player by itself.
  useSignalEffect(() => {
    const now = focus.peek();
    if (mode.value !== "play") return;
    const cell = played.value.cells.at(kind.value === "binary-land" && pick.value === "gurin" ? -2 : -1) ?? 0;
    if (now) focus.value = { ...now, ...middleOf(puzzle.value, cell) };
  });

  const cursor = useComputed(() => {
    if (mode.value === "play" || !pointer.value) return "default";
    return tool.value === "Look" || isOverPiece(pointer.value, cameraOf(canvas.current).scale)
      ? "grab"
      : "crosshair";
  });

  return (
    <div
      class="maze-frame"
      role="application"
      aria-label={side === 0 ? "Maze" : "Second search"}
      aria-describedby="board-keys"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard
      tabIndex={0}
      data-cursor={cursor}
      onPointerDown={() => {
        isPressed.current = true;
        hideCursor();
      }}
      onFocus={() => !isPressed.current && mode.value !== "play" && showCursor()}
      onBlur={() => {
        // A window that loses the focus gives it back later, and that is no arrival by keyboard.
        isPressed.current &&= !document.hasFocus();
        hideCursor();
      }}
      onKeyDown={(event) => {
        if (mode.value !== "play" && cursorKey(event, cameraOf(canvas.current))) event.preventDefault();
      }}
    >
      <canvas class="maze" ref={canvas} />
    </div>
  );
}

function Legend(): JSX.Element {
  const isPlay = mode.value === "play";
  const pair = kind.value === "binary-land" ? "pair-" : "";
  const route = isPlay
    ? "your route"
    : isPastSearch.value && moves.value > 0
      ? "route found"
      : "route so far";
  const items = [...(isPlay ? [] : view.value.legend), { swatch: `${pair}line`, text: route }];
  if (isPlay && (isRevealed.value || played.value.isWon || isLost.value))
    items.push({ swatch: `dots ${pair}best`, text: "a best route" });
  if (!isPlay && failure.value && kind.value === "wall-maze")
    items.push({ swatch: "dots", text: "your program's route" });
  if (!isPlay && showsWhatIf.value) {
    items.splice(
      0,
      9,
      { swatch: "bad", text: "+ longer" },
      { swatch: "good", text: "− shorter" },
      { swatch: "ink", text: "✕ no route" },
    );
  }
  return (
    <ul class="legend" aria-label="Legend">
      {items.map(({ swatch, text }) => (
        <li key={text}>
          <i class={`swatch ${swatch}`} />
          {text}
        </li>
      ))}
    </ul>
  );
}

function Hint(): JSX.Element {
  const isFresh = !hasEdited.value && tool.value !== "Look";
  const showsPartners = kind.value === "binary-land" && pointedCell.value !== null;
  let text = isFresh ? "Drag to draw walls" : "";
  if (showsPartners && !isFresh) text = "Outlines: where the partner can be";
  if (hasCursor.value) text = "Arrows move, Enter uses the tool, Esc leaves";
  return <p class={isFresh ? "board-hint fresh" : "board-hint"}>{mode.value === "play" ? "" : text}</p>;
}

export function Board(): JSX.Element {
  const sides = mode.value === "compare" ? [0, 1] : [0];
  const shape = useComputed(() => clamp(puzzle.value.columns / puzzle.value.rows, 0.8, 1.8)).value;
  const isZoomed = useComputed(() => (focus.value?.zoom ?? 1) > 1).value;
  return (
    <section class="board card" aria-label="Board" style={{ "--shape": shape }}>
      <div class="sides">
        {sides.map((side) => (
          <div class="side" key={side}>
            {(sides.length > 1 || isPresenting.value) && <LaneCaption side={side} />}
            <Maze side={side} />
          </div>
        ))}
      </div>
      <p id="board-keys" hidden>
        Arrow keys move the cursor, and Enter uses the tool. Escape gives the arrow keys back to the player.
      </p>
      <div class="board-foot">
        <Legend />
        <Hint />
        <div class="zoom">
          <Button
            class="quiet icon"
            glyph="minus"
            label="Zoom out"
            disabled={!isZoomed}
            onClick={() => zoomBy(1 / 1.6)}
          />
          <Button class="quiet icon" glyph="plus" label="Zoom in" onClick={() => zoomBy(1.6)} />
          <Button
            class="quiet icon"
            glyph="fit"
            label="Fit to view"
            disabled={!isZoomed}
            onClick={fitToView}
          />
        </div>
      </div>
    </section>
  );
}
