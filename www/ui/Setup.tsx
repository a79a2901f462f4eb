// What to do with the maze: watch, compare or play, and with which algorithm and pick.
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Algorithm, Penguin } from "../engine/types.ts";
import { view } from "../puzzles/index.ts";
import { ALGORITHM_NAMES } from "../puzzles/sentences.ts";
import { figure } from "../puzzles/view.ts";
import { best, otherThan, pick } from "../state/searches.ts";
import {
  ALGORITHMS,
  algorithm,
  chooseAlgorithm,
  chooseRival,
  chosenPick,
  type Mode,
  mode,
  panel,
  type Rival,
  rival,
} from "../state/settings.ts";
import { file, kind, selectCase } from "../state/workspace.ts";
import { Segments, Select } from "./controls.tsx";
import { PENGUIN_NAMES } from "./Result.tsx";
import { Teaching } from "./Teaching.tsx";

/** A longer list would freeze the page, so the options are those around the current case. */
const MOST_OPTIONS = 10_000;

function CaseSelect({ count, index }: { count: number; index: number }): JSX.Element {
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
        onChange={(event) => selectCase(Number(event.currentTarget.value) - 1)}
      >
        {options}
      </select>
    </label>
  );
}

function FileLine(): JSX.Element {
  const { name, cases, index } = file.value;
  return (
    <div class="file-line">
      <h2 title={name}>{name}</h2>
      {cases.length > 1 && <CaseSelect count={cases.length} index={index} />}
    </div>
  );
}

function chooseMode(next: Mode): void {
  batch(() => {
    mode.value = next;
    if (next === "compare") panel.value = "table";
    if (next === "compare" && rival.value === algorithm.value)
      chooseRival(algorithm.value === "astar" ? "dijkstra" : "astar");
  });
  // On a phone these buttons are a screen below the board.
  scrollTo(0, 0);
}

function PickSelect(): JSX.Element {
  return (
    <Select<Penguin | "better">
      label="Control"
      value={chosenPick.value ?? "better"}
      options={[
        [
          "better",
          mode.value === "compare" ? "Best" : `Best (${PENGUIN_NAMES[best.value?.controlled ?? "gurin"]})`,
        ],
        ["gurin", "Gurin"],
        ["malon", "Malon"],
      ]}
      onChange={(next) => {
        chosenPick.value = next === "better" ? null : next;
      }}
    />
  );
}

export function Setup(): JSX.Element {
  const algorithms = ALGORITHMS[kind.value].map((name): [Algorithm, string] => [name, ALGORITHM_NAMES[name]]);
  const hasPicks = kind.value === "binary-land";
  const rivals: [Rival, string][] = hasPicks
    ? [...algorithms, ["other-pick", `As ${PENGUIN_NAMES[otherThan(pick.value)]}`]]
    : algorithms;
  return (
    <div class="setup card">
      <FileLine />
      {mode.value !== "play" && <Teaching />}
      <Segments<Mode>
        label="Mode"
        value={mode.value}
        options={[
          ["watch", "Watch"],
          ["compare", "Compare"],
          ["play", "Play it"],
        ]}
        onChange={chooseMode}
      />
      <div class="fields">
        {mode.value !== "play" && (
          <Select label="Algorithm" value={algorithm.value} options={algorithms} onChange={chooseAlgorithm} />
        )}
        {mode.value === "compare" && (
          <Select label="Against" value={rival.value} options={rivals} onChange={chooseRival} />
        )}
        {hasPicks && <PickSelect />}
      </div>
      {mode.value === "watch" && <p class="aside">{view.value.guarantees[algorithm.value]}</p>}
    </div>
  );
}
