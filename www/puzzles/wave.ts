// A frontier of single cells: a disc on each that waits, sliding in from its parent.
import { between, pixelOf } from "../canvas/camera.ts";
import { ROUND_FROM } from "../canvas/regions.ts";
import { type Art, addDisc, oval, type Stage } from "../canvas/shapes.ts";
import type { Token } from "../canvas/theme.ts";
import type { Change } from "./view.ts";

export const discSwatch = (fill: Token): Art => [{ path: oval(50, 50, 36), fill }];

/** `cellOf` places a state of `changes`, unless it is no part of this wave. */
export function drawWave(
  { pen, camera, grid }: Stage,
  waiting: number[],
  colour: string,
  changes: Change[] = [],
  cellOf: (state: number[]) => number | undefined = ([cell]) => cell,
): void {
  const radius = camera.scale * (camera.scale < 2 * ROUND_FROM ? 0.44 : 0.36);
  const resting = new Set(waiting);
  const [discs, leaving] = [new Path2D(), new Path2D()];
  for (const { part, steps } of changes) {
    for (const { taken, joined } of steps) {
      const parent = cellOf(taken);
      const from = parent === undefined ? undefined : pixelOf(camera, grid, parent);
      if (from) addDisc(leaving, from, radius * (1 - part));
      for (const cell of joined.map(cellOf)) {
        if (cell === undefined || !resting.delete(cell)) continue;
        const to = pixelOf(camera, grid, cell);
        addDisc(discs, between(from ?? to, to, part), radius * (0.8 + part / 5));
      }
    }
  }
  for (const cell of resting) addDisc(discs, pixelOf(camera, grid, cell), radius);
  pen.fillStyle = colour;
  pen.fill(discs);
  pen.globalAlpha = 0.3;
  pen.fill(leaving);
  pen.globalAlpha = 1;
}
