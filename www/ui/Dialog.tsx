import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Viewer } from "../viewer/viewer.ts";
import { useViewer } from "./context.ts";
import { IconButton } from "./controls.tsx";
import { Toasts } from "./Messages.tsx";

/** Closes the dialog, then acts. */
export const closing =
  ({ layout }: Viewer, action: () => unknown) =>
  (): void => {
    layout.showDialog(null);
    action();
  };

type Reader = (name: string) => string;

interface FormProps {
  action: string;
  onSubmit(field: Reader): void;
  onInput?(field: Reader): void;
  children: ComponentChildren;
}

export function Form({ action, onSubmit, onInput, children }: FormProps): JSX.Element {
  const { messages } = useViewer();
  const reader = (form: HTMLFormElement) => (name: string) => String(new FormData(form).get(name));
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    messages.dismiss();
    onSubmit(reader(event.currentTarget as HTMLFormElement));
  };
  return (
    <form class="stacked" onSubmit={submit} onInput={(event) => onInput?.(reader(event.currentTarget))}>
      {children}
      <button type="submit" class="primary">
        {action}
      </button>
    </form>
  );
}

type DialogProps = { title: string; isWide?: boolean; children: ComponentChildren };

export function Dialog({ title, isWide, children }: DialogProps): JSX.Element {
  const { layout, messages } = useViewer();
  const closeDialog = (): void => {
    messages.dismiss();

    layout.showDialog(null);
  };
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    // An earlier error would seem to be about this dialog.
    messages.dismiss();
    messages.tell("");
    shown?.showModal();
    // Closing it, and not only removing it, gives the focus back.
    return () => shown?.close();
  }, [messages]);
  return (
    <dialog
      ref={element}
      class={isWide ? "wide" : undefined}
      aria-label={title}
      // A file input in it sends "cancel" too, when its picker is closed.
      onCancel={({ target }) => target === element.current && closeDialog()}
      onPointerDown={({ target }) => target === element.current && closeDialog()}
    >
      <div class="dialog-head beside spread">
        <h2>{title}</h2>
        <IconButton glyph="close" label="Close" onClick={closeDialog} />
      </div>
      <div class="dialog-body" tabIndex={isWide ? 0 : undefined}>
        {children}
      </div>
      <div class="dialog-messages">
        <Toasts />
      </div>
    </dialog>
  );
}
