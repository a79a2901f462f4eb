// The true optimum, and how the watched search compares with it.
import type { JSX } from "preact";
import type { Lane } from "../engine/lane.ts";
import { view } from "../puzzles/index.ts";
import { ALGORITHM_NAMES } from "../puzzles/sentences.ts";
import { counted } from "../puzzles/view.ts";
import { step } from "../state/playback.ts";
import { answers, best, bestFor, lanes } from "../state/searches.ts";
import { mode } from "../state/settings.ts";
import { kind } from "../state/workspace.ts";
import { Coloured } from "./controls.tsx";

export const PENGUIN_NAMES = { gurin: "Gurin", malon: "Malon" };

const LONGEST_SPELT = 120;

export const amountOrNone = (cost: number | null): string =>
  cost === null ? "No route" : view.value.amount(cost);

/** How much worse than the best for its pick the lane's route is. */
function surplus(lane: Lane): number {
  const [found, least] = [lane.extent.value.cost, bestFor(lane.pick)?.cost];
  return found === null || typeof least !== "number" ? 0 : found - least;
}

export function laneName(lane: Lane): string {
  return (
    ALGORITHM_NAMES[lane.algorithm] + (kind.value === "binary-land" ? ` as ${PENGUIN_NAMES[lane.pick]}` : "")
  );
}

function Shortfall(): JSX.Element {
  const { amount } = view.value;
  return (
    <>
      {lanes.value.map((lane, side) => {
        const [extra, cost] = [surplus(lane), lane.extent.value.cost ?? 0];
        return (
          extra > 0 && (
            <p class="callout" key={side}>
              {ALGORITHM_NAMES[lane.algorithm]} finds <b>{amount(cost)}</b>, which is not the best:{" "}
              {amount(extra)} more than {amount(cost - extra)}.
            </p>
          )
        );
      })}
    </>
  );
}

function detail(): string {
  const [first, second] = answers.value ?? [];
  if (!first) return "";
  if (first.cost === null)
    return second ? "They can never be on the heart together." : "Walls cut the start off from the goal.";
  if (second) return `as Gurin ${amountOrNone(first.cost)}, as Malon ${amountOrNone(second.cost)}`;
  return mode.value === "play" ? "" : (first.moves ?? "").slice(0, LONGEST_SPELT);
}

export function Result(): JSX.Element {
  const isSpelt = kind.value === "wall-maze" && typeof best.value?.cost === "number";
  return (
    <div class="result card">
      <h2>{mode.value === "play" ? "To beat" : "Result"}</h2>
      <div class="result-line">
        <output aria-label="Result">{best.value ? amountOrNone(best.value.cost) : "Solving…"}</output>
        <p class={isSpelt ? "letters" : undefined}>
          <Coloured text={detail()} />
        </p>
      </div>
      <Shortfall />
    </div>
  );
}

/** Null until the animation has come to this search's end. */
export function laneOutcome(lane: Lane): string | null {
  const { steps, isDone, cost } = lane.extent.value;
  if (!isDone || step.value < steps) return null;
  return `${amountOrNone(cost)}${surplus(lane) > 0 ? " (not the best)" : ""} in ${counted(steps, "step")}`;
}

export function LaneCaption({ side }: { side: number }): JSX.Element | null {
  const lane = lanes.value[side];
  if (!lane) return null;
  const outcome = laneOutcome(lane);
  return (
    <p class="caption">
      <b>{laneName(lane)}</b>
      <span class={outcome ? "ended" : undefined}>{outcome ?? "searching…"}</span>
    </p>
  );
}
