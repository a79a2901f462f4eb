// What is offered where a link or the clipboard will not do.
import type { JSX } from "preact";
import { useViewer } from "../../ui/context.ts";
import { Button } from "../../ui/controls.tsx";
import { closing, Dialog } from "../../ui/Dialog.tsx";
import { downloadText } from "../../ui/exporting.ts";

export function TooBig(): JSX.Element {
  const viewer = useViewer();
  const { workspace } = viewer;
  return (
    <Dialog title="Too big for a link">
      <p role="alert">
        This maze is too big for a link: mail and chat would cut it short. Send it as a file instead.
      </p>
      <Button class="primary" onClick={closing(viewer, () => downloadText(viewer, [workspace.puzzle.value]))}>
        Download the file
      </Button>
    </Dialog>
  );
}

export function ManualCopy(): JSX.Element {
  const { layout } = useViewer();
  const shown = layout.dialog.value;
  return (
    <Dialog title="Copy this">
      <p>The browser keeps its clipboard from this page, so copy it from here.</p>
      <textarea
        aria-label="Text to copy"
        readOnly
        autofocus
        rows={6}
        value={shown?.name === "copy" ? shown.text : ""}
        onFocus={(event) => event.currentTarget.select()}
      />
    </Dialog>
  );
}
