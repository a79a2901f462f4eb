import { type Art, oval } from "../../canvas/shapes.ts";

export const START: Art = [
  { path: oval(50, 50, 42), fill: "accent", stroke: "card", width: 9 },
  { path: "M63 35c-5-9-26-9-26 3 0 15 27 8 27 23 0 13-23 13-28 3", stroke: "card", width: 9 },
];

export const GOAL: Art = [
  { path: "M50 8 92 50 50 92 8 50z", fill: "good", stroke: "card", width: 16 },
  { path: "M50 8 92 50 50 92 8 50z", stroke: "good", width: 8 },
  { path: "M62 39a16.5 16.5 0 1 0 4 12H52", stroke: "card", width: 8.5 },
];

export const ADD_GOAL: Art = [
  { path: "M50 12 88 50 50 88 12 50z", stroke: "good", width: 8 },
  { path: "M50 36v28M36 50h28", stroke: "good", width: 8 },
];
