// The side panels, one at a time.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Panel } from "../../model/layout.ts";
import { useViewer } from "../context.ts";
import { Rules } from "../dialogs/Help.tsx";
import { BestKeys } from "../Game.tsx";
import { Cases } from "./Cases.tsx";
import { Check } from "./Check.tsx";
import { Code } from "./Code.tsx";
import { Design } from "./Design.tsx";
import { Counters, Frontier } from "./Frontier.tsx";
import { Inspector } from "./Inspector.tsx";
import { Matrix } from "./Matrix.tsx";
import { Table } from "./Table.tsx";
import { Text } from "./Text.tsx";

function CodeAndCounters(): JSX.Element {
  const [search] = useViewer().searches.watched.value;
  return (
    <>
      {search && <Code search={search} />}
      <Counters />
    </>
  );
}

const PANELS: { name: Panel; title: string; Body: () => JSX.Element | null }[] = [
  { name: "text", title: "Text", Body: Text },
  { name: "cases", title: "Answers", Body: Cases },
  { name: "check", title: "Check my program", Body: Check },
  { name: "design", title: "Design", Body: Design },
  { name: "frontier", title: "Frontier", Body: Frontier },
  { name: "code", title: "Code", Body: CodeAndCounters },
  { name: "inspect", title: "Inspect", Body: Inspector },
  { name: "matrix", title: "Matrix", Body: Matrix },
  { name: "table", title: "Table", Body: Table },
];

export function Panels(): JSX.Element {
  const { choices, host, layout, workspace } = useViewer();
  const id = useId();
  if (choices.mode.value === "play") {
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the keyboard
      <section class="panels card panel" aria-label="Rules" tabIndex={0}>
        <Rules kind={workspace.kind.value} />
        <BestKeys />
      </section>
    );
  }
  const offered = PANELS.filter(({ name }) => layout.panels.value.includes(name));
  const shown = offered.find(({ name }) => name === layout.panel.value) ?? offered[0];

  const onKeyDown = (event: KeyboardEvent): void => {
    const turn = { ArrowRight: 1, ArrowLeft: offered.length - 1 }[event.key];
    // After a click on a tab, the arrows go on stepping the search.
    if (!turn || !host.isFocusByKeyboard()) return;
    event.preventDefault();
    const { name } = offered[(offered.indexOf(shown) + turn) % offered.length];
    layout.choosePanel(name);
    (event.currentTarget as Element).querySelector<HTMLElement>(`.tab-${name}`)?.focus();
  };

  return (
    <div class="panels card">
      <div role="tablist" aria-label="Panels" onKeyDown={onKeyDown}>
        {offered.map(({ name, title }) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={id + name}
            class={`tab-${name}`}
            aria-selected={name === shown.name}
            onClick={() => layout.choosePanel(name)}
          >
            {title}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the keyboard */}
      <div class="panel" role="tabpanel" aria-labelledby={id + shown.name} tabIndex={0}>
        <shown.Body />
      </div>
    </div>
  );
}
