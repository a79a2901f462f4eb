// A frontier of single cells: a disc on each that waits, sliding in from its parent.
import { between, pixelOf } from "../canvas/camera.ts";
import { ROUND_FROM } from "../canvas/regions.ts";
import { type Art, addDisc, fill, oval, type Stage } from "../canvas/shapes.ts";
import type { Token } from "../canvas/theme.ts";
import type { Change } from "./view.ts";

export const discSwatch = (colour: Token): Art => [{ path: oval(50, 50, 36), fill: colour }];

/** `cellOf` places a state of `changes`, unless it is no part of this wave. */
export function drawWave(
  stage: Stage,
  waiting: number[],
  colour: Token,
  changes: Change[] = [],
  cellOf: (state: number[]) => number | undefined = ([cell]) => cell,
): void {
  const { scale } = stage.camera;
  const radius = scale * (scale < 2 * ROUND_FROM ? 0.44 : 0.36);
  const resting = new Set(waiting);
  const [discs, leaving] = [new Path2D(), new Path2D()];
  for (const { part, steps } of changes) {
    for (const { taken, joined } of steps) {
      const parent = cellOf(taken);
      const from = parent === undefined ? undefined : pixelOf(stage, parent);
      if (from) addDisc(leaving, from, radius * (1 - part));
      for (const cell of joined.map(cellOf)) {
        if (cell === undefined || !resting.delete(cell)) continue;
        const to = pixelOf(stage, cell);
        addDisc(discs, between(from ?? to, to, part), radius * (0.8 + part / 5));
      }
    }
  }
  for (const cell of resting) addDisc(discs, pixelOf(stage, cell), radius);
  fill(stage, discs, colour);
  fill(stage, leaving, colour, 0.3);
}
