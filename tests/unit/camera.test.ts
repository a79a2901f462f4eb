import { expect, test } from "vitest";
import { cameraFor, cellAt, moved, pixelOf, toBoard } from "../../www/canvas/camera.ts";
import { seeded } from "./seeded.ts";

const AREA = { left: 30, top: 20, right: 830, bottom: 620 };

test("a fitted maze shows whole, and each cell is under its own pixel", () => {
  const { below } = seeded(1);
  for (let round = 0; round < 200; round++) {
    const grid = { rows: 1 + below(90), columns: 1 + below(90) };
    const camera = cameraFor(grid, AREA, null);
    expect(camera.visible).toEqual({ left: 0, top: 0, right: grid.columns, bottom: grid.rows });
    const cell = below(grid.rows * grid.columns);
    expect(cellAt(grid, toBoard(camera, pixelOf({ camera, grid }, cell)))).toBe(cell);
  }
});

test("zooming keeps what is under the pointer there", () => {
  const grid = { rows: 60, columns: 80 };
  const [far, pointer] = [cameraFor(grid, AREA, null), { x: 230, y: 420 }];
  const near = cameraFor(grid, AREA, moved(far, pointer, pointer, 4));
  expect(near.scale).toBe(40);
  expect(toBoard(near, pointer)).toEqual({ x: 20, y: 40 });
});

test("the maze cannot be panned out of view", () => {
  const camera = cameraFor({ rows: 60, columns: 80 }, AREA, { zoom: 4, x: -500, y: 500 });
  expect(camera.visible).toEqual({ left: 0, top: 45, right: 20, bottom: 60 });
});
