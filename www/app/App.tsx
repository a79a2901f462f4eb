import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { OUR_FAULT } from "../engine/errors.ts";
import { Strip } from "../features/frontier/Strip.tsx";
import { Game, GameAids } from "../features/game/Game.tsx";
import { useViewer } from "../ui/context.ts";
import { Button, IconButton } from "../ui/controls.tsx";
import { Messages } from "../ui/Messages.tsx";
import { asSentence } from "../words.ts";
import { AssignmentPage } from "./assignment/AssignmentPage.tsx";
import { Worksheet } from "./assignment/Worksheet.tsx";
import { Board } from "./board/Board.tsx";
import { Heading } from "./board/Heading.tsx";
import { Dialogs } from "./dialogs/Dialogs.tsx";
import { Header } from "./Header.tsx";
import { Player } from "./Player.tsx";
import { Panels } from "./panels/Panels.tsx";
import { Setup } from "./Setup.tsx";

function Page(): JSX.Element {
  const { choices, host, layout, playback } = useViewer();
  const isPaused = useComputed(
    () => !playback.isPlaying.value && playback.step.value > 0 && !playback.isPastSearch.value,
  ).value;
  const isPresenting = layout.isPresenting.value;
  const setting = isPresenting ? "presenting" : host.isEmbedded ? "embedded" : "full";
  const isGame = choices.activity.value === "play";
  const hasPanels = isPresenting ? !host.isCompact.value : !host.isEmbedded;
  // A viewer with no address is part of a page that has its own main landmark and title.
  const landmark: object = host.address ? {} : { role: "none" };
  return (
    <div
      class={`app column ${setting} ${host.isCompact.value ? "compact" : "roomy"}`}
      data-mode={choices.activity.value}
      data-paused={isPaused}
      data-sheet={layout.isSheetTall.value ? "tall" : "low"}
    >
      {setting === "full" && <Header />}
      <main {...landmark}>
        {setting !== "full" && host.address && <h1 class="unseen">mazescope</h1>}
        <Board heading={<Heading />} />
        {isGame && <Game aids={<GameAids />} />}
        {!isGame && !hasPanels && <Strip />}
        <div class="bar row">
          {!isGame && <Player />}
          {setting !== "embedded" && <Setup />}
          {isPresenting && (
            <div class="presenter beside">
              <IconButton
                glyph="pencil"
                label="Show the tools"
                pressed={layout.showsTools.value}
                onClick={() => layout.askForTools(!layout.showsTools.value)}
              />
              <IconButton glyph="close" label="Stop presenting" onClick={() => layout.present(false)} />
            </div>
          )}
        </div>
        {hasPanels && <Panels />}
        <Messages />
      </main>
      <Dialogs />
      {!host.isEmbedded && <Worksheet />}
    </div>
  );
}

/** A fault while a component renders would leave the page half drawn. */
export function App(): JSX.Element {
  const { choices, messages, opening, workspace } = useViewer();
  const [fault, retry] = useErrorBoundary((error) => messages.reportBug(error));
  const assignment = workspace.assignment.value;
  if (!fault) return assignment ? <AssignmentPage {...assignment} /> : <Page />;
  const goOn = (change: () => void) => (): void => {
    messages.dismiss();
    change();
    retry();
  };
  return (
    <main class="cannot-run stacked">
      <p role="alert">{asSentence(OUR_FAULT)}</p>
      <div class="row">
        <Button class="primary" onClick={goOn(() => choices.chooseActivity("watch"))}>
          Go on
        </Button>
        <Button onClick={goOn(() => opening.newMaze())}>Go on with a new maze</Button>
      </div>
    </main>
  );
}
