// A box for a maze's text, with a mark on its fault.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fault } from "../../engine/reading.ts";

interface Props {
  text: string;
  fault: Fault | undefined;
  /** It takes the focus at first, with the cursor on the fault. */
  startsOnFault?: boolean;
  /** `replacesAll` tells that nothing of the old text is left. */
  onChange(text: string, replacesAll: boolean, isPasted: boolean): void;
  /** The focus has gone to another part of the page. */
  onLeave?(): void;
}

export function TextBox({ text, fault, startsOnFault, onChange, onLeave }: Props): JSX.Element {
  const backdrop = useRef<HTMLPreElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const wasAllSelected = useRef(false);
  const span = fault?.span;
  const keepInStep = (): void =>
    backdrop.current?.scrollTo(box.current?.scrollLeft ?? 0, box.current?.scrollTop ?? 0);
  // The backdrop is empty without a fault, so it has not followed the box's scrolling.
  useLayoutEffect(keepInStep);
  useLayoutEffect(() => {
    if (!startsOnFault) return;
    // A dialog takes the focus only once its content is there.
    queueMicrotask(() => {
      const field = box.current;
      const mark = backdrop.current?.querySelector("mark");
      field?.focus();
      // The first key may replace one wrong letter, but never a whole row.
      if (span) field?.setSelectionRange(span[1] - span[0] > 1 ? span[1] : span[0], span[1]);
      if (mark)
        field?.scrollTo(mark.offsetLeft - field.clientWidth / 2, mark.offsetTop - field.clientHeight / 2);
    });
  }, []);
  return (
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
        ref={box}
        aria-label="Puzzle text"
        aria-invalid={fault !== undefined}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        wrap="off"
        value={text}
        onBeforeInput={({ currentTarget: { selectionStart, selectionEnd, value } }) => {
          wasAllSelected.current = (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() === "";
        }}
        onInput={({ currentTarget, inputType }) =>
          onChange(currentTarget.value, wasAllSelected.current, inputType?.startsWith("insertFrom"))
        }
        onBlur={() => document.hasFocus() && onLeave?.()}
        onScroll={keepInStep}
      />
    </div>
  );
}
