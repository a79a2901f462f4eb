// "Play it": the pad, and how the player is doing.
import type { ComponentChildren, JSX } from "preact";
import { useViewer } from "../../ui/context.ts";
import { Button, Coloured, useKeptFocus } from "../../ui/controls.tsx";
import { copyChallenge } from "../../ui/exporting.ts";
import { RouteStrip } from "../../ui/RouteStrip.tsx";
import { capitalised } from "../../words.ts";
import type { WithGame } from "./model.ts";

function Pad(): JSX.Element {
  const { game, info } = useViewer<WithGame>();
  const hinted = game.hinted.value;
  const { moves, hasDiagonals } = info.value;
  return (
    <fieldset class="pad" aria-label="Pad">
      {moves.map(({ key, name, across, down }) => {
        const isStep = across !== 0 || down !== 0;
        // Four keys lie as a keyboard's arrows do, with any other move at the top right.
        const row = isStep ? (hasDiagonals ? down + 2 : Math.min(2, down + 2)) : 1;
        const gridArea = `${row} / ${isStep ? across + 2 : 3}`;
        return (
          <span key={key} style={{ gridArea, "--turn": `${Math.atan2(down, across)}rad` }}>
            <Button
              class={key === hinted ? "primary" : ""}
              glyph={isStep ? "arrow" : undefined}
              label={isStep ? `Go ${name}` : capitalised(name)}
              disabled={!isStep && !game.canPress(key)}
              onClick={() => game.press(key)}
            >
              {!isStep && key}
            </Button>
          </span>
        );
      })}
    </fieldset>
  );
}

/** Help, and the ways on from a win. A challenge has neither. */
export function GameAids(): JSX.Element {
  const viewer = useViewer<WithGame>();
  const { game, narration } = viewer;
  const faster = game.fasterPick.value;
  return game.played.value.isWon ? (
    <>
      {game.hasNextPuzzle.value && (
        <Button class="primary" onClick={() => game.nextPuzzle()}>
          Next puzzle
        </Button>
      )}
      <Button onClick={() => copyChallenge(viewer)}>Challenge a friend</Button>
    </>
  ) : (
    <>
      <Button disabled={game.isLost.value} onClick={() => game.askForHint()}>
        Hint
      </Button>
      {faster !== undefined && (
        <Button onClick={() => game.switchPick()}>Restart as {narration.pickName(faster)}</Button>
      )}
      <Button onClick={() => game.searchFromHere()}>Search from here</Button>
    </>
  );
}

export function Game({ aids }: { aids: ComponentChildren }): JSX.Element {
  const { game } = useViewer<WithGame>();
  const actions = useKeptFocus<HTMLDivElement>("button:enabled");
  const { isWon } = game.played.value;
  const isFresh = game.keys.value === "";
  return (
    <section class="game" aria-label="Your game">
      <Pad />
      <p class={isWon ? "sentence verdict good" : "sentence"}>
        <Coloured text={game.news.value} />
      </p>
      <RouteStrip
        label="Your moves"
        walk={game.played.value}
        walked={game.keys.value.length}
        flagged={game.firstLost.value}
      />
      <div class="row" ref={actions}>
        {aids}
        <Button disabled={isFresh} onClick={() => game.takeBack()}>
          Take back
        </Button>
        <Button disabled={isFresh} onClick={() => game.startOver()}>
          Restart
        </Button>
      </div>
    </section>
  );
}

/** It stays for as long as the search does, since an embed has no menu that leads back. */
export function BackToGame(): JSX.Element | null {
  const { game } = useViewer<WithGame>();
  if (!game.canResume.value) return null;
  return (
    <Button class="small" onClick={() => game.resume()}>
      Back to the game
    </Button>
  );
}

/** The best route's letters, once they give nothing away. */
export function BestKeys(): JSX.Element | null {
  const { results, searches } = useViewer();
  const letters = results.bestFor(searches.pick.value)?.moves;
  if (!letters) return null;
  return (
    <>
      <h3>A best route</h3>
      <p class="letters wrapped">
        {letters.slice(0, 2000)}
        {letters.length > 2000 && "…"}
      </p>
    </>
  );
}
