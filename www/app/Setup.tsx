// What to do with the maze: watch, compare or try it, and with which algorithm.
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { algorithmView } from "../algorithms/index.ts";
import type { Searcher } from "../engine/types.ts";
import { useViewer } from "../ui/context.ts";
import { Button, Coloured, Select } from "../ui/controls.tsx";
import { Item, Menu } from "../ui/Menu.tsx";
import type { Rival } from "../viewer/watching/choices.ts";
import { OptionItems } from "./menus/OptionsMenu.tsx";
import type { Features } from "./viewer.ts";

function Activities(): JSX.Element {
  const { choices, host, layout, predicting, game } = useViewer<Features>();
  const activity = choices.activity.value;

  const compare = (): void =>
    batch(() => {
      choices.chooseActivity("compare");
      if (!layout.isInspecting.value) layout.choosePanel("search");
    });
  const watch = (): void => choices.chooseActivity("watch");
  const isCompact = host.isCompact.value;
  return (
    <fieldset class="modes beside" aria-label="Mode">
      {(activity !== "watch" || !isCompact) && (
        <Button class="quiet" onClick={activity === "watch" ? compare : watch}>
          {activity === "watch" ? "Compare" : "Watch"}
        </Button>
      )}
      <Menu name="Try it" look="primary">
        <Item
          about="Solve the puzzle with your own moves"
          pressed={activity === "play"}
          onClick={() => game.begin()}
        >
          Play it
        </Item>
        <Item
          about="Guess what the search takes next"
          pressed={activity === "predict"}
          onClick={() => (activity === "predict" ? choices.leaveGameOrPredict() : predicting.turnOn())}
        >
          Predict
        </Item>
        {(isCompact || activity === "play" || activity === "predict") && (
          <Item about="Two searches side by side" pressed={activity === "compare"} onClick={compare}>
            Compare
          </Item>
        )}
      </Menu>
    </fieldset>
  );
}

/** The options that are not the default. */
function Chosen(): JSX.Element | null {
  const { choices, narration, searches, view } = useViewer();
  const options = searches.watched.value.map(({ strategy }) => algorithmView(view.value, strategy).options);
  const pick = choices.pick.value;
  const words = [
    options.find(Boolean)?.replace(/[()]/g, ""),
    pick !== null && `as ${narration.pickName(pick)}`,
  ].filter(Boolean);
  if (words.length === 0) return null;
  return (
    <p class="chosen">
      <Coloured text={words.join(", ")} />
    </p>
  );
}

export function Setup(): JSX.Element {
  const { choices, host, info, narration, searches, traces } = useViewer();
  const activity = choices.activity.value;
  const nameOf = (rival: Rival): string =>
    rival === "other-pick"
      ? `As ${narration.pickName(1 - searches.pick.value)}`
      : narration.strategyName(choices.strategyOf(rival)) +
        (rival === "log" && traces.isOutdated.value ? " (out of date)" : "");
  return (
    <div class="setup beside">
      {activity !== "play" && (
        <Select
          label="Algorithm"
          value={choices.algorithm.value}
          options={choices.searchers.value.map((name): [Searcher, string] => [
            name,
            name === "log" ? nameOf(name) : narration.fullName(choices.strategyOf(name)),
          ])}
          onChange={(next) => choices.chooseAlgorithm(next)}
        />
      )}
      {activity === "compare" && (
        <Select
          label="Against"
          value={choices.rival.value}
          options={choices.rivals.value.map((name): [Rival, string] => [
            name,
            name === choices.algorithm.value ? `Another ${nameOf(name)}` : nameOf(name),
          ])}
          onChange={(next) => choices.chooseRival(next)}
        />
      )}
      {activity !== "compare" && <Chosen />}
      {(activity !== "play" || info.value.picks.length > 0) && (
        <Menu name="Options" isInCorner={host.isCompact.value}>
          <OptionItems />
        </Menu>
      )}
      <Activities />
    </div>
  );
}
