// The current case as text, in step with the board, and the file's answers.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { handleOf } from "../../engine/core.ts";
import { useViewer } from "../../ui/context.ts";
import { Button, Pager } from "../../ui/controls.tsx";
import { copyText, copyWords, downloadInput } from "../../ui/exporting.ts";
import { Failure, FaultText } from "../../ui/Messages.tsx";
import { OUTGROWN } from "../../viewer/maze/editing.ts";
import type { Typed } from "../../viewer/maze/maze-file.ts";
import { linkIn } from "../../viewer/sharing/link-format.ts";
import { counted, figure } from "../../words.ts";
import { ReadAnotherWay } from "./Symbols.tsx";
import { TextBox } from "./TextBox.tsx";

const LONGEST_SHOWN = 2000;
const PAGE = 60;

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

/** A file's cases and their answers, a page at a time. */
function Cases(): JSX.Element {
  const { narration, results, searches, workspace } = useViewer();
  const { cases, index } = workspace.file.value;
  const showing = workspace.showing.value;
  const [turned, setTurned] = useState({ showing, page: Math.floor(index / PAGE) });
  const page = turned.showing === showing ? turned.page : Math.floor(index / PAGE);
  const turn = (offset: number): void => setTurned({ showing, page: page + offset });
  const first = page * PAGE;
  const last = Math.min(cases.length, first + PAGE);
  useLayoutEffect(() => results.list(first, last), [searches, first, last]);
  const costs = cases.slice(first, last).map((each) => results.costOf(each));
  const solved = costs.filter((cost) => cost !== undefined).length;
  return (
    <>
      <div class="row spread">
        <p class="aside">
          {cases.length > PAGE && `${figure(first + 1)}–${figure(last)} of `}
          {counted(cases.length, "case")}
        </p>
        {solved < costs.length && !results.listing.failure.value && (
          <progress aria-label="Solving" max={costs.length} value={solved} />
        )}
        {cases.length > PAGE && (
          <Pager noun="answers" isFirst={page === 0} isLast={last === cases.length} onTurn={turn} />
        )}
      </div>
      <Failure cause={results.listing.failure.value} />
      <div class="cases">
        {costs.map((cost, offset) => (
          <Button
            key={offset}
            pressed={first + offset === index}
            onClick={() => workspace.selectCase(first + offset)}
          >
            <small>{first + offset + 1}</small>{" "}
            {cost === undefined ? "…" : narration.amountOrNone(cost < 0 ? null : cost)}
          </Button>
        ))}
      </div>
    </>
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
