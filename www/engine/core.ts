// Quick questions to the core. Puzzles are plain data; this module owns the handles on them.
import * as wasm from "../../npm/bindings.ts";
import type { Edit, Penguin, Puzzle, Viewport, Walk } from "./types.ts";

export { checkLength, decode, generate, write } from "../../npm/bindings.ts";

const KEPT_HANDLES = 3;

/** Least recently used first. Crossing over costs a copy, so the latest few stay. */
const handles = new Map<Puzzle, wasm.Maze>();

function keep(puzzle: Puzzle, maze: wasm.Maze): wasm.Maze {
  handles.delete(puzzle);
  handles.set(puzzle, maze);
  for (const [oldest, handle] of handles) {
    if (handles.size <= KEPT_HANDLES) break;
    handles.delete(oldest);
    handle.free();
  }
  return maze;
}

/** Use it at once and never keep it. Throws where the puzzle is malformed. */
export function handleOf(puzzle: Puzzle): wasm.Maze {
  return keep(puzzle, handles.get(puzzle) ?? new wasm.Maze(puzzle));
}

/** The same puzzle where the edit changes nothing. Throws where it would pass a limit. */
export function edited(puzzle: Puzzle, edit: Edit): Puzzle {
  const maze = handleOf(puzzle).edited(edit);
  if (!maze) return puzzle;
  const data = maze.data();
  keep(data, maze);
  return data;
}

export const parseText = (text: string): wasm.Parsed => wasm.parse(new TextEncoder().encode(text));
export const stateCount = (puzzle: Puzzle): number => handleOf(puzzle).stateCount();
export const isDrawn = (puzzle: Puzzle): boolean => handleOf(puzzle).isDrawn();
export const walk = (puzzle: Puzzle, pick: Penguin, keys: string): Walk => handleOf(puzzle).walk(pick, keys);
export const after = (puzzle: Puzzle, pick: Penguin, keys: string): Puzzle =>
  handleOf(puzzle).after(pick, keys);

export function paint(puzzle: Puzzle, view: Viewport, palette: Uint32Array): ImageData | undefined {
  return handleOf(puzzle).paint(view, palette);
}

/** Whether solving it fits inside a frame. A pair of penguins costs more than a cell. */
export function isSmall(puzzle: Puzzle): boolean {
  return stateCount(puzzle) <= (puzzle.kind === "wall-maze" ? 70_000 : 30_000);
}

/** Whether solving it may take a second or more. */
export const isHuge = (puzzle: Puzzle): boolean => puzzle.kind === "binary-land" && stateCount(puzzle) > 1e6;

export const cellCount = (cases: Puzzle[]): number =>
  cases.reduce((sum, each) => sum + each.rows * each.columns, 0);
