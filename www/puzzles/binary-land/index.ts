// Binary Land's legend, strokes and words.
import { cellAt } from "../../canvas/camera.ts";
import { type Art, oval } from "../../canvas/shapes.ts";
import { groundAt, moveOf, placeOf } from "../../engine/core.ts";
import { discSwatch, EXPLORED, routeLegend, tintSwatch } from "../overlays.ts";
import { partnersOf } from "../pairs.ts";
import { paintStroke, placeStroke } from "../strokes.ts";
import { type Legend, nameCell, type PuzzleView, type Scene } from "../view.ts";
import { COATS, HEART, isWeb, nameOf, PARTNERS, PENGUINS } from "./art.ts";
import { draw, showsCrowd, TOOLS } from "./draw.ts";

const DOTS: Art = COATS.map((fill, penguin) => ({ path: oval(25 + penguin * 50, 50, 21), fill }));

function legend(scene: Scene): Legend {
  const { search, algorithm, step = 0, state, isChosen, leader, pinned, choice } = scene;
  if (search && pinned) {
    const { explored, waiting } = partnersOf(search, step, pinned);
    const partner = 1 - pinned.walker;
    return [
      { swatch: PENGUINS[pinned.walker], text: `${nameOf(pinned.walker)} is pinned` },
      waiting.length > 0 && { swatch: discSwatch(COATS[partner]), text: `${nameOf(partner)} waits` },
      explored.size > 0 && { swatch: EXPLORED, text: `${nameOf(partner)} has been` },
    ];
  }
  const waits = showsCrowd(scene) && (search?.report(step)?.waiting ?? 0) > 0;
  const hasFront = waits && step > 0 && !scene.route && !choice;
  const shown = leader ? "closest to winning" : isChosen ? "chosen pair" : "pair just taken";
  return [
    hasFront && { swatch: tintSwatch("front", "frontier"), text: "frontier’s edge" },
    waits && { swatch: DOTS, text: `a waiting pair${algorithm?.isInferred ? " (inferred)" : ""}` },
    step > 0 && !scene.blame && { swatch: EXPLORED, text: "explored" },
    choice && { swatch: PARTNERS[Number(choice.begun !== undefined)], text: "can be picked" },
    ...routeLegend(scene, COATS, COATS),
    (leader ?? state) && { swatch: PENGUINS[0], partner: PENGUINS[1], text: shown },
  ];
}

export const binaryLand: PuzzleView = {
  tools: TOOLS,

  legend,
  rules: {
    goal: "How does a search get two penguins to the heart?",
    gist: "One key moves Gurin and Malon, mirrored. They must arrive together. Webs trap them.",
    heading: "Binary Land ",
    text: "Gurin and Malon must stand on the heart at the same time. You steer one, and the other moves too, with east and west swapped. A wall stops only the one that meets it. A penguin on a web is stuck, and two stuck penguins have lost. They may share a cell, and pass through each other.",
    costs: [
      ["5 s", "Both walk."],
      ["2 s", "Yours walks, and the other is stuck."],
      ["3 s", "The other walks, still mirrored, and yours is stuck."],
      ["11 s", "A rescue: the free one pulls the stuck one over from the next cell."],
    ],
  },
  task: "This is ZOJ 3478. A program reads the number of cases. Each has 10 rows of 15 cells, and then Gurin's and Malon's start as row and column, from 1. It prints the least time, steering whichever penguin is better, or -1.",
  formatNotes: {
    judge: "A dot is floor, X a wall, O a web, H the heart. Then Gurin's and Malon's start, as row, column.",
  },
  goalName: "the heart",
  whyNoRoute: "They can never be on the heart together.",
  gameWords: {
    intro: (pick) =>
      `You steer ${nameOf(pick)}, and ${nameOf(1 - pick)} mirrors east and west. Use the pad, swipes, the arrow keys or WASD; R rescues.`,
    refusals: { R: "A rescue needs one penguin stuck, and the other right beside it." },
    deadEnd: "Both penguins are stuck",
  },
  chart: {
    goal: HEART,
    ofWhat: " of positions",
    left: "time left",
    unit: " s",
  },
  noun: "pair",
  usualEstimate: "own",
  spent: "time so far",
  best: "a quickest route",
  amount: (cost) => `${cost} s`,
  cellOrder: "(row, column)",
  nameCell,
  nameState: (land, [gurin, malon]) =>
    `Gurin\u00a0${nameCell(land, gurin)} with Malon\u00a0${nameCell(land, malon)}`,

  describeCell(land, cell) {
    const ground = groundAt(land, cell)?.replace("heart", "the heart");
    const here = [0, 1].filter((penguin) => land.pieces[penguin] === cell).map(nameOf);
    const [row, column] = placeOf(land, cell);
    return `Row ${row}, column ${column}: ${[ground, ...here].join(", ")}`;
  },

  describeMove(land, { keys, cells, headings, clock }, index) {
    const isOnWeb = (move: number, penguin: number): boolean => isWeb(land, cells[move * 2 + penguin]);
    const seconds = `+${clock[index + 1] - clock[index]} s`;
    if (keys[index] === "R") {
      const stuck = isOnWeb(index, 0) ? 0 : 1;
      return `${nameOf(1 - stuck)} rescues ${nameOf(stuck)} from the web: ${seconds}.`;
    }
    const doings = [0, 1].map(nameOf).map((name, penguin) => {
      if (isOnWeb(index, penguin)) return `${name} is stuck`;
      if (cells[index * 2 + penguin] === cells[index * 2 + 2 + penguin]) return `${name} bumps into a wall`;
      return `${name} walks ${moveOf(land, headings[index * 2 + penguin])?.name}${isOnWeb(index + 1, penguin) ? " into a web" : ""}`;
    });
    return `${doings.join(", ")}: ${seconds}.`;
  },

  explainEstimate: ([gurin, malon]) =>
    `Gurin ${gurin} s + Malon ${malon} s = ${gurin + malon} s: each one's own way to the heart, at 2 s a step if controlled, 3 s if not, and 11 s out of a web`,

  grip: 0.5,

  stroke(tool, land, from) {
    const piece = ["Gurin", "Malon", "Heart"].indexOf(tool);
    if (piece >= 0) return placeStroke(() => piece);
    const under = groundAt(land, cellAt(land, from) ?? -1);
    if (tool === "Wall" && under !== "wall") return paintStroke("wall", from);
    return paintStroke(tool === "Web" && under !== "web" ? "web" : "floor", from);
  },

  draw,
};
