// The search, cell by cell. A state is a pair, so each cell shows a share for each penguin.
import { openCells, pairsWith } from "../pairs.ts";
import type { Scene } from "../view.ts";

/** Each is indexed by twice the cell for Gurin, and one more for Malon. */
export interface Shades {
  /** How deep its colour is, up to 1. */
  depth: Float32Array;
  /** Its share of the fullest cell's waiting states. */
  waiting: Float32Array;
  /** 1 where it can be, in the states reached so far, while the other is on the cell that is pointed at. */
  isPartner: Uint8Array;
}

/**
 * A cell is pale where a penguin has been, and deep where the latest steps have put it: that is the wave.
 * Once a route is found, the wave and the frontier step back for it.
 */
export function shadesOf({ puzzle: land, search, step = 0, route, pointedCell }: Scene): Shades {
  const count = land.cells.length * 2;
  const shades = {
    depth: new Float32Array(count),
    waiting: new Float32Array(count),
    isPartner: new Uint8Array(count),
  };
  const tally = search?.watch?.tally(step);
  if (!tally) return shades;
  const [mostExpanded, mostWaiting, mostRecent] = [tally.expanded, tally.waiting, tally.recent].map(
    (counts) => counts.reduce((most, count) => Math.max(most, count), 1),
  );
  const open = openCells(land);
  for (const penguin of [0, 1]) {
    const reached =
      pointedCell === undefined
        ? undefined
        : search?.watch?.summaries(pairsWith(land, 1 - penguin, pointedCell), step);
    for (let place = 0; place < open.length; place++) {
      const at = open[place] * 2 + penguin;
      const recent = tally.recent[at] / mostRecent;
      const wave = route ? 0 : 0.42 * Math.sqrt(recent * Math.sqrt(recent));
      if (tally.expanded[at] > 0)
        shades.depth[at] = 0.13 + 0.17 * Math.sqrt(tally.expanded[at] / mostExpanded) + wave;
      if (!route) shades.waiting[at] = tally.waiting[at] / mostWaiting;
      if (reached?.isReached[place]) shades.isPartner[at] = 1;
    }
  }
  return shades;
}

/** Where each penguin's frontier dot is, as a share of the cell across and down. */
export const DOT_CORNERS = [0.23, 0.77];

/** A dot is larger where more waiting states have that penguin there. */
export const dotRadius = (scale: number, waiting: number): number =>
  Math.min(11, scale * (0.04 + 0.085 * Math.sqrt(waiting)));

/** In a smaller cell, a core of the penguin's colour would only muddy the dot. */
export const DOT_CORES_FROM = 32;

export const dotRim = (scale: number): number => Math.min(2.5, scale * 0.0375);

/** Half the side of the frame around a cell where each penguin can be. Gurin's is square, and Malon's round. */
export const PARTNER_FRAMES = [0.3, 0.4];
