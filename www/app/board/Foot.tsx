// Under the board: the legend, a word on what to do next, the zoom and the tools.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BackToGame } from "../../features/game/Game.tsx";
import { useViewer } from "../../ui/context.ts";
import { Button, IconButton, Picture } from "../../ui/controls.tsx";
import { pageAddress } from "../../ui/exporting.ts";
import { Tools } from "../Tools.tsx";
import type { Features } from "../viewer.ts";

/** Pixels a cell. */
const READABLE_FROM = 12;

/** What the marks on the board mean. */
function Legend(): JSX.Element {
  const { scenes, looking } = useViewer();
  const items = useComputed(() => scenes.legend());
  // The scene changes on every frame, and its legend seldom does.
  void useComputed(() => JSON.stringify(items.value)).value;
  return (
    <ul class="legend row" aria-label="Legend">
      {items.peek().map(({ swatch, partner, letter, text }) => (
        <li key={text} class="beside">
          <i
            class={`swatch ${typeof swatch === "string" ? swatch : "art"}`}
            data-letter={letter}
            aria-hidden="true"
          >
            {typeof swatch !== "string" && <Picture art={swatch} />}
          </i>
          {partner && (
            <i class="swatch art partner" aria-hidden="true">
              <Picture art={partner} />
            </i>
          )}
          {text}
        </li>
      ))}
      {looking.pinned.value && (
        <li class="beside">
          <Button class="small" onClick={() => looking.unpin()}>
            Unpin
          </Button>
        </li>
      )}
    </ul>
  );
}

function Zoom(): JSX.Element | null {
  const { board } = useViewer();
  const isZoomed = board.isZoomed.value;
  const isUnreadable = useComputed(() => board.camera().fitScale < READABLE_FROM).value;
  const offersCloseUp = useComputed(() => !board.isZoomed.value && board.closeUp.value !== null).value;
  if (!isZoomed && !isUnreadable && !offersCloseUp) return null;
  return (
    <div class="zoom">
      <IconButton glyph="minus" label="Zoom out" disabled={!isZoomed} onClick={() => board.zoom(-1)} />
      <IconButton glyph="plus" label="Zoom in" onClick={() => board.zoom(1)} />
      <IconButton
        glyph="fit"
        label={offersCloseUp ? "Fit to the open cells" : "Fit to view"}
        disabled={!isZoomed && !offersCloseUp}
        onClick={() => (offersCloseUp ? board.frameOpenCells() : board.look(null))}
      />
    </div>
  );
}

/** A visitor who has only watched so far is invited once the search ends. */
function Hint(): JSX.Element | null {
  const { choices, cursor, editing, game, layout, playback, workspace } = useViewer<Features>();
  const isWatching = choices.activity.value === "watch" && !layout.isBare.value;
  const isNew = useComputed(
    () => !editing.hasEdited.value && workspace.file.value.origin === "built-in",
  ).value;
  if (cursor.isOn.value) return <p class="hint">Arrows move, Enter uses the tool, Esc leaves</p>;
  if (!isWatching || !isNew || !playback.isPastSearch.value) return null;
  return (
    <p class="hint invitation">
      Your turn: draw a wall, or{" "}
      <Button class="inline" onClick={() => game.begin()}>
        solve it yourself
      </Button>
    </p>
  );
}

export function Foot(): JSX.Element {
  const { host, layout } = useViewer();
  const [linkedAt] = useState(location.hash);
  return (
    <div class="board-foot beside aside">
      <Legend />
      <Hint />
      <BackToGame />
      <Zoom />
      {layout.showsTools.value && <Tools />}
      {host.isEmbedded && host.address && (
        <a href={pageAddress() + linkedAt} target="_blank" rel="noopener">
          Open in mazescope
        </a>
      )}
    </div>
  );
}
