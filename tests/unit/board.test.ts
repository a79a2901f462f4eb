import { expect, test } from "vitest";
import { cameraFor } from "../../www/canvas/camera.ts";
import { outlinesOf } from "../../www/canvas/regions.ts";

const grid = { rows: 5, columns: 5 };

test("a ring of cells has one outline outside and one inside, both set back into it", () => {
  const camera = cameraFor(grid, { left: 0, top: 0, right: 100, bottom: 100 }, null);
  const ring = [6, 7, 8, 11, 13, 16, 17, 18];
  const outlines = outlinesOf({ camera, grid }, (cell) => ring.includes(cell), 0.25);
  expect(outlines.map((corners) => corners.map(({ x, y }) => `${x} ${y}`).sort())).toEqual([
    ["1.25 1.25", "1.25 3.75", "3.75 1.25", "3.75 3.75"],
    ["1.75 1.75", "1.75 3.25", "3.25 1.75", "3.25 3.25"],
  ]);
});

test("a cell shows even where the margins leave no room", () => {
  const { visible, scale } = cameraFor(grid, { left: 20, top: 24, right: 5, bottom: -6 }, null);
  expect(Math.min(scale, visible.right - visible.left, visible.bottom - visible.top)).toBeGreaterThan(0);
});
