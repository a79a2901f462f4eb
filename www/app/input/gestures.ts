// What a press, a drag or a swipe on the board does.
import { clamp, middleOf, moved, type Point, toBoard } from "../../canvas/camera.ts";
import type { Drag, Gestures } from "../../canvas/pointer.ts";
import { goalsWithin, startsOf } from "../../engine/core.ts";
import type { WithGame } from "../../features/game/model.ts";
import { dragStroke } from "../../puzzles/strokes.ts";
import { LOOK } from "../../puzzles/view.ts";
import type { Floors } from "../../viewer/viewer.ts";

type Parts = Floors & WithGame;

const SWIPE_PIXELS = 24;

/** From far out, a piece is larger than its cell. */
const GRIP_PIXELS = 7;

/** The whole of a stroke that never moves. */
export function applyToolAt({ layout, workspace, editing }: Floors, point: Point): void {
  const puzzle = workspace.puzzle.value;
  const stroke = workspace.view.value.stroke(layout.tool.value, puzzle, point, workspace.earlier());
  editing.apply([...stroke(point, puzzle), ...stroke(null, puzzle)]);
}

/** Where two pieces share a cell, the left half takes the first and the right half the second. */
function pieceAt({ layout, workspace, board, choices }: Parts, point: Point): number | undefined {
  if (!layout.canEdit.value || choices.activity.value === "predict") return undefined;
  const puzzle = workspace.puzzle.value;
  const reach = Math.max(workspace.view.value.grip, GRIP_PIXELS / board.camera().scale);
  const walkers = startsOf(puzzle).flatMap((cell, piece) => {
    const { x, y } = middleOf(puzzle, cell);
    return Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) <= reach ? [piece] : [];
  });
  const near = [
    ...walkers,
    ...goalsWithin(puzzle, point.x - reach, point.y - reach, point.x + reach, point.y + reach),
  ];
  return near[point.x % 1 > 0.5 ? 1 : 0] ?? near[0];
}

function editDrag(parts: Parts, pixel: Point): Drag | null {
  const { board, looking, workspace, editing } = parts;
  const { view, puzzle, isChanging } = workspace;
  // The picture of a draft gives way to the maze itself, and a press on another grid would land anywhere.
  const pictured = board.grid.value;
  workspace.endTyping();
  if (board.grid.value !== pictured) return null;
  const tool = parts.layout.tool.value;
  const from = toBoard(board.camera(), pixel);
  const piece = pieceAt(parts, from);
  const { rows, columns } = puzzle.value;
  const isOnBoard = from.x > -0.4 && from.y > -0.4 && from.x < columns + 0.4 && from.y < rows + 0.4;
  if (piece === undefined && (tool === LOOK || !isOnBoard)) return null;
  const stroke =
    piece === undefined
      ? view.value.stroke(tool, puzzle.value, from, workspace.earlier())
      : dragStroke(piece, puzzle.value);
  const pressedOn = puzzle.value;
  let hasMoved = false;
  // A press on a piece is no change until it moves, so a click leaves the player at its step.
  if (piece === undefined) {
    workspace.beginChange();
    editing.apply(stroke(from, puzzle.value));
  }
  const isClickOnPiece = (): boolean => piece !== undefined && !hasMoved && puzzle.value === pressedOn;
  // Undo, or another maze, ends the change under a drag's feet.
  return {
    move(to) {
      const { x, y } = toBoard(board.camera(), to);
      const isAway = Math.hypot(to.x - pixel.x, to.y - pixel.y) > 3;
      if (isAway && isClickOnPiece()) workspace.beginChange();
      hasMoved ||= isAway;
      const point = { x: clamp(x, -2, columns + 2), y: clamp(y, -2, rows + 2) };
      if (hasMoved && isChanging.value) editing.apply(stroke(point, puzzle.value));
    },
    end() {
      if (isClickOnPiece()) {
        if (tool === LOOK) looking.lookAt(from);
        else if (tool !== view.value.tools[0].name) applyToolAt(parts, from);
      }
      if (!isChanging.value) return;
      if (piece === undefined) editing.apply(stroke(null, puzzle.value));
      workspace.endChange();
    },
    cancel: () => workspace.cancelChange(),
  };
}

function swipe({ game, workspace }: Parts, from: Point): Drag {
  let isSpent = false;
  return {
    move(to) {
      const x = to.x - from.x;
      const y = to.y - from.y;
      if (isSpent || Math.hypot(x, y) < SWIPE_PIXELS) return;
      isSpent = true;
      const along = ({ across, down }: { across: number; down: number }): number =>
        (x * across + y * down) / (Math.hypot(across, down) || 1);
      const { moves } = workspace.info.value;
      game.press(moves.reduce((best, move) => (along(move) > along(best) ? move : best)).key);
    },
    end() {},
    cancel() {},
  };
}

export interface BoardGestures extends Gestures {
  /** Whether a press at the pointer would pick something up, and not draw. */
  wouldGrab(): boolean;
}

export function gesturesOn(parts: Parts): BoardGestures {
  const { board, looking, choices, layout } = parts;
  return {
    press: (pixel) => (choices.activity.value === "play" ? swipe(parts, pixel) : editDrag(parts, pixel)),
    tap(pixel) {
      if (layout.tool.value === LOOK) looking.lookAt(toBoard(board.camera(), pixel));
    },
    wouldGrab: () =>
      layout.tool.value === LOOK ||
      (!!board.pointer.value && pieceAt(parts, board.pointer.value) !== undefined),
    hover: (pixel) => board.pointAt(pixel && toBoard(board.camera(), pixel)),
    moveView: (from, to, zoom) => board.look(moved(board.camera(), from, to, zoom)),
  };
}
