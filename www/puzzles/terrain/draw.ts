// Terrain's picture. Each ground is a patch with its cost, and with a pattern, so that colour is never needed.
import { clamp, pixelOf, visibleCells } from "../../canvas/camera.ts";
import { drawTint, type Region, ROUND_FROM } from "../../canvas/regions.ts";
import { type Art, oval, type Stage, setType, stampArt } from "../../canvas/shapes.ts";
import type { Token } from "../../canvas/theme.ts";
import { drawBoard, GHOSTS } from "../one-walker/board.ts";
import { drawCellPreview } from "../overlays.ts";
import type { Scene } from "../view.ts";

type Mark = (x: number, y: number) => string;

const tuft: Mark = (x, y) => `M${x - 8} ${y - 4}l4 10M${x} ${y - 8}v14M${x + 8} ${y - 4}l-4 10`;
const clods: Mark = (x, y) => `${oval(x - 5, y + 3, 3, 1.5)}${oval(x + 7, y - 4, 1)}`;
const wave: Mark = (x, y) => `M${x - 12} ${y}q6-8 12 0t12 0`;

/** They keep clear of the middle, where the search writes, and of the top left, where the cost stands. */
const PLACES = [
  [24, 82],
  [78, 20],
  [76, 80],
  [17, 50],
];

const FAMILIES: { ink: Token; mark: Mark; costs: number[] }[] = [
  { ink: "grass", mark: tuft, costs: [2, 3] },
  { ink: "mud", mark: clods, costs: [4, 5, 6] },
  { ink: "water", mark: wave, costs: [7, 8, 9] },
];

/** The costs above 1. Within a family, the dearer ground has more marks. */
export const GROUNDS = FAMILIES.flatMap(({ ink, mark, costs }) =>
  costs.map((_, rank) => {
    const path = PLACES.slice(0, rank + 2)
      .map(([x, y]) => mark(x, y))
      .join("");
    const pattern: Art = [{ path, stroke: ink, width: 4 }];
    const icon: Art = [
      { path: "M24 10h52q14 0 14 14v52q0 14-14 14H24q-14 0-14-14V24q0-14 14-14z", fill: ink },
      { path: mark(37, 36) + mark(63, 66), stroke: "card", width: 6.5 },
    ];
    return { ink, pattern, icon };
  }),
);

/** From this cost up a ground is rock, which has no pattern but a shade for each doubling. */
const ROCK = 10;

/** Its place among the colours of the costs, as in the core's paint.rs. */
export const shadeOf = (cost: number): number =>
  (cost < ROCK ? cost : ROCK + Math.floor(Math.log2(cost / ROCK))) - 2;

/** Pixels a cell. */
const COSTS_FROM = 24;

export function draw(stage: Stage, scene: Scene): void {
  const { pen, camera, theme } = stage;
  const { puzzle, preview, isMoving } = scene;
  const { scale } = camera;
  const colours = theme.get("costs").split(/\s*,\s*/);
  const patches: number[][] = colours.map(() => []);
  const under = (): void => {
    for (const cell of visibleCells(stage)) patches[shadeOf(puzzle.cells[cell])]?.push(cell);
    for (const [shade, patch] of patches.entries())
      if (patch.length > 0)
        drawTint(stage, (cell) => shadeOf(puzzle.cells[cell]) === shade, colours[shade], 0.68, 0);
  };
  const over = (isNumbered: Region): void => {
    if (scale < ROUND_FROM) return;
    const size = Math.round(clamp(scale * 0.2, 9, 16));
    const corner = scale / 2 - size * 0.7;
    for (const [shade, patch] of patches.entries()) {
      const { ink = "ink", pattern } = GROUNDS.at(shade) ?? {};
      const cells = patch.filter((cell) => !isNumbered(cell));
      if (pattern) stampArt(stage, pattern, cells, 1, 0.5);
      if (scale < COSTS_FROM || isMoving) continue;
      setType(stage, ink, size, 600);
      pen.textAlign = "left";
      for (const cell of cells) {
        const { x, y } = pixelOf(stage, cell);
        pen.fillText(String(puzzle.cells[cell]), x - corner - size * 0.3, y - corner + 2, scale - size * 0.8);
      }
    }
  };
  drawBoard(stage, scene, { under, over });
  if (preview) drawCellPreview(stage, preview.point, GHOSTS[preview.tool]);
}
