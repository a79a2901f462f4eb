// Hands a viewer the keys that no control has a better use for.
import type { Host, KeyPress } from "../../viewer/base/host.ts";
import { followFocus, isIn } from "./focus.ts";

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
