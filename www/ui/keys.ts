// The keys that work anywhere on the page, and dropping and pasting.
import { view } from "../puzzles/index.ts";
import { press, takeBack } from "../state/game.ts";
import { openAddress, openBlob, openPasted } from "../state/opening.ts";
import { jumpToEnd, seek, stepBack, stepForward, togglePlay } from "../state/playback.ts";
import { isEmbedded, isPresenting, mode, tool } from "../state/settings.ts";
import { redo, undo } from "../state/workspace.ts";
import { fitToView, zoomBy } from "./board/Board.tsx";
import { ARROW_KEYS } from "./board/cursor.ts";
import { dialog, openDialog } from "./dialogs/Dialog.tsx";
import { followFocus, isByKeyboard } from "./focus.ts";
import { askForHint } from "./Game.tsx";
import { present } from "./Header.tsx";

type Action = (() => void) | undefined;

const GAME_KEYS: Record<string, string> = { ...ARROW_KEYS, w: "N", a: "W", s: "S", d: "E", r: "R" };

const ANYWHERE: Record<string, Action> = {
  "?": () => openDialog("help"),
  "+": () => zoomBy(1.6),
  "=": () => zoomBy(1.6),
  "-": () => zoomBy(1 / 1.6),
  "0": fitToView,
  p: () => present(!isPresenting.value),
  Escape: () => present(false),
};

const WATCHING: Record<string, Action> = {
  " ": togglePlay,
  ArrowRight: stepForward,
  ArrowLeft: stepBack,
  Home: () => seek(0),
  End: jumpToEnd,
};

const isIn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;
const TYPING = "textarea, input:not([type=range], [type=checkbox], [type=file])";

function actionFor(event: KeyboardEvent): Action {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const isPlay = mode.value === "play";
  if (event.ctrlKey || event.metaKey)
    return isPlay ? undefined : { z: event.shiftKey ? redo : undo, y: redo }[key];
  if (event.altKey) return undefined;
  // A select keeps its keys, except in a game, where it has just been used to pick a penguin.
  if (isPlay && GAME_KEYS[key] && !(isIn(event, "select") && isByKeyboard() && key.startsWith("Arrow")))
    return () => press(GAME_KEYS[key]);
  if (isIn(event, "select")) return undefined;
  if (isPlay) return { h: askForHint, Backspace: takeBack }[key] ?? ANYWHERE[key];
  // After a click, Space plays and does not press that button again.
  if (key === " " && isByKeyboard() && isIn(event, "button, summary, input:not([type=range])"))
    return undefined;
  const chosen = isEmbedded ? undefined : view.value.tools[Number(key) - 1];
  if (!chosen) return WATCHING[key] ?? ANYWHERE[key];
  return () => {
    tool.value = chosen.name;
  };
}

export function listenToKeys(): void {
  followFocus();
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || dialog.value || isIn(event, TYPING)) return;
    const action = actionFor(event);
    if (action) event.preventDefault();
    action?.();
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) isPresenting.value = false;
  });
}

export function listenForFiles(): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    const dropped = data?.files[0];
    const text = data?.getData("text/plain");
    if (!dropped && (!text || isIn(event, TYPING))) return;
    event.preventDefault();
    void (dropped ? openBlob(dropped.name, dropped) : openPasted(text ?? ""));
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("hashchange", openAddress);
}
