// A refused file, to be mended until it reads.
import type { JSX } from "preact";
import { infoOf } from "../../engine/core.ts";
import { useViewer } from "../../ui/context.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { FaultText } from "../../ui/Messages.tsx";
import { counted } from "../../words.ts";
import { TextBox } from "./TextBox.tsx";

export function Mend(): JSX.Element | null {
  const { mending } = useViewer();
  const draft = mending.draft.value;
  const reading = mending.reading.value;
  if (!draft || !reading) return null;
  const fault = "fault" in reading ? reading.fault : undefined;
  const asks = fault && (fault.isDoubt || reading.question);
  return (
    <Dialog title={`Mend ${draft.name}`}>
      <TextBox text={draft.text} fault={fault} startsOnFault onChange={(text) => mending.type(text)} />
      {"fault" in reading ? (
        <FaultText fault={reading.fault} />
      ) : (
        <p class="verdict good" role="status">
          It reads now: {counted(reading.puzzles.length, "case")} of {infoOf(reading.puzzles[0]).title}.
        </p>
      )}
      <div class="row">
        <Button class="primary" disabled={fault && !asks} onClick={() => mending.open()}>
          {asks ? "Say how to read it" : "Open it"}
        </Button>
        {draft.text !== draft.refused && (
          <Button onClick={() => mending.discard()}>Discard my changes</Button>
        )}
      </div>
    </Dialog>
  );
}
