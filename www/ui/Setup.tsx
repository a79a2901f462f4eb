// What to do with the maze: watch, compare or play, and with which algorithm and pick.
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Algorithm } from "../engine/types.ts";
import type { Mode, Rival } from "../model/choices.ts";
import { ALGORITHM_NAMES } from "../puzzles/sentences.ts";
import { figure } from "../puzzles/view.ts";
import { useViewer } from "./context.ts";
import { Segments, Select } from "./controls.tsx";
import { Teaching } from "./Teaching.tsx";
import { Title } from "./Title.tsx";

/** A longer list would freeze the page, so the options are those around the current case. */
const MOST_OPTIONS = 10_000;

function CaseSelect({ count, index }: { count: number; index: number }): JSX.Element {
  const { workspace } = useViewer();
  const first = Math.max(
    0,
    Math.min(Math.floor(index / (MOST_OPTIONS / 2)) * (MOST_OPTIONS / 2) - 1, count - MOST_OPTIONS),
  );
  const options = useMemo(
    () =>
      Array.from({ length: Math.min(count, MOST_OPTIONS) }, (_, offset) => (
        <option key={offset} value={first + offset + 1}>{`${first + offset + 1} of ${figure(count)}`}</option>
      )),
    [count, first],
  );
  return (
    <label class="field">
      <span>Case</span>
      <select
        aria-label="Case"
        value={index + 1}
        onChange={(event) => workspace.selectCase(Number(event.currentTarget.value) - 1)}
      >
        {options}
      </select>
    </label>
  );
}

function FileLine(): JSX.Element {
  const { workspace } = useViewer();
  const { cases, index } = workspace.file.value;
  return (
    <div class="file-line">
      <Title />
      {cases.length > 1 && <CaseSelect count={cases.length} index={index} />}
    </div>
  );
}

function PickSelect(): JSX.Element {
  const { choices, info, narration, searches } = useViewer();
  const { picks } = info.value;
  const better =
    choices.mode.value === "compare"
      ? "Best"
      : `Best (${narration.pickName(searches.answers.value?.better ?? 0)})`;
  return (
    <Select
      label="Control"
      value={picks[choices.pick.value ?? -1] ?? "better"}
      options={[
        ["better", better],
        ...picks.map((id, index): [string, string] => [id, narration.pickName(index)]),
      ]}
      onChange={(next) => choices.choosePick(next === "better" ? null : picks.indexOf(next))}
    />
  );
}

export function Setup(): JSX.Element {
  const { choices, info, layout, narration, searches, view } = useViewer();
  const algorithms = info.value.algorithms.map((name): [Algorithm, string] => [name, ALGORITHM_NAMES[name]]);
  const hasPicks = info.value.picks.length > 0;
  const chooseMode = (next: Mode): void => {
    batch(() => {
      choices.chooseMode(next);
      if (next === "compare") layout.choosePanel("table");
    });
    // On a phone these buttons are a screen below the board.
    scrollTo(0, 0);
  };
  const rivals: [Rival, string][] = hasPicks
    ? [...algorithms, ["other-pick", `As ${narration.pickName(searches.otherPick.value)}`]]
    : algorithms;
  return (
    <div class="setup card">
      <FileLine />
      {choices.mode.value !== "play" && <Teaching />}
      <Segments<Mode>
        label="Mode"
        value={choices.mode.value}
        options={[
          ["watch", "Watch"],
          ["compare", "Compare"],
          ["play", "Play it"],
        ]}
        onChange={chooseMode}
      />
      <div class="fields">
        {choices.mode.value !== "play" && (
          <Select
            label="Algorithm"
            value={choices.algorithm.value}
            options={algorithms}
            onChange={(next) => choices.chooseAlgorithm(next)}
          />
        )}
        {choices.mode.value === "compare" && (
          <Select
            label="Against"
            value={choices.rival.value}
            options={rivals}
            onChange={(next) => choices.chooseRival(next)}
          />
        )}
        {hasPicks && <PickSelect />}
      </div>
      {choices.mode.value === "watch" && (
        <p class="aside">{view.value.guarantees[choices.algorithm.value]}</p>
      )}
    </div>
  );
}
