import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Viewer } from "../../model/viewer.ts";
import { useViewer } from "../context.ts";
import { Button } from "../controls.tsx";

/** Closes the dialog, then acts. */
export const closing =
  ({ layout }: Viewer, action: () => unknown) =>
  (): void => {
    layout.showDialog(null);
    action();
  };

export function Dialog({
  title,
  isWide,
  children,
}: {
  title: string;
  isWide?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const { layout } = useViewer();
  const closeDialog = (): void => layout.showDialog(null);
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    // Closing it, and not only removing it, gives the focus back.
    return () => shown?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={isWide ? "wide" : undefined}
      aria-label={title}
      onCancel={closeDialog}
      onPointerDown={({ target }) => target === element.current && closeDialog()}
    >
      <div class="dialog-head">
        <h2>{title}</h2>
        <Button class="quiet icon" glyph="close" label="Close" onClick={closeDialog} />
      </div>
      <div class="dialog-body" tabIndex={isWide ? 0 : undefined}>
        {children}
      </div>
    </dialog>
  );
}
