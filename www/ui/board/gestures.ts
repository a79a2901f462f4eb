// What a press, a drag or a swipe on the board does.
import { batch } from "@preact/signals";
import { type Camera, cellAt, clamp, middleOf, moved, type Point, toBoard } from "../../canvas/camera.ts";
import type { Drag, Gestures } from "../../canvas/pointer.ts";
import { view } from "../../puzzles/index.ts";
import { dragStroke } from "../../puzzles/strokes.ts";
import { applyEdits } from "../../state/editing.ts";
import { press } from "../../state/game.ts";
import { inspectedCell, inspectedSpot, mode, panel, pointedCell, tool } from "../../state/settings.ts";
import { beginChange, cancelChange, endChange, isChanging, puzzle } from "../../state/workspace.ts";
import { focus, pointer } from "./scene.ts";

const SWIPE_PIXELS = 24;

/** From far out, a piece is larger than its cell. */
const GRIP_PIXELS = 7;

export function pointAt(point: Point | null): void {
  batch(() => {
    pointer.value = point;
    pointedCell.value = point && cellAt(puzzle.value, point);
  });
}

export function inspect(point: Point): void {
  const cell = cellAt(puzzle.value, point);
  batch(() => {
    inspectedCell.value = cell;
    inspectedSpot.value = cell !== null && puzzle.value.kind === "wall-maze" ? [cell, cell] : null;
    if (cell !== null && panel.value !== "matrix") panel.value = "inspect";
  });
}

/** The whole of a stroke that never moves. */
export function applyToolAt(point: Point): void {
  const stroke = view.value.stroke(tool.value, puzzle.value, point);
  applyEdits([...stroke(point, puzzle.value), ...stroke(null, puzzle.value)]);
}

/** Where two pieces share a cell, the left half takes the first and the right half the second. */
function pieceAt(point: Point, scale: number): number | undefined {
  const reach = Math.max(view.value.grip, GRIP_PIXELS / scale);
  const near = view.value.pieces(puzzle.value).flatMap((cell, piece) => {
    const { x, y } = middleOf(puzzle.value, cell);
    return Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) <= reach ? [piece] : [];
  });
  return near[point.x % 1 > 0.5 ? 1 : 0] ?? near[0];
}

export const isOverPiece = (point: Point, scale: number): boolean => pieceAt(point, scale) !== undefined;

function editDrag(camera: () => Camera, pixel: Point): Drag | null {
  const from = toBoard(camera(), pixel);
  const piece = pieceAt(from, camera().scale);
  const { rows, columns } = puzzle.value;
  const isOnBoard = from.x > -0.4 && from.y > -0.4 && from.x < columns + 0.4 && from.y < rows + 0.4;
  if (piece === undefined && (tool.value === "Look" || !isOnBoard)) return null;
  const stroke =
    piece === undefined
      ? view.value.stroke(tool.value, puzzle.value, from)
      : dragStroke(piece, puzzle.value, view.value.pieces);
  let hasMoved = false;
  beginChange();
  if (piece === undefined) applyEdits(stroke(from, puzzle.value));
  // Undo, or another maze, ends the change under a drag's feet.
  return {
    move(to) {
      const { x, y } = toBoard(camera(), to);
      hasMoved ||= Math.hypot(to.x - pixel.x, to.y - pixel.y) > 3;
      const point = { x: clamp(x, -2, columns + 2), y: clamp(y, -2, rows + 2) };
      if (hasMoved && isChanging.value) applyEdits(stroke(point, puzzle.value));
    },
    end() {
      if (!isChanging.value) return;
      if (piece === undefined) applyEdits(stroke(null, puzzle.value));
      else if (!hasMoved && tool.value === "Look") inspect(from);
      else if (!hasMoved && tool.value !== "Wall") applyToolAt(from);
      endChange();
    },
    cancel: cancelChange,
  };
}

function swipe(from: Point): Drag {
  let isSpent = false;
  return {
    move(to) {
      const [x, y] = [to.x - from.x, to.y - from.y];
      if (isSpent || Math.hypot(x, y) < SWIPE_PIXELS) return;
      isSpent = true;
      press(Math.abs(x) > Math.abs(y) ? "WE"[Number(x > 0)] : "NS"[Number(y > 0)]);
    },
    end() {},
    cancel() {},
  };
}

export function gesturesOn(camera: () => Camera): Gestures {
  return {
    press: (pixel) => (mode.value === "play" ? swipe(pixel) : editDrag(camera, pixel)),
    tap(pixel) {
      if (tool.value === "Look") inspect(toBoard(camera(), pixel));
    },
    hover: (pixel) => pointAt(pixel && toBoard(camera(), pixel)),
    moveView(from, to, zoom) {
      focus.value = moved(camera(), from, to, zoom);
    },
  };
}
