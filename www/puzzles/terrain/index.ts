// Terrain's tools and words.
import { groundAt, moveOf, placeOf } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";
import { counted, decimal } from "../../words.ts";
import { CELL_TOOLS, cellStroke, GOAL, ONE_WALKER, piecesOn } from "../one-walker/tools.ts";

import { nameCell, type PuzzleView } from "../view.ts";
import { draw, GROUNDS, shadeOf } from "./draw.ts";

const BRUSHES = Object.entries({ Grass: 2, Mud: 5, Water: 9 });

function nameInFull(puzzle: Puzzle, cell: number): string {
  const [row, column] = placeOf(puzzle, cell);
  return `row\u00a0${row}, column\u00a0${column}`;
}

const groundName = (puzzle: Puzzle, cell: number): string => groundAt(puzzle, cell) ?? "rock";

const groundOf = (puzzle: Puzzle, cell: number): string =>
  puzzle.cells[cell] ? `${groundName(puzzle, cell)}, which costs ${puzzle.cells[cell]}` : "a block";

const straight: PuzzleView = {
  ...ONE_WALKER,
  tools: [...BRUSHES.map(([name, cost]) => ({ name, art: GROUNDS[shadeOf(cost)].icon })), ...CELL_TOOLS],

  rules: {
    goal: "How does a search find the cheapest way from S to G?",
    gist: "Entering a cell costs its number: grass 2, mud 5, water 9, and floor 1.",
    heading: "Terrain",
    text: "A move goes one cell north, east, south or west, and never onto a block. It costs what the cell that it enters costs, from 1 to 9,999. Close in, a cell that costs more than 1 shows that in its corner, until the search reaches it.",
    costs: [
      ["Floor", "1"],
      ...BRUSHES.map(([name, cost]): [string, string] => [name, String(cost)]),
      ["Rock, redder where dearer", "10 or more"],
    ],
  },
  task: "A program reads maps as the Text tab shows them. It prints each one's least cost, or -1.",
  formatNotes: {
    terrain:
      "A digit is what a cell costs to enter, and # is a block. For costs above 9, put spaces between the cells. S is the start, and each G a goal.",
  },
  whyNoRoute: "Blocks cut the start off from the goal.",
  chart: {
    goal: GOAL,
    ofWhat: " of the map",
    left: "cost left",
    unit: "",
  },
  spent: "cost so far",
  best: "a cheapest route",
  amount: decimal,
  total: (cost) => `cost ${decimal(cost)}`,
  cellOrder: "(row, column)",
  nameCell,
  nameState: (puzzle, [cell]) => nameInFull(puzzle, cell),
  describeCell: (puzzle, cell) =>
    `${nameInFull(puzzle, cell)}: ${[...piecesOn(puzzle, cell), groundOf(puzzle, cell)].join(", ")}`,
  describeMove: (puzzle, { keys, cells }, index) =>
    `Walk ${moveOf(puzzle, keys[index])?.name}, to ${nameInFull(puzzle, cells[index + 1])}: ${groundOf(puzzle, cells[index + 1])}.`,

  stroke: cellStroke,
  draw,
};

const withDiagonals: PuzzleView = {
  ...straight,
  usualEstimate: "octile",
  rules: {
    ...straight.rules,
    gist: "A straight move costs 10 and a diagonal 10√2, about 14.1, times the ground. No corner can be cut.",
    heading: "Terrain with diagonals",
    text: "A move goes to any of the eight neighbours, and never onto a block or across its corner. A straight move costs 10 times the cell that it enters, and a diagonal one 10√2 times, about 14.1. Costs are exact, and shown to one decimal. A route's length counts 1 and √2.",
  },
  gameWords: {
    intro: () => "Walk to G with the pad, swipes or the keys: WASD, and Q, E, Z and C for the diagonals.",
    deadEnd: "A block, its corner or the border is in the way",
  },
  describeMove: (puzzle, { keys, cells, clock }, index) =>
    `Walk ${moveOf(puzzle, keys[index])?.name}, to ${nameInFull(puzzle, cells[index + 1])}: ${groundName(puzzle, cells[index + 1])}, for ${decimal(clock[index + 1] - clock[index])}.`,
  explainEstimate([rows, columns]) {
    const diagonal = Math.min(rows, columns);
    return `${counted(diagonal, "diagonal move")} and ${Math.abs(rows - columns)} straight to the nearest goal, as if nothing were in the way`;
  },
};

export const terrain: PuzzleView = { ...straight, withDiagonals };
