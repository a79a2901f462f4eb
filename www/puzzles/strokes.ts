// The strokes that every puzzle has: painting cells, and dragging a piece.
import { cellAt, type Point, pointsBetween } from "../canvas/camera.ts";
import { goalsOf, groundAt, infoOf } from "../engine/core.ts";
import type { Puzzle } from "../engine/types.ts";
import type { Stroke } from "./view.ts";

export function paintStroke(ground: string, from: Point): Stroke {
  let last = from;
  return (point, puzzle) => {
    if (!point) return [];
    const crossed = [last, ...pointsBetween(last, point)].map((each) => cellAt(puzzle, each));
    last = point;
    return [{ paint: { cells: [...new Set(crossed)].filter((cell) => cell !== null), ground } }];
  };
}

/**
 * `pieceIn` finds the piece anew each time, since goals are numbered in reading order. A piece may flatten the
 * ground that it stands on, so what it only passes over is put back.
 */
export function placeStroke(pieceIn: (puzzle: Puzzle) => number): Stroke {
  let before: Puzzle | undefined;
  return (point, puzzle) => {
    const cell = point && cellAt(puzzle, point);
    if (cell === null) return [];
    before ??= puzzle;
    const piece = pieceIn(puzzle);
    const left = puzzle.pieces[piece];
    const ground =
      !before.pieces.includes(left) && puzzle.cells[left] !== before.cells[left] && groundAt(before, left);
    return [{ place: { piece, cell } }, ...(ground ? [{ paint: { cells: [left], ground } }] : [])];
  };
}

/** Drags the piece numbered `piece`, following it when an edit renumbers it. */
export function dragStroke(piece: number, before: Puzzle): Stroke {
  const walkers = infoOf(before).walkers.length;
  if (piece < walkers) return placeStroke(() => piece);
  const others = goalsOf(before)
    .slice()
    .copyWithin(piece - walkers, piece - walkers + 1)
    .subarray(0, -1);
  // Both lists are in reading order, so the dragged goal is where they first differ.
  return placeStroke(({ pieces }) => {
    let goal = 0;
    while (goal < others.length && pieces[walkers + goal] === others[goal]) goal++;
    return walkers + goal;
  });
}
