import type { JSX } from "preact";
import { useViewer } from "../../ui/context.ts";
import { Field } from "../../ui/controls.tsx";
import { Dialog, Form } from "../../ui/Dialog.tsx";
import { LONGEST_NAME } from "../../viewer/maze/maze-file.ts";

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
