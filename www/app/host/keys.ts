// Hands a viewer the keys that no control has a better use for.
import type { Host, KeyPress } from "../../viewer/base/host.ts";

/** An element of another window is no `instanceof Element`. */
const isIn = (target: EventTarget | null, selector: string): boolean =>
  Boolean((target as Element | null)?.closest?.(selector));

export const isTyping = (event: Event): boolean =>
  isIn(event.target, "textarea, input:not([type=range], [type=checkbox], [type=file])");

function focusOf(event: Event): KeyPress["focus"] {
  if (isIn(event.target, "select")) return "select";
  return isIn(event.target, "button, summary, input:not([type=range])") ? "button" : "other";
}

/** It also notes whether the focus came by keyboard. After a click on a control, Space and the arrows belong to the player. */
export function keysWithin(root: EventTarget): Pick<Host, "onKey" | "isFocusByKeyboard"> {
  /** The latest of a press, the click that ends it, and a key. */
  let latest = "keydown";
  let cameByKeyboard = true;
  let focused: EventTarget | null = null;
  const followFocus = ({ type, target }: Event): void => {
    if (type === "focusin") {
      // A dialog or a menu hands the focus back only after the click that closed it.
      const isHandedBack = latest === "click" && isIn(focused, "dialog, [popover]");
      // A window that gets the focus back hands it to the same control as before.
      if (target !== focused) cameByKeyboard = latest !== "pointerdown" && !isHandedBack;
      focused = target;
    } else if (type !== "click" || latest === "pointerdown") latest = type;
    if (type === "pointerdown") cameByKeyboard = false;
  };
  return {
    isFocusByKeyboard: () => cameByKeyboard,
    onKey(handle) {
      const stopper = new AbortController();
      for (const name of ["pointerdown", "click", "keydown", "focusin"])
        root.addEventListener(name, followFocus, { capture: true, signal: stopper.signal });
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
