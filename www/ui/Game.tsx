// "Play it": the pad, and how the player is doing.
import { computed, effect } from "@preact/signals";
import type { JSX } from "preact";
import { view } from "../puzzles/index.ts";
import { DIRECTIONS } from "../puzzles/view.ts";
import {
  advice,
  canPress,
  clock,
  isLost,
  isRevealed,
  keys,
  played,
  press,
  searchFromHere,
  startOver,
  takeBack,
  wantsHint,
} from "../state/game.ts";
import { spoken } from "../state/messages.ts";
import { best, bestFor, otherThan, pick } from "../state/searches.ts";
import { mode } from "../state/settings.ts";
import { kind, puzzle } from "../state/workspace.ts";
import { Button, Coloured, type GlyphName } from "./controls.tsx";
import { PENGUIN_NAMES } from "./Result.tsx";
import { RouteStrip } from "./RouteStrip.tsx";

function verdict(): string {
  const { amount } = view.value;
  const lost = advice.value?.firstLost;
  const over = clock.value - (best.value?.cost ?? clock.value);
  if (over === 0) return `You made it in ${amount(clock.value)}, the best there is!`;
  const where = lost
    ? `Move ${lost} (${keys.value[lost - 1]}) was the first to lose time.`
    : `No move lost time, but ${PENGUIN_NAMES[otherThan(pick.value)]} is the faster pick.`;
  return `You made it in ${amount(clock.value)}: ${amount(over)} more than the best. ${advice.value ? where : ""}`;
}

const news = computed(() => {
  const { goalName, describeMove, amount } = view.value;
  const count = keys.value.length;
  const next = advice.value?.next;
  if (played.value.isWon) return verdict();
  if (isLost.value && count === 0) return `There is no route: ${goalName} cannot be reached.`;
  if (isLost.value) {
    const why = [..."NESWR"].some(canPress) ? "From here" : "Both penguins are stuck, so";
    const lost = advice.value?.firstLost;
    return `${why} ${goalName} can no longer be reached. ${lost ? `Move ${lost} was the first to lose time. ` : ""}Take a move back, or restart.`;
  }
  if (wantsHint.value && !next) return "Thinking…";
  if (wantsHint.value && next)
    return `Hint: ${next === "R" ? "rescue" : `go ${DIRECTIONS[next].name}`}. From here it takes ${amount(advice.value?.left ?? 0)}.`;
  if (count > 0) return describeMove(puzzle.value, played.value, count - 1, pick.value);
  return kind.value === "wall-maze"
    ? "Walk to G with the pad, swipes, the arrow keys or WASD."
    : `You steer ${PENGUIN_NAMES[pick.value]}, and ${PENGUIN_NAMES[otherThan(pick.value)]} mirrors east and west. Use the pad, swipes, the arrow keys or WASD; R rescues.`;
});

export function startGameNews(): void {
  effect(() => {
    if (mode.value === "play") spoken.value = news.value;
  });
}

export function askForHint(): void {
  wantsHint.value = true;
}

function Pad(): JSX.Element {
  const hinted = wantsHint.value ? advice.value?.next : null;
  const look = (key: string): string => `key-${key} ${key === hinted ? "primary" : ""}`;
  return (
    <fieldset class="pad" aria-label="Pad">
      {[..."NWSE"].map((key) => (
        <Button
          key={key}
          class={look(key)}
          glyph={key as GlyphName}
          label={`Go ${DIRECTIONS[key].name}`}
          onClick={() => press(key)}
        />
      ))}
      {kind.value === "binary-land" && (
        <Button class={look("R")} label="Rescue" disabled={!canPress("R")} onClick={() => press("R")}>
          R
        </Button>
      )}
    </fieldset>
  );
}

export function Game(): JSX.Element {
  const isOver = played.value.isWon || isLost.value;
  const isFresh = keys.value === "";
  return (
    <section class="game card" aria-label="Your game">
      <Pad />
      <p class={played.value.isWon ? "sentence won" : "sentence"}>
        <Coloured text={news.value} />
      </p>
      <RouteStrip
        label="Your moves"
        walk={played.value}
        walked={keys.value.length}
        flagged={advice.value?.firstLost}
      />
      <div class="row">
        <Button disabled={isOver} onClick={askForHint}>
          Hint
        </Button>
        <Button disabled={isFresh} onClick={takeBack}>
          Take back
        </Button>
        <Button disabled={isFresh} onClick={startOver}>
          Restart
        </Button>
        <Button
          pressed={isRevealed.value}
          onClick={() => {
            isRevealed.value = !isRevealed.value;
          }}
        >
          Reveal
        </Button>
        <Button onClick={searchFromHere}>Search from here</Button>
      </div>
    </section>
  );
}

/** The best route's letters, once they give nothing away. */
export function BestKeys(): JSX.Element | null {
  const letters = bestFor(pick.value)?.moves;
  if (!letters || !(isRevealed.value || played.value.isWon)) return null;
  return (
    <>
      <h3>A best route</h3>
      <p class="letters wrapped">{letters.slice(0, 2000)}</p>
    </>
  );
}
