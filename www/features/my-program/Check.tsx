// For the student whose program gets "Wrong Answer".

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Puzzle, Report } from "../../engine/types.ts";
import { useViewer } from "../../ui/context.ts";
import { Button, onFileDrop } from "../../ui/controls.tsx";
import { counted, figure } from "../../words.ts";
import type { WithChecking } from "./checking.ts";
import { Diagnose } from "./Diagnose.tsx";
import { JudgeInput } from "./JudgeInput.tsx";

const VERDICTS = {
  accepted: "Accepted",
  presentationError: "Presentation error",
  wrongAnswer: "Wrong answer",
};

const MOST_LISTED = 100;

const MOST_NAMED = 20;

/** The numbers of the first cases that differ. It runs at each edit, so it only compares references. */
function editedCases(checked: Puzzle[], cases: Puzzle[]): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < cases.length && numbers.length < MOST_NAMED; index++)
    if (checked[index] !== cases[index]) numbers.push(index + 1);
  return numbers;
}

function Verdicts({ report, cases }: { report: Report; cases: Puzzle[] }): JSX.Element {
  const { checking, info, workspace } = useViewer<WithChecking>();
  const { verdict, wrong, missing, extra, hints, remarks } = report;
  const isAccepted = verdict === "accepted";
  const edited = editedCases(cases, workspace.cases.value);
  const count = cases.length;
  const answered = useMemo(() => wrong.filter(({ answer }) => answer !== null), [wrong]);
  return (
    <>
      {remarks.map(({ line, message }) => (
        <p key={message} class="callout">
          <b>Line {line}:</b> {message}
        </p>
      ))}
      <p class={isAccepted ? "verdict good" : "verdict bad"}>
        {VERDICTS[verdict]}: {figure(count - wrong.length)} of {counted(count, "case")} right
        {wrong.length === 0 && !isAccepted && ", but not as the judge wants them"}.
      </p>
      {missing > 0 && <p>Too few lines: {counted(missing, "answer")} missing.</p>}
      {extra > 0 && <p>Too many lines: {counted(extra, "answer")} after the last case.</p>}
      {edited.length > 0 && (
        <p class="callout">
          Out of date, since it was edited: case {edited.join(", ")}. Run your program again.
        </p>
      )}
      {hints.map((hint) => (
        <p key={hint} class="callout">
          <b>Hint.</b> Your answers match this mistake: {hint}
        </p>
      ))}
      <div class="failures">
        {[...new Set([checking.failure.value, ...answered.slice(0, MOST_LISTED)])].map(
          (each) =>
            each && (
              <Button
                key={each.case}
                pressed={each.case - 1 === workspace.file.value.index}
                onClick={() => checking.showFailure(each.case - 1)}
              >
                <span>
                  <b>Case {each.case}:</b>{" "}
                  {info.value.answersWithRoute && <code class="letters">{each.answer?.slice(0, 40)} </code>}
                  {each.reason}
                  {checking.isOutdated(each.case - 1) && " (out of date)"}
                </span>
              </Button>
            ),
        )}
      </div>
      {answered.length > MOST_LISTED && <p class="aside">and {figure(answered.length - MOST_LISTED)} more</p>}
    </>
  );
}

export function Check(): JSX.Element {
  const { checking, opening, view, workspace } = useViewer<WithChecking>();
  const output = checking.output.value;
  const report = checking.report.value;
  useEffect(() => void checking.resume(), [output]);
  return (
    <>
      <p>
        <b>1.</b> Run your program on{" "}
        {checking.isTricky.value ? "these cases." : "the open file, or on cases that expose common mistakes."}
      </p>
      <JudgeInput />
      <label class="stacked">
        <span>
          <b>2.</b> Paste your program's output, or drop its file
        </span>
        <textarea
          rows={2}
          spellcheck={false}
          placeholder="One answer a line"
          value={output?.text ?? ""}
          onInput={(event) => checking.check(event.currentTarget.value)}
          onDrop={onFileDrop((file) => opening.readAsText(file.name, file, (text) => checking.check(text)))}
        />
      </label>
      <div class="stacked" aria-live="polite">
        {report && output ? (
          <Verdicts report={report} cases={output.cases} />
        ) : (
          output && <p class="aside">Checking…</p>
        )}
      </div>
      <Diagnose />
      {view.value.formatNotes.judge && (
        <p class="aside">
          In a terminal, <code>mazescope test {workspace.kind.value} -- ./a.out</code> finds a tiny failing
          case.
        </p>
      )}
    </>
  );
}
