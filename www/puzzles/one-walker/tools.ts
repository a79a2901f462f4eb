// The pieces, tools and words that puzzles with one walker have in common.
import { cellAt, distance, middleOf, type Point } from "../../canvas/camera.ts";
import { type Art, oval } from "../../canvas/shapes.ts";
import { goalsOf, groundAt } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";
import { counted } from "../../words.ts";
import { BLOCK, ERASER, LENS } from "../overlays.ts";
import { dragStroke, paintStroke, placeStroke } from "../strokes.ts";
import { ERASE, LOOK, type PuzzleView, type Stroke } from "../view.ts";
import { oneWalkerLegend } from "./marks.ts";

export const START: Art = [
  { path: oval(50, 50, 42), fill: "accent", stroke: "card", width: 9 },
  { path: "M63 35c-5-9-26-9-26 3 0 15 27 8 27 23 0 13-23 13-28 3", stroke: "card", width: 9 },
];

export const GOAL: Art = [
  { path: "M50 8 92 50 50 92 8 50z", fill: "good", stroke: "card", width: 16 },
  { path: "M50 8 92 50 50 92 8 50z", stroke: "good", width: 8 },
  { path: "M62 39a16.5 16.5 0 1 0 4 12H52", stroke: "card", width: 8.5 },
];

const ADD_GOAL: Art = [
  { path: "M50 12 88 50 50 88 12 50z", stroke: "good", width: 8 },
  { path: "M50 36v28M36 50h28", stroke: "good", width: 8 },
];

export const ONE_WALKER = {
  goalName: "the goal",
  gameWords: { intro: () => "Walk to G with the pad, swipes, the arrow keys or WASD." },
  noun: "cell",
  usualEstimate: "manhattan",
  legend: oneWalkerLegend,
  explainEstimate: ([rows, columns]) =>
    `${counted(rows, "row")} + ${counted(columns, "column")} to the nearest goal = ${rows + columns}, as if nothing were in the way`,
  grip: 0.33,
} satisfies Partial<PuzzleView>;

export const CELL_TOOLS: PuzzleView["tools"] = [
  { name: "Block", art: BLOCK },
  { name: ERASE, art: ERASER },
  { name: "Start", art: START },
  { name: "Goal", art: GOAL },
  { name: "Add goal", art: ADD_GOAL },
  { name: LOOK, art: LENS },
];

export const piecesOn = (maze: Puzzle, cell: number): string[] =>
  [cell === maze.pieces[0] && "the start", goalsOf(maze).includes(cell) && "a goal"].filter(
    (name) => name !== false,
  );

/** Leaves bare floor. A click on a goal takes it away. */
function eraseStroke(maze: Puzzle, from: Point): Stroke {
  const clear = paintStroke("floor", from);
  const cell = cellAt(maze, from);
  let last = from;
  return (point, puzzle) => {
    last = point ?? last;
    if (point || cell === null || last !== from) return clear(point, puzzle);
    return distance(middleOf(maze, cell), from) < 0.4 ? [{ goal: { cell, present: false } }] : [];
  };
}

/** The Goal tool moves the goal that is nearest. */
function nearestGoal(maze: Puzzle, point: Point): number {
  // Squared, since a maze may have a million goals.
  const gapTo = ({ x, y }: Point): number => (x - point.x) ** 2 + (y - point.y) ** 2;
  const gaps = new Float64Array(goalsOf(maze)).map((cell) => gapTo(middleOf(maze, cell)));
  return 1 + gaps.reduce((nearest, gap, goal) => (gap < gaps[nearest] ? goal : nearest), 0);
}

/** Any other tool paints the ground of its name, or takes it away where it starts on that ground. */
export function cellStroke(tool: string, maze: Puzzle, from: Point): Stroke {
  const cell = cellAt(maze, from) ?? -1;
  const ground = tool.toLowerCase();
  switch (tool) {
    case ERASE:
      return eraseStroke(maze, from);
    case "Start":
      return placeStroke(() => 0);
    case "Goal":
      return dragStroke(nearestGoal(maze, from), maze);
    case "Add goal":
      return (point) =>
        point === from && cell >= 0 ? [{ goal: { cell, present: !goalsOf(maze).includes(cell) } }] : [];
    default:
      return paintStroke(groundAt(maze, cell) === ground ? "floor" : ground, from);
  }
}
