// An assignment's two dialogs: handing in, and the question before leaving.
import type { JSX } from "preact";
import { useViewer } from "../../ui/context.ts";
import { Button, Field } from "../../ui/controls.tsx";
import { closing, Dialog } from "../../ui/Dialog.tsx";
import { copyWords } from "../../ui/exporting.ts";
import { LONGEST_NAME } from "../../viewer/maze/maze-file.ts";
import type { Features } from "../viewer.ts";
import { asText, handIn } from "./hand-in.ts";
import { Picks } from "./Worksheet.tsx";

export function HandIn(): JSX.Element | null {
  const viewer = useViewer<Features>();
  const { assignment, work } = viewer.workspace;
  if (!assignment.value) return null;
  const sheet = handIn(viewer, assignment.value, work.value);
  const sign = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    viewer.workspace.keepWork({ name: currentTarget.value });
  return (
    <Dialog title="Hand in">
      <Field label="Name" value={work.value.name} maxLength={LONGEST_NAME} onInput={sign} />
      <div class="row">
        <Button class="primary" onClick={() => copyWords(viewer, "Picks", asText(sheet))}>
          Copy my picks
        </Button>
        <Button onClick={() => print()}>Print my picks</Button>
      </div>
      <Picks {...sheet} />
    </Dialog>
  );
}

export function Leave(): JSX.Element {
  const viewer = useViewer<Features>();
  const { game, homework, layout } = viewer;
  return (
    <Dialog title="Leave the assignment?">
      <p>
        The maze opens in the ordinary page, which shows the answer. Your work stays in My mazes, and your
        hand-in will say where you left.
      </p>
      <div class="row">
        <Button class="primary" onClick={() => layout.showDialog(null)}>
          Stay
        </Button>
        <Button onClick={closing(viewer, () => homework.leave(game.keys.value.length))}>Leave</Button>
      </div>
    </Dialog>
  );
}
