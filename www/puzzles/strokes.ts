// The strokes that both puzzles have: painting cells, and dragging a piece.
import { cellAt, type Point, pointsBetween } from "../canvas/camera.ts";
import type { Edit, Puzzle } from "../engine/types.ts";
import type { Stroke } from "./view.ts";

type Ground = Extract<Edit, { paint: unknown }>["paint"]["ground"];

export function paintStroke(ground: Ground, from: Point): Stroke {
  let last = from;
  return (point, puzzle) => {
    if (!point) return [];
    const crossed = [last, ...pointsBetween(last, point)].map((each) => cellAt(puzzle, each));
    last = point;
    return [{ paint: { cells: [...new Set(crossed)].filter((cell) => cell !== null), ground } }];
  };
}

/** `pieceIn` finds the piece anew each time, since goals are numbered in reading order. */
export function placeStroke(pieceIn: (puzzle: Puzzle) => number): Stroke {
  return (point, puzzle) => {
    const cell = point && cellAt(puzzle, point);
    return cell === null ? [] : [{ place: { piece: pieceIn(puzzle), cell } }];
  };
}

/** Drags the piece numbered `piece`, following it when an edit renumbers it. */
export function dragStroke(piece: number, before: Puzzle, pieces: (puzzle: Puzzle) => number[]): Stroke {
  const others = new Set(
    pieces(before)
      .slice(1)
      .filter((_, index) => index + 1 !== piece),
  );
  const isFixed = before.kind === "binary-land" || piece === 0;
  return placeStroke((puzzle) =>
    isFixed ? piece : pieces(puzzle).findLastIndex((cell, index) => index > 0 && !others.has(cell)),
  );
}
