// Hands a viewer the keys that no control has a better use for.
import type { Host, KeyPress } from "../../viewer/base/host.ts";

/** An element of another window is no `instanceof Element`. */
const isIn = (target: EventTarget | null, selector: string): boolean =>
  Boolean((target as Element | null)?.closest?.(selector));

/** Gives the way to ask whether the focus came by keyboard. After a click on a control, Space and the arrows belong to the player. */
function followFocus(root: EventTarget, signal: AbortSignal): () => boolean {
  let isPressing = false;
  let wasPointerLast = false;
  let cameByKeyboard = true;
  let last: EventTarget | null = null;
  const on = (name: string, handle: (event: Event) => void): void =>
    root.addEventListener(name, handle, { capture: true, signal });
  on("pointerdown", () => {
    isPressing = wasPointerLast = true;
    cameByKeyboard = false;
  });
  on("click", () => {
    isPressing = false;
  });
  on("keydown", () => {
    isPressing = wasPointerLast = false;
  });
  on("focusin", ({ target }) => {
    // A dialog or a menu hands the focus back only after the click that closed it.
    const isHandedBack = wasPointerLast && isIn(last, "dialog, [popover]");
    // A window that gets the focus back hands it to the same control as before.
    if (target !== last) cameByKeyboard = !isPressing && !isHandedBack;
    last = target;
  });
  return () => cameByKeyboard;
}

export const isTyping = (event: Event): boolean =>
  isIn(event.target, "textarea, input:not([type=range], [type=checkbox], [type=file])");

function focusOf(event: Event): KeyPress["focus"] {
  if (isIn(event.target, "select")) return "select";
  return isIn(event.target, "button, summary, input:not([type=range])") ? "button" : "other";
}

export function keysWithin(root: EventTarget): Pick<Host, "onKey" | "isFocusByKeyboard"> {
  let isByKeyboard = (): boolean => true;
  return {
    isFocusByKeyboard: () => isByKeyboard(),
    onKey(handle) {
      const stopper = new AbortController();
      isByKeyboard = followFocus(root, stopper.signal);
      const onKeyDown = (event: KeyboardEvent): void => {
        if (event.defaultPrevented || event.altKey || isTyping(event)) return;
        const { key, code, shiftKey: hasShift } = event;
        const hasCommand = event.ctrlKey || event.metaKey;
        if (handle({ key, code, hasCommand, hasShift, focus: focusOf(event) })) event.preventDefault();
      };
      root.addEventListener("keydown", onKeyDown as EventListener, { signal: stopper.signal });
      return () => stopper.abort();
    },
  };
}
