// Whether the focus came by keyboard. After a click on a control, Space and the arrows belong to the player.

/** An element of another window is no `instanceof Element`. */
export const isIn = (target: EventTarget | null, selector: string): boolean =>
  Boolean((target as Element | null)?.closest?.(selector));

/** Follows the focus within `root` until `signal` is aborted, and gives the way to ask. */
export function followFocus(root: EventTarget, signal: AbortSignal): () => boolean {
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
