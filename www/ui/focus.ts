// Whether the focus came by keyboard. After a click on a control, Space and the arrows belong to the player.

let isPressing = false;
let wasPointerLast = false;
let cameByKeyboard = true;

export const isByKeyboard = (): boolean => cameByKeyboard;

export function followFocus(): void {
  const onPointerDown = (): void => {
    isPressing = wasPointerLast = true;
    cameByKeyboard = false;
  };
  const onClick = (): void => {
    isPressing = false;
  };
  const onKeyDown = (): void => {
    isPressing = wasPointerLast = false;
  };
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  // A window that gets the focus back hands it to the same control as before.
  let last: EventTarget | null = null;
  addEventListener("focusin", ({ target }) => {
    // A dialog hands the focus back only after the click that closed it.
    const isHandedBack = wasPointerLast && last instanceof Element && last.closest("dialog") !== null;
    if (target !== last) cameByKeyboard = !isPressing && !isHandedBack;
    last = target;
  });
}
