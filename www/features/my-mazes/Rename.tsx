// Changing a maze's name: on its card, or in a dialog.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useViewer } from "../../ui/context.ts";
import { Field } from "../../ui/controls.tsx";
import { Dialog, Form } from "../../ui/Dialog.tsx";
import { LONGEST_NAME } from "../../viewer/maze/maze-file.ts";

/** Enter, or leaving the field, gives the new name. Escape gives the old one. */
export function NameField({ name, onDone }: { name: string; onDone(name: string): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const isDone = useRef(false);
  useLayoutEffect(() => field.current?.select(), []);
  const finish = (chosen: string): void => {
    if (!isDone.current) onDone(chosen);
    isDone.current = true;
  };
  return (
    <input
      ref={field}
      aria-label="Name"
      defaultValue={name}
      maxLength={LONGEST_NAME}
      onBlur={({ currentTarget }) => finish(currentTarget.value)}
      onKeyDown={(event) => {
        if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
        event.preventDefault();
        finish(event.key === "Enter" ? event.currentTarget.value : name);
      }}
    />
  );
}

export function Rename(): JSX.Element {
  const { layout, myMazes, workspace } = useViewer();
  const rename = (field: (name: string) => string): void => {
    myMazes.renameShown(field("name"));
    layout.showDialog(null);
  };
  return (
    <Dialog title="Rename">
      <Form action="Rename it" onSubmit={rename}>
        <Field
          label="Name"
          name="name"
          required
          autofocus
          defaultValue={workspace.file.peek().name}
          maxLength={LONGEST_NAME}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Form>
    </Dialog>
  );
}
