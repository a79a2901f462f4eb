// The current case as text, in step with the board.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { handleOf } from "../../engine/core.ts";
import { linkIn } from "../../model/link-format.ts";
import { counted } from "../../puzzles/view.ts";
import { useViewer } from "../context.ts";
import { Button } from "../controls.tsx";
import { copyText, downloadText } from "../exporting.ts";
import { FaultText } from "../Messages.tsx";

function Warnings(): JSX.Element | null {
  const { workspace } = useViewer();
  const { warnings } = workspace.file.value;
  if (warnings.length === 0) return null;
  return (
    <details class="callout" open={warnings.length <= 3}>
      <summary>{counted(warnings.length, "warning")}</summary>
      <ul>
        {warnings.map(({ line, message }) => (
          <li key={line + message}>
            Line {line}: {message}
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Text(): JSX.Element {
  const viewer = useViewer();
  const { editing, opening, view, workspace } = viewer;
  const backdrop = useRef<HTMLPreElement>(null);
  const text = editing.draft.value?.text ?? editing.caseText.value;
  const span = editing.draft.value?.fault.span;
  if (text === null) {
    return (
      <>
        <p class="aside">This maze's text is too long to edit here.</p>
        <div class="row">
          <Button onClick={() => copyText(viewer, [workspace.puzzle.value])}>Copy</Button>
          <Button onClick={() => downloadText(viewer, [workspace.puzzle.value])}>Download</Button>
        </div>
        <Warnings />
      </>
    );
  }
  return (
    <>
      <div class={/^\s*[+o]-.{40}/m.test(text) ? "editor dense" : "editor"}>
        {/* A text box cannot colour its own text, so the mark lies behind it. */}
        <pre ref={backdrop} aria-hidden="true">
          {span && [
            text.slice(0, span[0]),
            <mark key="mark">{text.slice(...span)}</mark>,
            `${text.slice(span[1])}\n\n`,
          ]}
        </pre>
        <textarea
          aria-label="Puzzle text"
          aria-invalid={editing.draft.value !== null}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          wrap="off"
          value={text}
          onInput={({ currentTarget: { value } }) =>
            linkIn(value) ? opening.openPasted(value) : editing.type(value)
          }
          onScroll={({ currentTarget }) =>
            backdrop.current?.scrollTo(currentTarget.scrollLeft, currentTarget.scrollTop)
          }
        />
      </div>
      {editing.draft.value ? (
        <FaultText fault={editing.draft.value.fault} />
      ) : (
        <p class="aside">{view.value.formatNotes[handleOf(workspace.puzzle.value).format()]}</p>
      )}
      <Warnings />
    </>
  );
}
