import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls.tsx";

export type DialogName = "examples" | "generate" | "size" | "export" | "help" | "too-big" | "copy";

export const dialog = signal<DialogName | null>(null);

/** What the "copy" dialog offers. */
export const textToCopy = signal("");

export function openDialog(name: DialogName | null): void {
  dialog.value = name;
}

export const closeDialog = (): void => openDialog(null);

/** Closes the dialog, then acts. */
export const closing = (action: () => unknown) => (): void => {
  closeDialog();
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
