import { effect, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { view } from "../puzzles/index.ts";
import {
  inspectedCell,
  inspectedSpot,
  isEmbedded,
  isPresenting,
  mode,
  pointedSpot,
  tool,
} from "../state/settings.ts";
import { puzzle, showing } from "../state/workspace.ts";
import { Board, fitToView } from "./board/Board.tsx";
import { pointAt } from "./board/gestures.ts";
import { Button } from "./controls.tsx";
import { Dialogs } from "./dialogs/Dialogs.tsx";
import { pageAddress } from "./exporting.ts";
import { Game } from "./Game.tsx";
import { Header, present } from "./Header.tsx";
import { Messages, SavingNote } from "./Messages.tsx";
import { Player } from "./Player.tsx";
import { Panels } from "./panels/Panels.tsx";
import { Result } from "./Result.tsx";
import { Setup } from "./Setup.tsx";
import { Tools } from "./Tools.tsx";

/** A place in one maze means nothing in another, or in the same at another size. */
export function forgetPlaces(): void {
  let seen = "";
  effect(() => {
    const now = [showing.value, puzzle.value.rows, puzzle.value.columns].join();
    pointedSpot.value = null;
    if (now === seen) return;
    seen = now;
    fitToView();
    pointAt(null);
    inspectedCell.value = inspectedSpot.value = null;
    if (isEmbedded) tool.value = "Look";
    else if (!view.value.tools.some(({ name }) => name === tool.peek())) tool.value = "Wall";
  });
}

const linkedAt = location.hash;

export function App(): JSX.Element {
  // With the tools and Undo out of sight, pointing at a cell must not build a wall.
  useSignalEffect(() => {
    if (!isPresenting.value) return undefined;
    tool.value = "Look";
    return () => {
      tool.value = "Wall";
    };
  });
  const isBare = isEmbedded || isPresenting.value;
  return (
    <div class={`app ${isBare ? "bare" : "full"} ${isPresenting.value ? "presenting" : ""}`}>
      {!isBare && <Header />}
      <main>
        {isBare && <h1 class="unseen">mazescope</h1>}
        {!isBare && <Tools />}
        <Board />
        {mode.value === "play" ? <Game /> : <Player />}
        <div class="column">
          <Result />
          <SavingNote />
          {!isBare && <Setup />}
          {!isBare && <Panels />}
          {isPresenting.value && (
            <Button class="quiet icon" glyph="close" label="Stop presenting" onClick={() => present(false)} />
          )}
          {isEmbedded && (
            <a href={pageAddress() + linkedAt} target="_blank" rel="noopener">
              Open in mazescope
            </a>
          )}
        </div>
      </main>
      <Messages />
      <Dialogs />
    </div>
  );
}
