import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "./board/Board.tsx";
import { useViewer } from "./context.ts";
import { Button } from "./controls.tsx";
import { Dialogs } from "./dialogs/Dialogs.tsx";
import { pageAddress } from "./exporting.ts";
import { Game } from "./Game.tsx";
import { Header } from "./Header.tsx";
import { Messages, SavingNote } from "./Messages.tsx";
import { Player } from "./Player.tsx";
import { Panels } from "./panels/Panels.tsx";
import { Result } from "./Result.tsx";
import { Setup } from "./Setup.tsx";
import { Tools } from "./Tools.tsx";

export function App(): JSX.Element {
  const { choices, host, layout } = useViewer();
  const isBare = layout.isBare.value;
  const [linkedAt] = useState(location.hash);
  return (
    <div class={`app ${isBare ? "bare" : "full"} ${layout.isPresenting.value ? "presenting" : ""}`}>
      {!isBare && <Header />}
      <main>
        {isBare && <h1 class="unseen">mazescope</h1>}
        {!isBare && <Tools />}
        <Board />
        {choices.mode.value === "play" ? <Game /> : <Player />}
        <div class="column">
          <Result />
          <SavingNote />
          {!isBare && <Setup />}
          {!isBare && <Panels />}
          {layout.isPresenting.value && (
            <Button
              class="quiet icon"
              glyph="close"
              label="Stop presenting"
              onClick={() => layout.present(false)}
            />
          )}
          {host.isEmbedded && (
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
