// The box for the route or log of the user's program, and where that goes wrong.

import type { JSX, TargetedInputEvent } from "preact";
import { useState } from "preact/hooks";
import { LONGEST_TEXT } from "../../engine/reading.ts";
import type { LogReading } from "../../engine/types.ts";
import { useViewer } from "../../ui/context.ts";
import { Button, Coloured, onFileDrop, Select } from "../../ui/controls.tsx";
import { copyText } from "../../ui/exporting.ts";
import { Failure } from "../../ui/Messages.tsx";
import { capitalised } from "../../words.ts";
import type { WithChecking } from "./checking.ts";
import type { WithDiagnosing } from "./diagnosing.ts";
import { LogRecipe, LogSummary } from "./Log.tsx";

const READINGS: LogReading[] = [false, true].flatMap((isColumnFirst) =>
  [false, true].map((isFromZero) => ({ isColumnFirst, isFromZero })),
);

const nameOf = ({ isColumnFirst, isFromZero }: LogReading): string =>
  `${isColumnFirst ? "column, row" : "row, column"}, from ${isFromZero ? 0 : 1}`;

const SHOWN_OF_LONG = 1000;

/** A text box would take seconds to take in a long log, so that goes past it, and only its beginning shows. */
function Box(): JSX.Element {
  const { diagnosing, opening, traces } = useViewer<WithDiagnosing>();
  const text = traces.shown.value?.text ?? "";
  const isLong = text.length > LONGEST_TEXT;
  const takeLongInput = (event: TargetedInputEvent<HTMLTextAreaElement>): void => {
    const { selectionStart, selectionEnd, value } = event.currentTarget;
    const added = event.data ?? "";
    if (!isLong && added.length <= SHOWN_OF_LONG) return;
    event.preventDefault();
    if (added.length > 1)
      diagnosing.enter(isLong ? added : value.slice(0, selectionStart) + added + value.slice(selectionEnd));
  };
  return (
    <label class="stacked">
      <span>
        <b>Watch your own search.</b> Route or log for this case
      </span>
      <textarea
        rows={3}
        aria-label="Route or log"
        spellcheck={false}
        placeholder="A line for each state taken, or keys such as NNEW"
        value={isLong ? `${text.slice(0, SHOWN_OF_LONG)}…` : text}
        onInput={(event) => diagnosing.enter(event.currentTarget.value)}
        onBeforeInput={takeLongInput}
        onDrop={onFileDrop((file) => opening.readAsText(file.name, file, (log) => diagnosing.enter(log)))}
      />
    </label>
  );
}

/** The lines that a diagnosis names, as the program printed them. 0 names none. */
function QuotedLines({ numbers }: { numbers: number[] }): JSX.Element {
  const lines = useViewer().traces.shown.value?.text.split(/\r\n?|\n/, Math.max(...numbers));
  return (
    <>
      {[...new Set(numbers)].filter(Boolean).map((number) => (
        <p key={number} class="aside">
          Line {number}: <code>{lines?.[number - 1]?.slice(0, 80)}</code>
        </p>
      ))}
    </>
  );
}

function Staleness(): JSX.Element | null {
  const { traces, workspace } = useViewer();
  const isOutdated = traces.isOutdated.value;
  if (!isOutdated && !traces.shown.value?.isBeforeOutput) return null;
  return (
    <p class="callout">
      Out of date: {isOutdated ? "the maze has been edited" : "another output has been pasted"} since. Run
      your program again.{" "}
      <Button
        class="inline"
        onClick={() => traces.revise({ madeFor: workspace.puzzle.value, isBeforeOutput: false })}
      >
        It still holds
      </Button>
    </p>
  );
}

function Finding(): JSX.Element | null {
  const { checking, diagnosing, traces } = useViewer<WithChecking & WithDiagnosing>();
  const found = diagnosing.found.value;
  const isStale = traces.shown.value?.isBeforeOutput;
  const [finding, ...reasons] = diagnosing.words(isStale ? null : checking.failure.value?.answer);
  if (traces.found.failure.value) return <Failure cause={traces.found.failure.value} />;
  if (traces.shown.value && !traces.found.value)
    return <progress aria-label="Reading the log" value={traces.found.progress.value} />;
  if (!found) return null;
  const wrongStep = diagnosing.wrongStep.value;
  return (
    <>
      <p
        class={["right", "unjudged"].includes(found.finding) ? "callout good" : "callout"}
        role="status"
        aria-label="Diagnosis"
      >
        <Coloured text={finding} />
        <span>
          <Coloured text={` ${reasons.join(" ")}`} />
          {wrongStep && found.reading?.isFromZero && " Your log counts from 0, and the board from 1."}
        </span>
      </p>
      {wrongStep && <QuotedLines numbers={[found.fromLine, found.line]} />}
      {found.reading && found.otherReading && (
        <fieldset class="callout stacked" aria-label="Two readings fit">
          Two readings fit this log. How does it write a cell?
          <div class="row">
            {[found.reading, found.otherReading].map((reading) => (
              <Button key={nameOf(reading)} class="small" onClick={() => traces.revise({ reading })}>
                {capitalised(nameOf(reading))}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      <LogSummary />
      {found.reading && (
        <Select
          label="Read as"
          value={nameOf(found.reading)}
          options={READINGS.map((reading) => [nameOf(reading), nameOf(reading)])}
          onChange={(name) => traces.revise({ reading: READINGS.find((each) => nameOf(each) === name) })}
        />
      )}
    </>
  );
}

function OwnRules(): JSX.Element | null {
  const { diagnosing, traces } = useViewer<WithDiagnosing>();
  const trace = traces.shown.value;
  const found = diagnosing.found.value;
  // A log that has no costs is no log under our rules, but it has numbers.
  if (!trace || (!traces.isLog.value && !/\d\D+\d/.test(trace.text.slice(0, SHOWN_OF_LONG)))) return null;
  const isRight = found?.finding === "right" || (found?.finding === "route" && found.walk.isWon);
  return (
    <>
      <label class="row">
        <input
          type="checkbox"
          checked={!!trace.hasOwnRules}
          onChange={(event) => diagnosing.chooseOwnRules(event.currentTarget.checked)}
        />
        My own rules
      </label>
      {found && !isRight && !trace.hasOwnRules && (
        <p class="aside">
          Has your search a heading, a key, other moves or other costs? This plays it, and judges nothing.
        </p>
      )}
    </>
  );
}

export function Diagnose(): JSX.Element {
  const viewer = useViewer<WithDiagnosing>();
  const { choices, diagnosing, layout, traces, workspace } = viewer;
  const [isHelping, setHelping] = useState(false);
  const wrongStep = diagnosing.wrongStep.value;
  const isPlayable = choices.searchers.value.includes("log");
  const isRoute = diagnosing.found.value?.finding === "route";
  const isUnseenRoute = isRoute && !diagnosing.routeScene.value && !traces.shown.value?.isBeforeOutput;
  const show = (): void => {
    diagnosing.show(wrongStep);
    layout.raiseSheet(false);
  };
  return (
    <div class="diagnose stacked">
      <Box />
      <Staleness /> <OwnRules /> <Finding />
      <div class="row">
        {(wrongStep || isUnseenRoute) && (
          <Button class="small" onClick={show}>
            Show on the board
          </Button>
        )}
        {isPlayable && (
          <Button class="small" onClick={() => diagnosing.compare()}>
            Compare with ours
          </Button>
        )}
        {traces.shown.value ? (
          <Button class="small" onClick={() => diagnosing.enter("")}>
            Remove
          </Button>
        ) : (
          <Button class="small" onClick={() => copyText(viewer, [workspace.puzzle.value])}>
            Copy this case
          </Button>
        )}
        <Button
          class="small quiet"
          glyph={isHelping ? "up" : "down"}
          expanded={isHelping}
          onClick={() => setHelping(!isHelping)}
        >
          How to print a log
        </Button>
      </div>
      {isHelping && <LogRecipe />}
    </div>
  );
}
