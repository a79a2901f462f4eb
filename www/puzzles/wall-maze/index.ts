// The Wall Maze's tools and words.

import type { Point } from "../../canvas/camera.ts";
import { groundAt, infoOf, moveOf, placeOf } from "../../engine/core.ts";
import type { Edit, Puzzle } from "../../engine/types.ts";
import { inflected } from "../../words.ts";
import { CELL_TOOLS, cellStroke, GOAL, ONE_WALKER, piecesOn } from "../one-walker/tools.ts";
import { ERASE, type PuzzleView, type Stroke } from "../view.ts";
import { draw, THIN_WALL } from "./draw.ts";
import { hasWall, rubbedSides, type Side, sidesOf, wallBit, wallStroke } from "./sides.ts";

const isBlock = (maze: Puzzle, cell: number): boolean => groundAt(maze, cell) === "block";

/** The edits that give a block's sides the walls which they had before it, as far as `versions` tell. */
function wallsUnder(cell: number, cleared: number[], versions: Puzzle[]): Edit[] {
  const now = versions[versions.length - 1];
  const before = versions.findLast((maze) => !isBlock(maze, cell));
  if (!before || !isBlock(now, cell)) return [];
  return sidesOf(now, cell).flatMap((side: Side) => {
    const other = side[0] + side[1] - cell;
    // A dead end that the block closed only looks like another block.
    const openings = sidesOf(now, other).filter((each) => !hasWall(before, each));
    const wasDeadEnd = openings.join() === side.join();
    if (isBlock(now, other) && !cleared.includes(other) && !wasDeadEnd) return [];
    const free = versions.findLast((maze) => !side.some((each) => isBlock(maze, each)));
    return free ? [{ walls: { between: [side], present: hasWall(free, side) } }] : [];
  });
}

/**
 * Where `stroke` takes a block away, the thin walls that it covered come back. A block is a cell with four walls,
 * so the maze itself forgets which of them were there before it.
 */
function restoringWalls(stroke: Stroke, maze: Puzzle, earlier: Puzzle[]): Stroke {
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

function nameInFull(maze: Puzzle, cell: number): string {
  const [row, column] = placeOf(maze, cell);
  return `column\u00a0${column}, row\u00a0${row}`;
}

/** Takes away thin walls too. */
function rubStroke(maze: Puzzle, from: Point): Stroke {
  const erase = cellStroke(ERASE, maze, from);
  let last = from;
  return (point, puzzle) => {
    const rubbed = point ? [rubbedSides(maze, last, point)] : [];
    last = point ?? last;
    return [...erase(point, puzzle), ...rubbed];
  };
}

export const wallMaze: PuzzleView = {
  ...ONE_WALKER,
  tools: [{ name: "Wall", art: THIN_WALL }, ...CELL_TOOLS],
  sideTools: ["Wall", ERASE],

  rules: {
    goal: "How does a search find the shortest way from S to G?",
    gist: "A move goes north, east, south or west, never through a wall.",
    heading: "Wall Maze ",
    text: "Walls lie between cells. Find a shortest string of N, E, S and W from the start to a goal. North is up, and a cell is written column first.",
  },
  task: "This is POJ 2935. A program reads 6×6 cases until 0 0. Each has the start, the goal and three walls. A wall is its two ends, as distances from the left and the top. It prints any shortest route.",
  formatNotes: {
    judge: "Judge format: start and goal as column, row. Then three walls as x1 y1 x2 y2.",
    drawn: "Drawn format: S is the start, and each G a goal.",
  },
  judgeLimits: "It has room for a 6×6 board with one goal and three straight walls.",
  whyNoRoute: "Walls cut the start off from the goal.",
  chart: {
    goal: GOAL,
    ofWhat: " of the maze",
    left: "moves left",
    unit: "",
  },
  spent: "moves so far",
  best: "a shortest route",
  amount: (cost) => `${cost} ${inflected(cost, "move")}`,
  cellOrder: "(column, row)",
  nameCell: (maze, cell) => `(${placeOf(maze, cell).reverse().join(",\u00a0")})`,
  nameState: (maze, [cell]) => nameInFull(maze, cell),

  describeCell(maze, cell) {
    const sides = infoOf(maze).moves.filter(({ key }) => maze.cells[cell] & wallBit(maze, key));
    const walls = sides.length === 0 ? "no walls" : `walls ${sides.map((side) => side.name).join(", ")}`;
    const marks = piecesOn(maze, cell);
    return `${nameInFull(maze, cell)}: ${[...marks, groundAt(maze, cell) === "block" && marks.length === 0 ? "a block" : walls].join(", ")}`;
  },

  describeMove: (maze, { keys, cells }, index) =>
    `Walk ${moveOf(maze, keys[index])?.name}, to ${nameInFull(maze, cells[index + 1])}.`,

  stroke(tool, maze, from, earlier) {
    if (tool === "Wall") return wallStroke(maze, from);
    const stroke = tool === ERASE ? rubStroke(maze, from) : cellStroke(tool, maze, from);
    return restoringWalls(stroke, maze, earlier);
  },
  draw,
};
