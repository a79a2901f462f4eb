// The Wall Maze's tools and words.
import { cellAt, middleOf, type Point } from "../../canvas/camera.ts";
import type { WallMaze } from "../../engine/types.ts";
import { ERASER, LENS } from "../marks.ts";
import { dragStroke, paintStroke, placeStroke } from "../strokes.ts";
import { DIRECTIONS, type PuzzleView, type Stroke } from "../view.ts";
import { ADD_GOAL, BLOCK, GOAL, START, THIN_WALL } from "./art.ts";
import { draw } from "./draw.ts";
import { BLOCK_CELL, pieces, rubbedSides, wallStroke } from "./sides.ts";

const place = ({ columns }: WallMaze, cell: number): [number, number] => [
  (cell % columns) + 1,
  Math.floor(cell / columns) + 1,
];

function nameInFull(maze: WallMaze, cell: number): string {
  const [column, row] = place(maze, cell);
  return `column\u00a0${column}, row\u00a0${row}`;
}

/** Takes away blocks and thin walls, and a goal that it starts on. */
function eraseStroke(maze: WallMaze, from: Point): Stroke {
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
function nearestGoal(maze: WallMaze, point: Point): number {
  const gaps = maze.goals.map(({ row, column }) => Math.hypot(column - 0.5 - point.x, row - 0.5 - point.y));
  return 1 + gaps.reduce((nearest, gap, goal) => (gap < gaps[nearest] ? goal : nearest), 0);
}

export const wallMaze: PuzzleView<WallMaze> = {
  title: "Wall Maze",
  tools: [
    { name: "Wall", art: THIN_WALL },
    { name: "Block", art: BLOCK },
    { name: "Erase", art: ERASER },
    { name: "Start", art: START },
    { name: "Goal", art: GOAL },
    { name: "Add goal", art: ADD_GOAL },
    { name: "Look", art: LENS },
  ],
  sideTools: ["Wall", "Erase"],
  legend: [
    { swatch: "ramp", text: "expanded: early to just now" },
    { swatch: "ring", text: "frontier" },
  ],
  styles: [
    { name: "braid", about: "With loops, so that the algorithms differ." },
    { name: "backtracker", about: "One route between any two cells, with long passages." },
    { name: "wilson", about: "One route between any two cells, with many short dead ends." },
    { name: "rooms", about: "Open rooms with doors." },
    { name: "judge", about: "As the judge has them: 6×6, with three walls that matter.", size: [6, 6] },
    { name: "tricky", about: "Judge cases that catch the classic slips.", size: [6, 6] },
  ],
  usualSize: [16, 16],
  longestSide: 2048,
  goalName: "the goal",
  noun: "cell",
  cellOrder: "column, row",
  amount: (cost) => `${cost} ${cost === 1 ? "move" : "moves"}`,
  nameCell: (maze, cell) => `(${place(maze, cell).join(",\u00a0")})`,
  nameSpot: (maze, [cell]) => nameInFull(maze, cell),

  describeCell(maze, cell) {
    const [start, ...goals] = pieces(maze);
    const sides = Object.values(DIRECTIONS).filter((_, bit) => maze.walls[cell] & (1 << bit));
    const walls = sides.length === 0 ? "no walls" : `walls ${sides.map((side) => side.name).join(", ")}`;
    const marks = [cell === start && "the start", goals.includes(cell) && "a goal"].filter(Boolean);
    return `${nameInFull(maze, cell)}: ${[...marks, maze.walls[cell] === BLOCK_CELL && marks.length === 0 ? "a block" : walls].join(", ")}`;
  },

  describeMove: (maze, { keys, cells }, index) =>
    `${keys[index]}: ${DIRECTIONS[keys[index]].name}, to ${nameInFull(maze, cells[index + 1])}.`,

  guarantees: {
    bfs: "Always finds a shortest route, since every move costs the same.",
    dfs: "Finds some route, often a long one.",
    dijkstra: "Always finds a shortest route. With equal costs it acts as BFS.",
    astar: "Always finds a shortest route, guided by the Manhattan distance.",
    greedy: "Heads for the goal. Quick, but its route may be longer.",
    bidirectional: "Always finds a shortest route, searching from both ends.",
  },

  pieces,
  grip: 0.33,

  stroke(tool, maze, from) {
    const cell = cellAt(maze, from) ?? -1;
    switch (tool) {
      case "Wall":
        return wallStroke(maze, from);
      case "Block":
        return paintStroke(maze.walls[cell] === BLOCK_CELL ? "floor" : "wall", from);
      case "Start":
        return placeStroke(() => 0);
      case "Goal":
        return dragStroke(nearestGoal(maze, from), maze, (puzzle) => pieces(puzzle as WallMaze));
      case "Add goal":
        return (point) =>
          point === from && cell >= 0 ? [{ goal: { cell, present: !pieces(maze).includes(cell, 1) } }] : [];
      default:
        return eraseStroke(maze, from);
    }
  },

  draw,
};
