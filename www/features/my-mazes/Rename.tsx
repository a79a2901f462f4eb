import type { JSX } from "preact";
import { useViewer } from "../../ui/context.ts";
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
        <label class="field">
          <span>Name</span>
          <input
            name="name"
            required
            autofocus
            defaultValue={workspace.file.peek().name}
            maxLength={LONGEST_NAME}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      </Form>
    </Dialog>
  );
}
