// The side panels, one at a time.
import type { JSX } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { SearchChart } from "../../features/chart/SearchChart.tsx";
import { Table } from "../../features/compare/Table.tsx";
import { Strip } from "../../features/frontier/Strip.tsx";
import { BestKeys } from "../../features/game/Game.tsx";
import { Check } from "../../features/my-program/Check.tsx";
import { Departure } from "../../features/my-program/Log.tsx";
import { Text } from "../../features/text/Text.tsx";
import { useViewer } from "../../ui/context.ts";
import { AfterFirstFrame, IconButton, useKeptFocus } from "../../ui/controls.tsx";
import type { Panel } from "../../viewer/watching/layout.ts";
import { Rules } from "../dialogs/Help.tsx";
import type { Features } from "../viewer.ts";
import { Explain } from "./Explain.tsx";

/** The search as a whole: its chart and its frontier. */
function Search(): JSX.Element {
  const { choices, diagnosing } = useViewer<Features>();
  return (
    <>
      {choices.activity.value === "compare" && (diagnosing.watchedLog.value ? <Departure /> : <Table />)}
      <SearchChart />
      <Strip />
    </>
  );
}

const PANELS: Record<Panel, { title: string; Body: () => JSX.Element | null }> = {
  search: { title: "Search", Body: Search },
  explain: { title: "Explain", Body: Explain },
  text: { title: "Text", Body: Text },
  check: { title: "My program", Body: Check },
};

export function Panels(): JSX.Element {
  const { choices, host, inspection, layout, workspace } = useViewer();
  const id = useId();
  const holder = useKeptFocus<HTMLDivElement>(".panel");
  // Choosing a state takes away the row that was used to choose it, and the inspector opens at the top.
  const inspected = [inspection.cell.value, inspection.state.value].join();
  useLayoutEffect(
    () => holder.current?.querySelector(".panel")?.scrollTo(0, 0),
    [inspected, layout.panel.value],
  );
  if (choices.activity.value === "play") {
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the keyboard
      <section class="panels panel column" aria-label="Rules" tabIndex={0}>
        <BestKeys />
        <Rules kind={workspace.kind.value} />
      </section>
    );
  }
  const offered = layout.panels.value;
  const shown = layout.panel.value;
  const isTall = layout.isSheetTall.value;
  const { Body } = PANELS[shown];

  /** On a phone, the tab that is open raises and lowers its sheet. */
  const choose = (name: Panel): void =>
    name === shown ? layout.raiseSheet(!isTall) : layout.choosePanel(name);

  const onKeyDown = (event: KeyboardEvent): void => {
    const turn = { ArrowRight: 1, ArrowLeft: offered.length - 1 }[event.key];
    // After a click on a tab, the arrows go on stepping the search.
    if (!turn || !host.isFocusByKeyboard()) return;
    event.preventDefault();
    const next = offered[(offered.indexOf(shown) + turn) % offered.length];
    layout.choosePanel(next);
    holder.current?.querySelector<HTMLElement>(`.tab-${next}`)?.focus();
  };

  return (
    <div class="panels column" ref={holder}>
      <div class="tabs beside spread">
        <div role="tablist" aria-label="Panels" onKeyDown={onKeyDown}>
          {offered.map((name) => (
            <button
              key={name}
              type="button"
              role="tab"
              id={id + name}
              class={`tab-${name}`}
              aria-selected={name === shown}
              onClick={() => choose(name)}
            >
              {PANELS[name].title}
            </button>
          ))}
        </div>
        {isTall && host.isCompact.value && (
          <IconButton glyph="down" label="Smaller panel" onClick={() => layout.raiseSheet(false)} />
        )}
      </div>
      <div
        class={"panel column"}
        role="tabpanel"
        aria-labelledby={id + shown}
        tabIndex={shown === "search" ? -1 : 0}
      >
        <AfterFirstFrame>
          <Body />
        </AfterFirstFrame>
      </div>
    </div>
  );
}
