// The Wall Maze's tools and words.
import { cellAt, middleOf, type Point } from "../../canvas/camera.ts";
import { goalsOf, groundAt, infoOf, moveOf } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";
import { explainManhattan, oneWalkerLegend } from "../one-walker.ts";
import { ERASER, LENS } from "../overlays.ts";
import { dragStroke, paintStroke, placeStroke } from "../strokes.ts";
import { ERASE, LOOK, type PuzzleView, type Stroke } from "../view.ts";
import { ADD_GOAL, BLOCK, GOAL, START, THIN_WALL } from "./art.ts";
import { draw } from "./draw.ts";
import { rubbedSides, wallBit, wallStroke } from "./sides.ts";

const place = ({ columns }: Puzzle, cell: number): [number, number] => [
  (cell % columns) + 1,
  Math.floor(cell / columns) + 1,
];

function nameInFull(maze: Puzzle, cell: number): string {
  const [column, row] = place(maze, cell);
  return `column\u00a0${column}, row\u00a0${row}`;
}

/** Takes away blocks and thin walls, and a goal that it starts on. */
function eraseStroke(maze: Puzzle, from: Point): Stroke {
  const unblock = paintStroke("floor", from);
  const cell = cellAt(maze, from);
  let last = from;
  return (point, puzzle) => {
    if (!point) {
      const isClick =
        cell !== null &&
        last === from &&
        Math.hypot(middleOf(maze, cell).x - from.x, middleOf(maze, cell).y - from.y) < 0.4;
      return isClick ? [{ goal: { cell, present: false } }] : [];
    }
    const rubbed = rubbedSides(maze, last, point);
    last = point;
    return [...unblock(point, puzzle), rubbed];
  };
}

/** The Goal tool moves the goal that is nearest. */
function nearestGoal(maze: Puzzle, point: Point): number {
  let [nearest, least] = [1, Infinity];
  for (let piece = 1; piece < maze.pieces.length; piece++) {
    const { x, y } = middleOf(maze, maze.pieces[piece]);
    const gap = (x - point.x) ** 2 + (y - point.y) ** 2;
    if (gap < least) [nearest, least] = [piece, gap];
  }
  return nearest;
}

export const wallMaze: PuzzleView = {
  tools: [
    { name: "Wall", art: THIN_WALL },
    { name: "Block", art: BLOCK },
    { name: ERASE, art: ERASER },
    { name: "Start", art: START },
    { name: "Goal", art: GOAL },
    { name: "Add goal", art: ADD_GOAL },
    { name: LOOK, art: LENS },
  ],
  sideTools: ["Wall", ERASE],
  legend: oneWalkerLegend,
  rules: {
    goal: "Walk from S to G in the fewest moves.",
    gist: "A move goes one cell north, east, south or west, and never through a wall.",
    heading: "Wall Maze (POJ 2935)",
    text: "Walls lie between cells. Find a shortest string of N, E, S and W from the start to a goal. North is up, and a cell is written column first.",
  },
  formatNotes: {
    judge: "Judge format: start and goal as column, row. Then three walls as x1 y1 x2 y2.",
    drawn: "Drawn format: S is the start, and each G a goal.",
  },
  goalName: "the goal",
  whyNoRoute: "Walls cut the start off from the goal.",
  gameWords: { intro: () => "Walk to G with the pad, swipes, the arrow keys or WASD." },
  chart: {
    goal: GOAL,
    ofWhat: " of the maze",
    spent: "moves used",
    needed: ["moves still needed, at least", "moves still needed", "still needed"],
    unit: "",
  },
  noun: "cell",
  cellOrder: "column, row",
  amount: (cost) => `${cost} ${cost === 1 ? "move" : "moves"}`,
  nameCell: (maze, cell) => `(${place(maze, cell).join(",\u00a0")})`,
  nameState: (maze, [cell]) => nameInFull(maze, cell),

  describeCell(maze, cell) {
    const [start, goals] = [maze.pieces[0], goalsOf(maze)];
    const sides = infoOf(maze).moves.filter(({ key }) => maze.cells[cell] & wallBit(maze, key));
    const walls = sides.length === 0 ? "no walls" : `walls ${sides.map((side) => side.name).join(", ")}`;
    const marks = [cell === start && "the start", goals.includes(cell) && "a goal"].filter(Boolean);
    return `${nameInFull(maze, cell)}: ${[...marks, groundAt(maze, cell) === "block" && marks.length === 0 ? "a block" : walls].join(", ")}`;
  },

  describeMove: (maze, { keys, cells }, index) =>
    `${keys[index]}: ${moveOf(maze, keys[index])?.name}, to ${nameInFull(maze, cells[index + 1])}.`,

  explainEstimate: explainManhattan,

  guarantees: {
    bfs: "Always finds a shortest route, since every move costs the same.",
    dfs: "Finds some route, often a long one.",
    dijkstra: "Always finds a shortest route. With equal costs it acts as BFS.",
    astar: "Always finds a shortest route, guided by the Manhattan distance.",
    greedy: "Heads for the goal. Quick, but its route may be longer.",
    bidirectional: "Always finds a shortest route, searching from both ends.",
  },

  grip: 0.33,

  stroke(tool, maze, from) {
    const cell = cellAt(maze, from) ?? -1;
    switch (tool) {
      case "Wall":
        return wallStroke(maze, from);
      case "Block":
        return paintStroke(groundAt(maze, cell) === "block" ? "floor" : "block", from);
      case "Start":
        return placeStroke(() => 0);
      case "Goal":
        return dragStroke(nearestGoal(maze, from), maze);
      case "Add goal":
        return (point) =>
          point === from && cell >= 0 ? [{ goal: { cell, present: !goalsOf(maze).includes(cell) } }] : [];
      default:
        return eraseStroke(maze, from);
    }
  },

  draw,
};
