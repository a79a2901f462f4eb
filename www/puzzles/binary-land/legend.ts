// What the marks on Binary Land's board mean.
import type { Art } from "../../canvas/shapes.ts";
import type { Theme } from "../../canvas/theme.ts";
import { FRAME, lineSwatch, routeLegend } from "../overlays.ts";
import type { LegendItem, Scene } from "../view.ts";
import { whatIfLegend } from "../what-if.ts";
import { LEADERS, NEXT, PARTNERS, REACHED, START_PLATES } from "./art.ts";
import { COATS } from "./cells.ts";
import { partnersOf, showsCrowd } from "./ground.ts";
import { REACHED_FROM } from "./marks.ts";

const pair = ([swatch, partner]: Art[]): Pick<LegendItem, "swatch" | "partner"> => ({ swatch, partner });

export function legend(scene: Scene, scale: number, theme: Theme): LegendItem[] {
  const { search, step = 0, state, isChosen, reached = [], next, leader, isExhausted, route, whatIf } = scene;
  if (whatIf) return whatIfLegend(whatIf, scale);
  const partner = [0, 1].find((penguin) => partnersOf(scene, penguin).length > 0);
  const items: (LegendItem | false | undefined)[] = [
    showsCrowd(scene) &&
      (search?.report(step)?.waiting ?? 0) > 0 && {
        swatch: "crowd",
        text: `${scene.algorithm?.isInferred ? "inferred " : ""}frontier: ${theme.get("crowd-word")} = more pairs wait`,
      },
    isExhausted && { swatch: "visited", text: "in an explored pair" },
    leader && { ...pair(LEADERS), text: "the explored pair closest to winning" },
    state && { swatch: FRAME, text: isChosen ? "chosen pair" : "pair just taken" },
    (leader || (state && (isChosen || !route))) &&
      step > 1 && { swatch: lineSwatch(COATS), text: "how they got there" },
    next && { ...pair(NEXT), text: "next pair" },
    reached.some(({ cells }) => cells.join() !== next?.join()) &&
      scale >= REACHED_FROM && { ...pair(REACHED), text: "just reached" },
    scene.choice && { swatch: PARTNERS[Number(scene.choice.begun !== undefined)], text: "can be picked" },
    ...routeLegend(scene, COATS, COATS),
    (leader || state || route) && { ...pair(START_PLATES), text: "starts" },
    partner !== undefined && { swatch: PARTNERS[partner], text: "partner can be here" },
  ];
  return items.filter((item) => !!item);
}
