// The side panels, one at a time.
import { batch, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { mode, type Panel, panel, tool } from "../../state/settings.ts";
import { cases, kind } from "../../state/workspace.ts";
import { Rules } from "../dialogs/Help.tsx";
import { isByKeyboard } from "../focus.ts";
import { BestKeys } from "../Game.tsx";
import { Cases } from "./Cases.tsx";
import { Check } from "./Check.tsx";
import { Code } from "./Code.tsx";
import { Design } from "./Design.tsx";
import { Frontier } from "./Frontier.tsx";
import { Inspector } from "./Inspector.tsx";
import { Matrix } from "./Matrix.tsx";
import { Table } from "./Table.tsx";
import { Text } from "./Text.tsx";

const PANELS: { name: Panel; title: string; Body: () => JSX.Element | null }[] = [
  { name: "text", title: "Text", Body: Text },
  { name: "cases", title: "Answers", Body: Cases },
  { name: "check", title: "Check my program", Body: Check },
  { name: "design", title: "Design", Body: Design },
  { name: "frontier", title: "Frontier", Body: Frontier },
  { name: "code", title: "Code", Body: Code },
  { name: "inspect", title: "Inspect", Body: Inspector },
  { name: "matrix", title: "Matrix", Body: Matrix },
  { name: "table", title: "Table", Body: Table },
];

/** The inspector brings its tool with it. */
function choose(next: Panel): void {
  batch(() => {
    if (next === "inspect") tool.value = "Look";
    else if (panel.value === "inspect" && tool.value === "Look") tool.value = "Wall";
    panel.value = next;
  });
}

export function Panels(): JSX.Element {
  const hasSeveral = useComputed(() => cases.value.length > 1).value;
  if (mode.value === "play") {
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the keyboard
      <section class="panels card panel" aria-label="Rules" tabIndex={0}>
        <Rules kind={kind.value} />
        <BestKeys />
      </section>
    );
  }
  const offered = PANELS.filter(
    ({ name }) => (name !== "cases" || hasSeveral) && (name !== "matrix" || kind.value === "binary-land"),
  );
  const shown = offered.find(({ name }) => name === panel.value) ?? offered[0];

  const onKeyDown = (event: KeyboardEvent): void => {
    const turn = { ArrowRight: 1, ArrowLeft: offered.length - 1 }[event.key];
    // After a click on a tab, the arrows go on stepping the search.
    if (!turn || !isByKeyboard()) return;
    event.preventDefault();
    const { name } = offered[(offered.indexOf(shown) + turn) % offered.length];
    choose(name);
    document.getElementById(`tab-${name}`)?.focus();
  };

  return (
    <div class="panels card">
      <div role="tablist" aria-label="Panels" onKeyDown={onKeyDown}>
        {offered.map(({ name, title }) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`tab-${name}`}
            aria-selected={name === shown.name}
            onClick={() => choose(name)}
          >
            {title}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the keyboard */}
      <div class="panel" role="tabpanel" aria-labelledby={`tab-${shown.name}`} tabIndex={0}>
        <shown.Body />
      </div>
    </div>
  );
}
