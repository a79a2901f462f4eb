// What the symbols of a grid mean, beside the maze that this makes of it.
import type { JSX } from "preact";
import type { Meaning } from "../../engine/types.ts";
import { useViewer } from "../../ui/context.ts";
import { Button, Segments } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { FaultText } from "../../ui/Messages.tsx";
import { Thumbnail } from "../../ui/Thumbnail.tsx";
import { counted, figure } from "../../words.ts";

const ROLES: [Meaning["role"], string][] = [
  ["wall", "Wall"],
  ["floor", "Floor"],
  ["start", "Start"],
  ["goal", "Goal"],
];

/** Symbols that cannot be seen. */
const NAMES: Record<string, string> = { "": "empty", " ": "space" };

function Preview(): JSX.Element {
  const reading = useViewer().legends.reading.value;
  if (!reading || "fault" in reading)
    return <div class="preview">{reading && <FaultText fault={reading.fault} />}</div>;
  const [{ rows, columns }, ...others] = reading.puzzles;
  return (
    <figure class="preview">
      <Thumbnail puzzle={reading.puzzles[0]} />
      <figcaption class="aside" aria-live="polite">
        {counted(rows, "row")} of {counted(columns, "cell")}
        {others.length > 0 && `, the first of ${others.length + 1} mazes`}.
      </figcaption>
    </figure>
  );
}

export function Symbols(): JSX.Element | null {
  const { legends } = useViewer();
  const question = legends.question.value;
  const reading = legends.reading.value;
  if (!question) return null;
  return (
    <Dialog title="What do the symbols mean?">
      <div class="symbols">
        <ul>
          {question.legend.map(({ symbol, count, role }) => (
            <li key={symbol}>
              {Object.hasOwn(NAMES, symbol) ? <i>{NAMES[symbol]}</i> : <kbd title={symbol}>{symbol}</kbd>}
              <span class="aside">×{figure(count)}</span>
              <Segments
                label={`Meaning of ${Object.hasOwn(NAMES, symbol) ? NAMES[symbol] : symbol}`}
                value={role}
                options={ROLES}
                onChange={(chosen) => void legends.mark(symbol, chosen)}
              />
            </li>
          ))}
        </ul>
        <Preview />
        <div class="row">
          <Button class="primary" disabled={!reading || "fault" in reading} onClick={() => legends.open()}>
            Open it
          </Button>
          {question.mend && <Button onClick={question.mend}>Mend the text</Button>}
        </div>
      </div>
    </Dialog>
  );
}
