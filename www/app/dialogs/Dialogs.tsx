import type { JSX } from "preact";
import { Generate, Size } from "../../features/generate/Generate.tsx";
import { Examples } from "../../features/lessons/Examples.tsx";
import { MyMazes, Rename } from "../../features/my-mazes/MyMazes.tsx";
import { Mend, Symbols } from "../../features/text/Symbols.tsx";
import { useViewer } from "../../ui/context.ts";
import { Button } from "../../ui/controls.tsx";
import { closing, Dialog } from "../../ui/Dialog.tsx";
import { downloadText } from "../../ui/exporting.ts";
import type { Dialog as Shown } from "../../viewer/watching/layout.ts";
import { HandIn, Leave } from "../assignment/HandIn.tsx";
import { SetHomework } from "../assignment/SetHomework.tsx";
import { Help } from "./Help.tsx";

/** What is offered where a link or the clipboard will not do. */
function TooBig(): JSX.Element {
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

function ManualCopy(): JSX.Element {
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

const DIALOGS: Record<Shown["name"], () => JSX.Element | null> = {
  examples: Examples,
  "my-mazes": MyMazes,
  generate: Generate,
  size: Size,
  rename: Rename,
  homework: SetHomework,
  "hand-in": HandIn,
  leave: Leave,
  help: Help,
  legend: Symbols,
  mend: Mend,
  "too-big": TooBig,
  copy: ManualCopy,
};

export function Dialogs(): JSX.Element | null {
  const { layout } = useViewer();

  const Body = layout.dialog.value && DIALOGS[layout.dialog.value.name];
  return Body && <Body />;
}
