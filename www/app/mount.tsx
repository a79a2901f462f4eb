// Puts a viewer into an element.
import { render } from "preact";
import "../ui/styles/tokens.css";
import "../ui/styles/controls.css";
import "../ui/styles/layout.css";
import "../ui/styles/menus.css";
import "../ui/styles/messages.css";
import "../ui/styles/legend.css";
import "../ui/styles/board.css";
import "../ui/styles/player.css";
import "../features/game/game.css";
import "../ui/styles/panels.css";
import "../ui/styles/explaining.css";
import "../features/chart/chart.css";
import "../features/frontier/strip.css";
import "../ui/styles/dialogs.css";
import "../ui/styles/phone.css";
import "../ui/styles/bare.css";
import "./assignment/print.css";
import { ViewerContext } from "../ui/context.ts";
import { App } from "./App.tsx";
import type { AppViewer } from "./viewer.ts";

/** Disposing of the viewer empties the element again. */
export function mount(viewer: AppViewer, element: HTMLElement): void {
  render(
    <ViewerContext.Provider value={viewer}>
      <App />
    </ViewerContext.Provider>,
    element,
  );
  viewer.life.onEnd(() => render(null, element));
}
