// Binary Land's pieces and grounds.
import { type Art, oval } from "../../canvas/shapes.ts";
import type { Token } from "../../canvas/theme.ts";
import { groundAt, infoOf } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";

/** Each penguin's colour. */
export const COATS = ["first-walker", "second-walker"] as const;

export const nameOf = (penguin: number): string => infoOf({ kind: "binary-land" }).walkers[penguin].name;

export const isWeb = (land: Puzzle, cell: number): boolean => groundAt(land, cell) === "web";

const BODY =
  "M50 9C30 9 21 24 21 42c0 7-3 13-3 22 0 18 14 27 32 27s32-9 32-27c0-9-3-15-3-22C79 24 70 9 50 9z";
const FLIPPERS = "M23 47C13 52 6 62 6 71c7 1 14-3 18-9zM77 47c10 5 17 15 17 24-7 1-14-3-18-9z";
const FRONT =
  "M50 30c-3-8-22-10-22 9 0 6 2 10 5 13-4 4-6 9-6 15 0 13 10 19 23 19s23-6 23-19c0-6-2-11-6-15 3-3 5-7 5-13 0-19-19-17-22-9z";

const penguin = (coat: Token, dress: Art): Art => [
  { path: BODY + FLIPPERS, stroke: "card", width: 7 },
  { path: FLIPPERS, fill: coat },
  { path: BODY, fill: coat },
  { path: FRONT, fill: "belly" },
  { path: oval(37, 91, 10, 5) + oval(63, 91, 10, 5), fill: "beak" },
  { path: oval(33.5, 46, 4, 2.8) + oval(66.5, 46, 4, 2.8), fill: "blush" },
  { path: oval(39.5, 37, 4.2, 5) + oval(60.5, 37, 4.2, 5), fill: "pupil" },
  { path: oval(41, 35, 1.5) + oval(62, 35, 1.5), fill: "belly" },
  { path: "M44 44q6-4 12 0l-6 6z", fill: "beak", stroke: "beak", width: 3 },
  ...dress,
];

/** Gurin has a tuft and a bow tie, and Malon a ribbon, so that colour is not needed to tell them apart. */
export const PENGUINS: Art[] = [
  penguin(COATS[0], [
    { path: "M50 11q-2-7-8-8m8 8q1-7 7-9", stroke: COATS[0], width: 4.5 },
    { path: "M50 62 39 56v12zl11-6v12z", fill: "pupil", stroke: "pupil", width: 3 },
  ]),
  penguin(COATS[1], [
    { path: "M67 15 57 1l-7 16zl17-2-7 17z", fill: "beak", stroke: "beak", width: 5 },
    { path: oval(67, 15, 4.5), fill: "belly" },
    { path: "M36 34l-4-3m32 3 4-3", stroke: "pupil", width: 2 },
  ]),
];

export const HEART: Art = [
  {
    path: "M50 87C20 66 10 51 10 36c0-13 9-21 20-21 9 0 16 5 20 13 4-8 11-13 20-13 11 0 20 8 20 21 0 15-10 30-40 51z",
    fill: "heart",
    stroke: "card",
    width: 6,
  },
  { path: "M22 35q1-8 9-9", stroke: "belly", width: 4 },
];

function web(): string {
  const spoke = (index: number, radius: number): string => {
    const angle = ((index + 0.5) * Math.PI) / 4;
    return `${(50 + radius * Math.cos(angle)).toFixed(1)} ${(50 + radius * Math.sin(angle)).toFixed(1)}`;
  };
  const eight = [0, 1, 2, 3, 4, 5, 6, 7];
  const ring = (radius: number): string =>
    `M${spoke(0, radius)}${eight.map((index) => `Q${spoke(index + 0.5, radius * 0.78)} ${spoke(index + 1, radius)}`).join("")}`;
  return eight.map((index) => `M50 50L${spoke(index, 49)}`).join("") + [16, 29, 42].map(ring).join("");
}

export const WEB: Art = [
  { path: web(), stroke: "floor", width: 6 },
  { path: web(), stroke: "web", width: 3 },
];

/** Too small for its rings, a web is a bold star. */
export const FAR_WEB: Art = [{ path: "M14 14l72 72M86 14 14 86M50 6v88M6 50h88", stroke: "web", width: 8 }];

export const PIN: Art = [
  { path: "M50 50 28 94", stroke: "ink", width: 9 },
  { path: oval(58, 34, 27), fill: "ink", stroke: "card", width: 10 },
  { path: oval(66, 26, 7), fill: "card" },
];

/** Where a partner can be. Gurin's frame is square, and Malon's round. */
export const PARTNERS: Art[] = [
  [{ path: "M22 22h56v56H22z", stroke: COATS[0], width: 6 }],
  [{ path: oval(50, 50, 42), stroke: COATS[1], width: 6 }],
];

/** It stays while a penguin is away, so that its start can still be dragged. */
export const START_PLATES: Art[] = COATS.map((coat) => [
  { path: oval(50, 50, 13), fill: "card", stroke: coat, width: 11 },
]);
