// The dialogs for a file that does not open by itself: mending it, and saying how to read a grid.
import type { JSX } from "preact";
import { infoOf, placeOf } from "../../engine/core.ts";
import type { Meaning } from "../../engine/types.ts";
import { useViewer } from "../../ui/context.ts";
import { Button, Field, Segments, Thumbnail } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { FaultText } from "../../ui/Messages.tsx";
import { counted, figure } from "../../words.ts";
import { TextBox } from "./TextBox.tsx";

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

/** A field that is left empty shows, and keeps, where the end is. */
function Place({ end, name }: { end: "from" | "to"; name: string }): JSX.Element {
  const { legends } = useViewer();
  const reading = legends.reading.value;
  const puzzle = reading && "puzzles" in reading ? reading.puzzles[0] : undefined;
  const shown = puzzle && placeOf(puzzle, puzzle.pieces[end === "from" ? 0 : 1]);
  const given = legends.question.value?.legend[end];
  const change = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const fields = [...currentTarget.querySelectorAll("input")];
    const [row, column] = fields.map(
      ({ value, placeholder }) => Math.abs(Number(value || placeholder || 1)) >>> 0,
    );
    void legends.say({ [end]: fields.some(({ value }) => value) ? [row, column] : undefined });
  };
  return (
    <div class="row" onInput={change}>
      {["row", "column"].map((axis, at) => (
        <Field
          key={axis}
          label={`${name} ${axis}`}
          type="number"
          min={1}
          placeholder={(given ?? shown)?.[at].toString()}
        />
      ))}
    </div>
  );
}

export function ReadAnotherWay({ label }: { label?: string }): JSX.Element | null {
  const { legends } = useViewer();
  if (!legends.offered.value) return null;
  return (
    <Button class="inline" onClick={() => legends.ask()}>
      {label ?? "Read this grid another way"}
    </Button>
  );
}

export function Symbols(): JSX.Element | null {
  const { legends } = useViewer();
  const question = legends.question.value;
  const reading = legends.reading.value;
  if (!question) return null;
  const { symbols = [], costs } = question.legend;
  return (
    <Dialog title="How should this grid be read?">
      <div class="symbols">
        {question.isSuggested === false && (
          <p class="aside">No reading stands out, so nothing is suggested.</p>
        )}
        <div>
          <Button
            class="small"
            pressed={costs}
            onClick={() => legends.say({ costs: !costs, symbols: undefined })}
          >
            Numbers are costs
          </Button>
          <ul>
            {symbols.map(({ symbol, count, role }) => (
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
          <Place end="from" name="Start" />
          <Place end="to" name="Goal" />
        </div>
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
