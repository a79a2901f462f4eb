// The view of a small case that is mostly wall.
import type { Focus } from "../../canvas/camera.ts";
import { handleOf } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";

const MOST_CELLS = 2500;
const LEAST_ZOOM = 1.4;

/** In cells, over both sides: enough to show the walls around. */
const MARGIN = 1.2;

/** The focus that frames the open cells, or null where they take most of the board. */
export function closeUpOf(puzzle: Puzzle): Focus | null {
  const { rows, columns, cells } = puzzle;
  if (cells.length > MOST_CELLS) return null;
  const handle = handleOf(puzzle);
  const open = [...cells.keys()].filter((cell) => handle.isOpen(cell));
  const across = open.map((cell) => cell % columns);
  const left = Math.min(...across);
  const right = Math.max(...across) + 1;
  const top = Math.floor(open[0] / columns);
  const bottom = Math.floor(Math.max(...open) / columns) + 1;
  const zoom = Math.min(columns / (right - left + MARGIN), rows / (bottom - top + MARGIN));
  return zoom < LEAST_ZOOM ? null : { zoom, x: (left + right) / 2, y: (top + bottom) / 2 };
}
