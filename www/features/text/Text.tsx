// The current case as text, in step with the board.

import type { JSX } from "preact";
import { handleOf } from "../../engine/core.ts";
import { useViewer } from "../../ui/context.ts";
import { Button } from "../../ui/controls.tsx";
import { copyText, copyWords, downloadInput } from "../../ui/exporting.ts";
import { FaultText } from "../../ui/Messages.tsx";
import { OUTGROWN } from "../../viewer/maze/editing.ts";
import type { Typed } from "../../viewer/maze/maze-file.ts";
import { linkIn } from "../../viewer/sharing/link-format.ts";
import { counted } from "../../words.ts";
import { Cases } from "./Cases.tsx";
import { ReadAnotherWay } from "./Symbols.tsx";
import { TextBox } from "./TextBox.tsx";

const LONGEST_SHOWN = 2000;

function Unread({ typed: { fault, readsAs } }: { typed: Typed }): JSX.Element {
  const { editing } = useViewer();
  return (
    <>
      {fault && <FaultText fault={fault} />}
      {fault && <ReadAnotherWay label="Say how to read it" />}
      {readsAs && (
        <p class="callout row spread">
          This text reads as {readsAs}.
          <Button class="small primary" onClick={() => editing.openTyped()}>
            Open it as a new maze
          </Button>
        </p>
      )}
      <p class="aside">
        Your text is kept, and so is the maze as it was before you typed.{" "}
        <Button class="inline" onClick={() => editing.discardDraft()}>
          Show that maze's text
        </Button>
      </p>
    </>
  );
}

function Editor(): JSX.Element {
  const viewer = useViewer();
  const { editing, opening, view, workspace } = viewer;
  const typed = editing.typed.value;
  const text = typed?.text ?? editing.caseText.value;
  const change = (next: string, replacesAll: boolean, isPasted: boolean): void => {
    if (linkIn(next)) void opening.openPasted(next);
    else if (replacesAll && isPasted) void opening.pasteOver(next);
    else editing.type(next, replacesAll);
  };
  if (text === null) {
    return (
      <>
        <p class="aside">This maze's text is too long to edit here.</p>
        <div class="row">
          <Button onClick={() => copyText(viewer, [workspace.puzzle.value])}>Copy</Button>
          <Button onClick={() => downloadInput(viewer, [workspace.puzzle.value])}>Download</Button>
        </div>
      </>
    );
  }
  return (
    <>
      <TextBox text={text} fault={typed?.fault} onChange={change} onLeave={() => workspace.endTyping()} />
      {editing.draft.value ? (
        <Unread typed={editing.draft.value} />
      ) : (
        <p class="aside">
          {editing.ownForm.value === false && `${OUTGROWN} `}
          {view.value.formatNotes[handleOf(workspace.puzzle.value).format()]} <ReadAnotherWay />
        </p>
      )}
    </>
  );
}

/** A part of a route would be a wrong answer, so a long one is only offered whole. */
function RightAnswer({ letters }: { letters: string }): JSX.Element {
  const viewer = useViewer();
  return (
    <p class="aside">
      A right answer{letters.length > LONGEST_SHOWN ? ` has ${counted(letters.length, "move")}.` : ":"}{" "}
      {letters.length <= LONGEST_SHOWN && <b class="letters wrapped">{letters}</b>}{" "}
      <Button class="inline" onClick={() => copyWords(viewer, "Answer", letters)}>
        Copy the answer
      </Button>
    </p>
  );
}

export function Text(): JSX.Element {
  const { info, results, workspace } = useViewer();
  const letters = results.bestFor(0)?.moves;
  return (
    <>
      <Editor />
      {letters && info.value.answersWithRoute && <RightAnswer letters={letters} />}
      {workspace.cases.value.length > 1 && <Cases />}
    </>
  );
}
