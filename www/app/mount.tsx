// Puts a viewer into an element.
import { render } from "preact";
import "./shared.css";
import "../ui/styles/explaining.css";
import "../features/game/game.css";
import "../features/chart/chart.css";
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
