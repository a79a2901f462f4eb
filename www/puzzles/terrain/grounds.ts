// How the grounds look. Each has a pattern of its own, so that colour is never needed.
import { type Art, oval } from "../../canvas/shapes.ts";
import type { Token } from "../../canvas/theme.ts";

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
