// The teacher's form. The link, the worksheet and its key all come from the one assignment that it stands for.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useViewer } from "../../ui/context.ts";
import { Button, Count, Field } from "../../ui/controls.tsx";
import { Dialog, Form } from "../../ui/Dialog.tsx";
import { copyAddress } from "../../ui/exporting.ts";
import { FaultText } from "../../ui/Messages.tsx";
import { MOST_STEPS } from "../../viewer/maze/assignment.ts";
import { LONGEST_NAME } from "../../viewer/maze/maze-file.ts";
import { LONGEST_NOTE } from "../../viewer/sharing/link-format.ts";
import type { Features } from "../viewer.ts";
import { printSheet } from "./Worksheet.tsx";

export function SetHomework(): JSX.Element {
  const viewer = useViewer<Features>();
  const { homework, narration, playback, searches } = viewer;
  const [{ title, note, first, steps }] = useState(homework.proposal.peek());
  useLayoutEffect(() => homework.begin(), []);
  const [search] = searches.watched.value;
  const obstacle = homework.obstacle.value;
  const last = search?.progress.value.isDone ? Math.max(0, search.progress.value.steps - 1) : undefined;
  const change = (field: (name: string) => string): void => {
    const count = (name: string): number => Math.floor(Number(field(name)));
    homework.draft({ title: field("title"), note: field("note"), steps: count("Number of steps") });
    playback.seek(Math.min(count("First step"), last ?? Infinity));
  };
  const submit = (): void => copyAddress(viewer, "Homework link", homework.proposal.value);
  if (obstacle)
    return (
      <Dialog title="Set homework">
        <FaultText fault={{ message: obstacle }} />
      </Dialog>
    );
  return (
    <Dialog title="Set homework">
      <Form action="Copy homework link" onInput={change} onSubmit={submit}>
        <Field label="Title" name="title" required defaultValue={title} maxLength={LONGEST_NAME} />
        <label class="field">
          <small>Note</small>
          <textarea name="note" class="prose" rows={3} defaultValue={note} maxLength={LONGEST_NOTE} />
        </label>
        <div class="fields">
          <Count name="First step" min={0} max={last} defaultValue={first} />
          <Count name="Number of steps" max={MOST_STEPS} defaultValue={steps} />
        </div>
        <p class="aside">
          Students predict <b>{search && narration.nameOf(search)}</b>, with the answer hidden. That guards
          against a glimpse, not against a cheat: the maze is in the link.
        </p>
      </Form>
      <div class="fields">
        <Button onClick={() => printSheet(false)}>Print a worksheet</Button>
        <Button onClick={() => printSheet(true)}>Print its key</Button>
      </div>
    </Dialog>
  );
}
