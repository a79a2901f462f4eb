// The form that makes a homework link.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ESTIMATES } from "../../algorithms/options.ts";
import { useViewer } from "../../ui/context.ts";
import { Button, Field, Toggle } from "../../ui/controls.tsx";
import { Dialog, Form } from "../../ui/Dialog.tsx";
import { copyAddress } from "../../ui/exporting.ts";
import { LONGEST_NAME } from "../../viewer/maze/maze-file.ts";
import { LONGEST_NOTE } from "../../viewer/sharing/link-format.ts";
import type { WithHomework } from "./model.ts";

export function Homework(): JSX.Element {
  const viewer = useViewer<WithHomework>();
  const { choices, homework } = viewer;
  const [first] = useState(() => homework.suggestion());
  const [predict, setPredict] = useState(first.predict);
  const [hide, setHide] = useState(first.hide);
  const telling = [choices.options.value, choices.rivalOptions.value]
    .map(({ estimate }) => estimate && ESTIMATES[estimate])
    .find((each) => each?.tellsAnswer);
  const submit = (field: (name: string) => string): void => {
    const assignment = {
      name: field("name"),
      note: field("note"),
      step: Number(field("step")),
      predict,
      hide,
    };
    homework.draft(assignment);
    viewer.layout.showDialog(null);
    copyAddress(viewer, "Homework link", assignment);
  };
  return (
    <Dialog title="Homework link">
      <Form action="Copy homework link" onSubmit={submit}>
        <Field
          label="Title"
          name="name"
          required
          defaultValue={first.name}
          maxLength={LONGEST_NAME}
          onInput={(event) => homework.draft({ name: event.currentTarget.value })}
        />
        <label class="field">
          <span>Note</span>
          <textarea
            name="note"
            class="prose"
            rows={4}
            placeholder="What the student is to do"
            defaultValue={first.note}
            maxLength={LONGEST_NOTE}
            onInput={(event) => homework.draft({ note: event.currentTarget.value })}
          />
        </label>
        <Field
          label="Opens paused at step"
          name="step"
          type="number"
          min={0}
          defaultValue={String(first.step)}
        />
        <Toggle on={predict} onChange={setPredict}>
          Predict
        </Toggle>
        <Toggle on={hide} onChange={setHide}>
          Hide the answer
        </Toggle>
        {hide && telling && (
          <p class="callout" role="alert">
            The heuristic “{telling.name}” is made from the true costs, so students can read the answer from
            h.
          </p>
        )}
        <p class="aside">
          The link also carries the open panel and the algorithm
          {choices.activity.value === "compare" && !predict && "s"}. Open it and print the page for a
          worksheet.
        </p>
      </Form>
    </Dialog>
  );
}

export function ShortCut(): JSX.Element {
  const { homework, playback } = useViewer<WithHomework>();
  return (
    <Dialog title="Reveal the answer?">
      <p>The answer is hidden, and this would show it. You can also get there one step at a time.</p>
      <div class="row">
        <Button class="primary" onClick={() => playback.forgetStopped()}>
          Keep it hidden
        </Button>
        <Button onClick={() => homework.takeShortCut()}>Reveal the answer</Button>
      </div>
    </Dialog>
  );
}
