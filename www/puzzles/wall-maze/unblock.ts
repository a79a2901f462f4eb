// A block is a cell with four walls, so the maze itself forgets which of them were there before it.
import { groundAt } from "../../engine/core.ts";
import type { Edit, Puzzle } from "../../engine/types.ts";
import type { Stroke } from "../view.ts";
import { hasWall, type Side, sidesOf } from "./sides.ts";

const isBlock = (maze: Puzzle, cell: number): boolean => groundAt(maze, cell) === "block";

/** The edits that give a block's sides the walls which they had before it, as far as `versions` tell. */
function wallsUnder(cell: number, cleared: number[], versions: Puzzle[]): Edit[] {
  const now = versions[versions.length - 1];
  const before = versions.findLast((maze) => !isBlock(maze, cell));
  if (!before || !isBlock(now, cell)) return [];
  return sidesOf(now, cell).flatMap((side: Side) => {
    const other = side[0] + side[1] - cell;
    // A dead end that the block closed only looks like another block.
    const wasDeadEnd =
      sidesOf(now, other)
        .filter((each) => !hasWall(before, each))
        .join() === side.join();
    if (isBlock(now, other) && !cleared.includes(other) && !wasDeadEnd) return [];
    const free = versions.findLast((maze) => !side.some((each) => isBlock(maze, each)));
    return free ? [{ walls: { between: [side], present: hasWall(free, side) } }] : [];
  });
}

/** Where `stroke` takes a block away, the thin walls that it covered come back. */
export function restoringWalls(stroke: Stroke, maze: Puzzle, earlier: Puzzle[]): Stroke {
  const resized = earlier.findLastIndex(
    ({ rows, columns }) => rows !== maze.rows || columns !== maze.columns,
  );
  const versions = [...earlier.slice(resized + 1), maze];
  return (point, puzzle) =>
    stroke(point, puzzle).flatMap((edit) => {
      if (!("paint" in edit) || edit.paint.ground !== "floor") return edit;
      const { cells } = edit.paint;
      return [edit, ...cells.flatMap((cell) => wallsUnder(cell, cells, [...versions, puzzle]))];
    });
}
