// The current case as text, in step with the board.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isDrawn } from "../../engine/core.ts";
import { counted } from "../../puzzles/view.ts";
import { caseText, draft, typeText } from "../../state/editing.ts";
import { linkIn, openPasted } from "../../state/opening.ts";
import { file, puzzle } from "../../state/workspace.ts";
import { Button } from "../controls.tsx";
import { copyText, downloadText } from "../exporting.ts";
import { FaultText } from "../Messages.tsx";

function Warnings(): JSX.Element | null {
  const { warnings } = file.value;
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

function formatNote(): string {
  if (puzzle.value.kind === "binary-land")
    return "A dot is floor, X a wall, O a web, H the heart. Then Gurin's and Malon's start, as row, column.";
  return isDrawn(puzzle.value)
    ? "Drawn format: S is the start, and each G a goal."
    : "Judge format: start and goal as column, row. Then three walls as x1 y1 x2 y2.";
}

export function Text(): JSX.Element {
  const backdrop = useRef<HTMLPreElement>(null);
  const text = draft.value?.text ?? caseText.value;
  const span = draft.value?.fault.span;
  if (text === null) {
    return (
      <>
        <p class="aside">This maze's text is too long to edit here.</p>
        <div class="row">
          <Button onClick={() => copyText([puzzle.value])}>Copy</Button>
          <Button onClick={() => downloadText([puzzle.value])}>Download</Button>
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
          aria-invalid={draft.value !== null}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          wrap="off"
          value={text}
          onInput={({ currentTarget: { value } }) => (linkIn(value) ? openPasted(value) : typeText(value))}
          onScroll={({ currentTarget }) =>
            backdrop.current?.scrollTo(currentTarget.scrollLeft, currentTarget.scrollTop)
          }
        />
      </div>
      {draft.value ? <FaultText fault={draft.value.fault} /> : <p class="aside">{formatNote()}</p>}
      <Warnings />
    </>
  );
}
