// The pairs of one step: taken, reached and next. A thread joins the partners of one that is pointed at.
import { clamp, type Point, pixelOf } from "../../canvas/camera.ts";
import { drawArt, outline, type Stage } from "../../canvas/shapes.ts";
import type { Scene } from "../view.ts";
import { NEXT, PARTNERS, PENGUINS, REACHED } from "./art.ts";
import { COATS } from "./cells.ts";

/** Pixels a cell. Further out, the pairs just reached would lie under the pair just taken. */
export const REACHED_FROM = 18;

/** Where a mark goes once a cell's middle is taken, from that middle in cells. The heart keeps the top. */
const CORNERS = [
  [-0.36, 0.36],
  [0.36, 0.36],
  [-0.4, -0.3],
  [0.4, -0.3],
  [0, 0.44],
  [-0.44, 0.03],
  [0.44, 0.03],
];

interface Mark {
  cells: number[];
  /** For each penguin. */
  at: Point[];
  isAside: boolean[];
}

interface Marks {
  next?: Mark;
  reached: Mark[];
}

/** Finds each mark a place where it hides neither the heart, a penguin nor another mark. */
export function placeMarks(
  { camera }: Pick<Stage, "camera">,
  { puzzle: land, state, next, reached = [] }: Scene,
): Marks {
  const counts = new Map([land.pieces[2], ...(state ?? land.pieces)].map((cell) => [cell, 1]));
  const reach = Math.max(24, camera.scale);
  const place = (cells: number[]): Mark => {
    const before = cells.map((cell) => {
      const count = counts.get(cell) ?? 0;
      counts.set(cell, count + 1);
      return count;
    });
    const at = cells.map((cell, penguin) => {
      const { x, y } = pixelOf(camera, land, cell);
      const [across, down] = before[penguin] === 0 ? [0, 0] : CORNERS[(before[penguin] - 1) % CORNERS.length];
      return { x: x + across * reach, y: y + down * reach };
    });
    return { cells, at, isAside: before.map((count) => count > 0) };
  };
  return {
    next: next && place(next),
    reached:
      camera.scale < REACHED_FROM
        ? []
        : reached.filter(({ cells }) => cells.join() !== next?.join()).map(({ cells }) => place(cells)),
  };
}

/** It sags, so that it is never taken for a route. */
function drawThread({ pen, camera, theme }: Stage, [from, to]: Point[]): void {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const bend = (across < 0 ? -0.2 : 0.2) * Math.min(1, (camera.scale * 8) / (Math.hypot(across, down) || 1));
  pen.save();
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.quadraticCurveTo(from.x + across / 2 - down * bend, from.y + down / 2 + across * bend, to.x, to.y);
  // A pale edge carries it over the walls.
  pen.strokeStyle = theme.card;
  pen.lineWidth = 4;
  pen.stroke();
  pen.setLineDash([4, 4]);
  pen.strokeStyle = theme.ink;
  pen.lineWidth = 1.5;
  pen.stroke();
  pen.restore();
}

/** What lies under the penguins. */
export function drawUnderlay(stage: Stage, scene: Scene, { next, reached }: Marks): void {
  const { camera, theme } = stage;
  const { puzzle: land, state, pointedCell = -1 } = scene;
  const own = state && { cells: state, at: state.map((cell) => pixelOf(camera, land, cell)) };
  for (const pair of [own, next, ...reached])
    if (pair?.cells.includes(pointedCell)) drawThread(stage, pair.at);
  for (const cell of state ?? []) outline(stage, cell, theme.ink, clamp(camera.scale * 0.06, 2, 3.5));
}

export function drawMarks(stage: Stage, { next, reached }: Marks): void {
  const { scale } = stage.camera;
  for (const penguin of [0, 1]) {
    for (const { at } of reached) drawArt(stage, REACHED[penguin], at[penguin], clamp(scale * 0.27, 9, 18));
    if (!next) continue;
    const size = next.isAside[penguin] ? clamp(scale * 0.42, 15, 44) : clamp(scale * 0.56, 17, 44);
    drawArt(stage, NEXT[penguin], next.at[penguin], size);
  }
}

export function drawChoice(stage: Stage, { puzzle: land, choice }: Scene): void {
  if (!choice) return;
  const { camera, theme } = stage;
  const { cells, begun } = choice;
  if (begun !== undefined) {
    outline(stage, begun, theme.get(COATS[0]), 4);
    drawArt(stage, PENGUINS[0], pixelOf(camera, land, begun), camera.scale * 0.6);
  }
  for (const cell of cells)
    drawArt(stage, PARTNERS[Number(begun !== undefined)], pixelOf(camera, land, cell), camera.scale);
}
