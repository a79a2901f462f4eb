// What the marks on Binary Land's board mean.
import type { Theme } from "../../canvas/theme.ts";
import { FRAME, routeLegend } from "../overlays.ts";
import type { LegendItem, Scene } from "../view.ts";
import { whatIfLegend } from "../what-if.ts";
import { LEADERS, NEXT, PARTNERS, REACHED } from "./art.ts";
import { COATS } from "./cells.ts";
import { partnersOf, showsCrowd } from "./ground.ts";
import { REACHED_FROM } from "./marks.ts";

export function legend(scene: Scene, scale: number, theme: Theme): LegendItem[] {
  const { search, step = 0, state, isChosen, reached = [], next, leader, isExhausted, whatIf } = scene;
  if (whatIf) return whatIfLegend(whatIf, scale);
  const partner = [0, 1].find((penguin) => partnersOf(scene, penguin).length > 0);
  const items: (LegendItem | false | undefined)[] = [
    showsCrowd(scene) &&
      (search?.report(step)?.waiting ?? 0) > 0 && {
        swatch: "crowd",
        text: `frontier: ${theme["crowd-word"]} = more pairs wait`,
      },
    isExhausted && { swatch: "visited", text: "a penguin can get here" },
    leader && { swatch: LEADERS[0], text: "the pair closest to winning so far" },
    state && { swatch: FRAME, text: isChosen ? "chosen pair" : "pair just taken" },
    reached.length > 0 &&
      scale >= REACHED_FROM && { swatch: REACHED[0], letter: reached[0].key, text: "pair it reached" },
    next && { swatch: NEXT[0], text: "next pair" },
    scene.choice && { swatch: PARTNERS[Number(scene.choice.begun !== undefined)], text: "can be picked" },
    ...routeLegend(scene, COATS, COATS),
    partner !== undefined && { swatch: PARTNERS[partner], text: "partner can be here" },
  ];
  return items.filter((item) => !!item);
}
