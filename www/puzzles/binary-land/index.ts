// Binary Land's tools and words.
import { cellAt } from "../../canvas/camera.ts";
import type { BinaryLand } from "../../engine/types.ts";
import { ERASER, LENS } from "../marks.ts";
import { paintStroke, placeStroke } from "../strokes.ts";
import { DIRECTIONS, type PuzzleView } from "../view.ts";
import { HEART, PENGUINS, WALL, WEB } from "./art.ts";
import { COATS, HEART_CELL, NAMES, pieces, WALL_CELL, WEB_CELL } from "./cells.ts";
import { draw } from "./draw.ts";

const nameCell = ({ columns }: BinaryLand, cell: number): string =>
  `(${Math.floor(cell / columns) + 1},\u00a0${(cell % columns) + 1})`;

export const binaryLand: PuzzleView<BinaryLand> = {
  title: "Binary Land",
  tools: [
    { name: "Wall", art: WALL },
    { name: "Web", art: WEB },
    { name: "Erase", art: ERASER },
    { name: "Heart", art: HEART },
    { name: "Gurin", art: PENGUINS[0] },
    { name: "Malon", art: PENGUINS[1] },
    { name: "Look", art: LENS },
  ],
  sideTools: [],
  legend: [
    { swatch: "gurin", text: "Gurin was here" },
    { swatch: "malon", text: "Malon was here" },
    { swatch: "wave", text: "deeper: just now" },
    { swatch: "ring", text: "frontier" },
  ],
  styles: [
    { name: "stage", about: "Like the samples: pillars, a dividing wall, the heart at the top." },
    { name: "open", about: "A few scattered walls and webs." },
    { name: "rescue", about: "The best route must include a rescue." },
    { name: "tricky", about: "Cases that catch the classic slips. Some have no route." },
  ],
  usualSize: [10, 15],
  longestSide: 256,
  goalName: "the heart",
  noun: "state",
  cellOrder: "row, column",
  amount: (cost) => `${cost} s`,
  nameCell,
  nameSpot: (land, [gurin, malon]) =>
    `Gurin\u00a0${nameCell(land, gurin)} with Malon\u00a0${nameCell(land, malon)}`,

  describeCell(land, cell) {
    const ground =
      { [WALL_CELL]: "wall", [WEB_CELL]: "web", [HEART_CELL]: "the heart" }[land.cells[cell]] ?? "floor";
    const here = NAMES.filter((_, penguin) => pieces(land)[penguin] === cell);
    return `Row ${Math.floor(cell / land.columns) + 1}, column ${(cell % land.columns) + 1}: ${[ground, ...here].join(", ")}`;
  },

  describeMove(land, { keys, cells, clock }, index, pick) {
    const isOnWeb = (move: number, penguin: number): boolean =>
      land.cells[cells[move * 2 + penguin]] === WEB_CELL;
    const seconds = `+${clock[index + 1] - clock[index]} s`;
    if (keys[index] === "R") {
      const stuck = isOnWeb(index, 0) ? 0 : 1;
      return `${NAMES[1 - stuck]} rescues ${NAMES[stuck]} from the web: ${seconds}.`;
    }
    const doings = NAMES.map((name, penguin) => {
      if (isOnWeb(index, penguin)) return `${name} is stuck`;
      if (cells[index * 2 + penguin] === cells[index * 2 + 2 + penguin]) return `${name} bumps into a wall`;
      const key = COATS[penguin] === pick ? keys[index] : ({ E: "W", W: "E" }[keys[index]] ?? keys[index]);
      return `${name} walks ${DIRECTIONS[key].name}${isOnWeb(index + 1, penguin) ? " into a web" : ""}`;
    });
    return `${doings.join(", ")}: ${seconds}.`;
  },

  guarantees: {
    bfs: "Finds the fewest moves, which may not be the fewest seconds.",
    dfs: "Finds some route, usually a very long one.",
    dijkstra: "Always finds the fewest seconds.",
    astar: "Always finds the fewest seconds, mostly with far less work.",
    greedy: "Heads for the heart. Quick, but its route may be slower.",
  },

  pieces,
  grip: 0.5,

  stroke(tool, land, from) {
    const piece = ["Gurin", "Malon", "Heart"].indexOf(tool);
    if (piece >= 0) return placeStroke(() => piece);
    const under = land.cells[cellAt(land, from) ?? -1];
    if (tool === "Wall" && under !== WALL_CELL) return paintStroke("wall", from);
    return paintStroke(tool === "Web" && under !== WEB_CELL ? "web" : "floor", from);
  },

  draw,
};
