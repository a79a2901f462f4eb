// What the algorithms on show have to choose. The menu stays open, so that the board can be watched meanwhile.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { algorithmView } from "../../algorithms/index.ts";
import { ESTIMATES, TIES } from "../../algorithms/options.ts";
import { algorithmInfo } from "../../engine/core.ts";
import type { Ties } from "../../engine/types.ts";
import { EstimateVerdict } from "../../features/estimates/EstimateVerdict.tsx";
import { useViewer } from "../../ui/context.ts";
import { Coloured, Field, Segments, Select } from "../../ui/controls.tsx";
import { figure } from "../../words.ts";

const SPEEDS: [string, string][] = [
  ["auto", "Auto: about 6 seconds"],
  ...[1, 4, 30, 1000].map((rate): [string, string] => [String(rate), `${figure(rate)} a second`]),
];

function Pick(): JSX.Element {
  const { choices, info, narration, results, searches } = useViewer();
  const name = useId();
  const isAutomatic = results.answers.value !== null && choices.activity.value !== "play";
  const chosen = choices.pick.value ?? (isAutomatic ? null : searches.pick.value);
  return (
    <fieldset>
      <legend class="aside">Pick: who you steer</legend>
      {[...(isAutomatic ? [null] : []), ...info.value.picks.keys()].map((pick) => {
        const cost = pick === null ? undefined : results.bestFor(pick)?.cost;
        return (
          <label class="toggle" key={pick}>
            <input
              type="radio"
              name={name}
              checked={pick === chosen}
              onChange={() => choices.choosePick(pick)}
            />
            <span>
              <Coloured text={pick === null ? "Whoever is faster" : `As ${narration.pickName(pick)}`} />
            </span>
            {cost !== undefined && <small>{narration.amountOrNone(cost)}</small>}
          </label>
        );
      })}
    </fieldset>
  );
}

function Weight({ weight, side }: { weight: number; side: number }): JSX.Element {
  const { choices, info } = useViewer();
  const { least, most, step } = info.value.weights;
  return (
    <Field
      label={
        <>
          Weight of the heuristic <b>× {weight.toFixed(1)}</b>
        </>
      }
      type="range"
      aria-label="Weight"
      min={least}
      max={most}
      step={step}
      value={weight}
      onInput={(event) => choices.chooseOptions({ weight: event.currentTarget.valueAsNumber }, side)}
    />
  );
}

/** The words stand last, so that they move no control under the pointer. */
function Guidance({ speed }: { speed: JSX.Element | false }): JSX.Element | null {
  const { choices, info, searches, view } = useViewer();
  const [chosenSide, chooseSide] = useState("0");
  const strategies = searches.watched.value.map(({ strategy }) => strategy);
  const offers = strategies.map(({ algorithm }) => algorithmInfo(algorithm));
  const weightedSide = offers.findIndex(({ takesWeight }) => takesWeight);
  const guidedSide = weightedSide < 0 ? offers.findIndex(({ takesEstimate }) => takesEstimate) : weightedSide;
  const hasSides = choices.comparesOptions.value && offers.every(({ takesEstimate }) => takesEstimate);
  const side = hasSides ? Number(chosenSide) : guidedSide;
  const strategy = strategies[side];
  if (!strategy) return speed || null;
  const [first, second] = strategies.map((each) => algorithmView(view.value, each).name);
  const { takesWeight, guarantee } = algorithmView(view.value, strategy);
  return (
    <>
      {hasSides && (
        <Segments
          label="Side"
          value={chosenSide}
          options={[
            ["0", `First ${first}`],
            ["1", `Second ${second}`],
          ]}
          onChange={chooseSide}
        />
      )}
      <div class="fields">
        <Select
          label="Heuristic"
          value={strategy.estimate}
          options={info.value.estimates.map((name) => [name, ESTIMATES[name].name])}
          onChange={(estimate) => choices.chooseOptions({ estimate }, side)}
        />
        {takesWeight && (
          <Select
            label="Ties"
            value={strategy.ties}
            options={(Object.keys(TIES) as Ties[]).map((name) => [name, TIES[name].name])}
            onChange={(ties) => choices.chooseOptions({ ties }, side)}
          />
        )}
      </div>
      {takesWeight && <Weight weight={strategy.weight} side={side} />}
      {speed}
      <p class="aside" role="note">
        {guarantee(true)}
      </p>
      <EstimateVerdict side={side} />
    </>
  );
}

export function OptionItems(): JSX.Element {
  const { choices, info, playback } = useViewer();
  const speed = choices.activity.value !== "play" && (
    <Select
      label="Speed"
      value={String(playback.speed.value)}
      options={SPEEDS}
      onChange={(next) => playback.chooseSpeed(next === "auto" ? next : Number(next))}
    />
  );
  return (
    <div class="options stacked">
      {info.value.picks.length > 0 && <Pick />}
      <Guidance speed={speed} />
    </div>
  );
}
