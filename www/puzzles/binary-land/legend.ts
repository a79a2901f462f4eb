// What the marks on Binary Land's board mean.
import { type Art, oval } from "../../canvas/shapes.ts";
import { EXPLORED, routeLegend, tintSwatch } from "../overlays.ts";
import { partnersOf } from "../pairs.ts";
import type { Legend, Scene } from "../view.ts";
import { discSwatch } from "../wave.ts";
import { PARTNERS, PENGUINS } from "./art.ts";
import { COATS, nameOf } from "./cells.ts";
import { showsCrowd } from "./ground.ts";

const DOTS: Art = COATS.map((fill, penguin) => ({ path: oval(25 + penguin * 50, 50, 21), fill }));

export function legend(scene: Scene): Legend {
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
