// The keyboard's cursor on the board.
import { signal } from "@preact/signals";
import { type Camera, clamp, middleOf, type Point } from "../../canvas/camera.ts";
import { view } from "../../puzzles/index.ts";
import { DIRECTIONS } from "../../puzzles/view.ts";
import { spoken } from "../../state/messages.ts";
import { tool } from "../../state/settings.ts";
import { puzzle } from "../../state/workspace.ts";
import { applyToolAt, inspect, pointAt } from "./gestures.ts";
import { focus } from "./scene.ts";

export const ARROW_KEYS: Record<string, string> = {
  ArrowRight: "E",
  ArrowDown: "S",
  ArrowLeft: "W",
  ArrowUp: "N",
};

/** While it is on, the arrow keys move it and do not step the search. */
export const hasCursor = signal(false);

let at = { row: 0, column: 0 };
/** The side that a thin wall goes on. */
let facing = "E";

export function cursorCell(): number {
  const { rows, columns } = puzzle.value;
  at = { row: clamp(at.row, 0, rows - 1), column: clamp(at.column, 0, columns - 1) };
  return at.row * columns + at.column;
}

const actsOnSide = (): boolean => view.value.sideTools.includes(tool.value);

function cursorPoint(reach = actsOnSide() ? 0.45 : 0): Point {
  const { x, y } = middleOf(puzzle.value, cursorCell());
  return { x: x + DIRECTIONS[facing].x * reach, y: y + DIRECTIONS[facing].y * reach };
}

function report(): void {
  pointAt(cursorPoint());
  spoken.value = view.value.describeCell(puzzle.value, cursorCell());
}

export function showCursor(): void {
  hasCursor.value = true;
  report();
}

export function hideCursor(): void {
  if (hasCursor.value) pointAt(null);
  hasCursor.value = false;
}

function act(): void {
  const before = puzzle.value;
  if (tool.value === "Look") {
    inspect(cursorPoint());
    return;
  }
  // On a goal or a block, Erase takes that away before any wall.
  if (tool.value === "Erase") applyToolAt(cursorPoint(0));
  if (puzzle.value === before) applyToolAt(cursorPoint());
}

/** Tells whether the key was the cursor's. */
export function cursorKey({ key, shiftKey }: KeyboardEvent, camera: Camera): boolean {
  const direction = ARROW_KEYS[key];
  if (key === "Enter") {
    if (hasCursor.value) act();
    showCursor();
  } else if (hasCursor.value && key === "Escape") {
    hideCursor();
  } else if (hasCursor.value && direction) {
    facing = direction;
    if (!(shiftKey && actsOnSide()))
      at = { row: at.row + DIRECTIONS[facing].y, column: at.column + DIRECTIONS[facing].x };
    if (shiftKey) act();
    report();
    const { left, right, top, bottom } = camera.visible;
    const isAtEdge = at.column <= left || at.column >= right - 1 || at.row <= top || at.row >= bottom - 1;
    if (isAtEdge && focus.value) focus.value = { ...focus.value, ...cursorPoint(0) };
  } else {
    return false;
  }
  return true;
}
