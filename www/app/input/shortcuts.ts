// The keys that work anywhere in a viewer.
import type { WithGame } from "../../features/game/model.ts";
import type { WithLessons } from "../../features/lessons/model.ts";
import type { KeyPress } from "../../viewer/base/host.ts";
import type { Floors } from "../../viewer/viewer.ts";
import { ARROW_KEYS } from "./cursor.ts";

type Parts = Floors & WithGame & WithLessons;

type Action = (() => void) | undefined;

const GAME_KEYS: Record<string, string> = { ...ARROW_KEYS, w: "N", a: "W", s: "S", d: "E" };

/** As they lie on the keyboard and on the number pad, a row for each of up, level and down. */
const PADS = ["qwea.dzxc", "7894.6123"];

/** A layout with no Latin letters gets the letter of the key's place. A German Z stays Z. */
function keyOf({ key, code }: KeyPress): string {
  const isOtherScript = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  if (isOtherScript && code.startsWith("Key")) return code.slice(3).toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

function anywhere({ layout, board, workspace }: Parts): Record<string, Action> {
  const zoom = (notches: number) => (): void => board.zoom(notches);
  const zooming = { "+": zoom(1), "=": zoom(1), "-": zoom(-1), "0": () => board.look(null) };
  if (workspace.assignment.value) return zooming;
  return {
    ...zooming,
    "?": () => layout.showDialog({ name: "help" }),
    p: () => layout.present(!layout.isPresenting.value),
    Escape: layout.isPresenting.value ? () => layout.present(false) : undefined,
  };
}

function inGame(parts: Parts, key: string, { focus }: KeyPress): Action {
  const { game, workspace } = parts;
  const otherMove = workspace.info.value.moves.find(({ key: letter, across, down }) =>
    across || down
      ? workspace.info.value.hasDiagonals && PADS.some((pad) => pad[4 + 3 * down + across] === key)
      : letter.toLowerCase() === key,
  );
  const move = GAME_KEYS[key] ?? otherMove?.key;
  // A select that was just clicked, to choose a pick, lets the game have its keys.
  if (move && !(focus === "select" && parts.host.isFocusByKeyboard() && key in ARROW_KEYS))
    return () => game.press(move);
  if (focus === "select") return undefined;
  const h = workspace.assignment.value ? undefined : () => game.askForHint();
  return { h, Backspace: () => game.takeBack() }[key] ?? anywhere(parts)[key];
}

function whileWatching(parts: Parts, key: string, { focus }: KeyPress): Action {
  const { playback, layout, lessons, workspace } = parts;
  // A control that was reached by keyboard keeps its keys. One that was clicked leaves the player's to the player.
  const isByKeyboard = parts.host.isFocusByKeyboard();
  if (isByKeyboard && !key.startsWith("Page") && (focus === "select" || (key === " " && focus === "button")))
    return undefined;
  const tool =
    layout.canEdit.value && focus !== "select" ? workspace.view.value.tools[Number(key) - 1] : undefined;
  if (tool) return () => layout.chooseTool(tool.name);
  const actions: Record<string, Action> = {
    " ": () => playback.togglePlay(),
    ArrowRight: () => playback.stepForward(),
    ArrowLeft: () => playback.stepBack(),
    PageDown: layout.isPresenting.value ? () => lessons.click(1) : undefined,
    PageUp: layout.isPresenting.value ? () => lessons.click(-1) : undefined,
    Home: () => playback.seek(0),
    End: () => playback.jumpToEnd(),
  };
  return actions[key] ?? (focus === "select" ? undefined : anywhere(parts)[key]);
}

export function shortcutFor(parts: Parts, press: KeyPress): Action {
  const { layout, workspace, choices } = parts;
  const key = keyOf(press);

  if (layout.dialog.value) {
    const undoesDelete = layout.dialog.value.name === "my-mazes" && press.hasCommand && key === "z";
    return undoesDelete && !press.hasShift ? () => void parts.myMazes.undoDelete() : undefined;
  }
  if (!press.hasCommand && choices.activity.value === "play") return inGame(parts, key, press);
  if (!press.hasCommand)
    return workspace.assignment.value ? anywhere(parts)[key] : whileWatching(parts, key, press);
  if (!layout.canEdit.value) return undefined;
  if (key === "y" || (key === "z" && press.hasShift)) return () => workspace.redo();
  return key === "z" ? () => workspace.undo() : undefined;
}
