import { beforeAll, expect, test } from "vitest";
import { paintStroke } from "../../www/puzzles/strokes.ts";
import { wallStroke } from "../../www/puzzles/wall-maze/sides.ts";
import { startCores } from "./cores.ts";

beforeAll(startCores);

const maze = (walls = new Uint8Array(25)) => ({ kind: "wall-maze", rows: 5, columns: 5, cells: walls });
const point = (x, y) => ({ x, y });
const east = (row, column) => [row * 5 + column, row * 5 + column + 1];
const south = (row, column) => [row * 5 + column, row * 5 + column + 5];

function drag(puzzle, ...points) {
  const stroke = wallStroke(puzzle, points[0]);
  const edits = [...points, null].flatMap((each) => stroke(each, puzzle)).map((edit) => edit.walls);
  return {
    sides: edits
      .flatMap((edit) => edit.between)
      .filter((side, at, all) => all.findIndex((other) => `${other}` === `${side}`) === at),
    present: edits[0].present,
  };
}

test("a fast drag paints every cell on its way, and none outside", () => {
  const [edit] = paintStroke("wall", point(0.5, 1.5))(point(7, 1.5), maze());
  expect(edit.paint.cells).toEqual([5, 6, 7, 8, 9]);
});

test("a click puts a wall on the nearest side", () => {
  expect(drag(maze(), point(1.8, 2.5))).toEqual({ sides: [east(2, 1)], present: true });
});

test("a wobbling drag keeps to its grid line", () => {
  const { sides } = drag(maze(), point(0.4, 2.1), point(1.9, 2.45), point(3.8, 1.6));
  expect(sides).toEqual([0, 1, 2, 3].map((column) => south(1, column)));
});

test("a drag turns a corner without a gap", () => {
  const { sides } = drag(maze(), point(1, 1), point(3, 1), point(3, 3));
  expect(sides).toEqual([south(0, 1), south(0, 2), east(1, 2), east(2, 2)]);
});

test("a drag that starts on a wall erases", () => {
  expect(drag(maze(new Uint8Array(25).fill(2)), point(0.5, 2), point(3, 2)).present).toBe(false);
});
