// For the student whose program gets "Wrong Answer".

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Puzzle, Report } from "../../engine/types.ts";
import { useViewer } from "../../ui/context.ts";
import { Button, onFileDrop } from "../../ui/controls.tsx";
import { copyText, downloadInput } from "../../ui/exporting.ts";
import { newFile } from "../../viewer/maze/maze-file.ts";
import { counted, figure } from "../../words.ts";
import type { WithChecking } from "./checking.ts";
import { Diagnose } from "./Diagnose.tsx";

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
  const listed = [...new Set([checking.failure.value ?? [], answered.slice(0, MOST_LISTED)].flat())];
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
        {listed.map((each) => (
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
        ))}
      </div>
      {answered.length > MOST_LISTED && <p class="aside">and {figure(answered.length - MOST_LISTED)} more</p>}
    </>
  );
}

/** Hands the open file to the user's program, in its own form or else in the judge's format. */
function JudgeInput(): JSX.Element {
  const viewer = useViewer<WithChecking>();
  const { checking, tasks, view, workspace } = viewer;
  const [offered, setOffered] = useState<{ cases: Puzzle[]; fit: Puzzle[]; hand: typeof copyText }>();
  const { name, cases } = workspace.file.value;
  const offer = (hand: typeof copyText): void => {
    const fit = checking.fitCases();
    setOffered({ cases, fit, hand });
    if (fit.length === cases.length) void hand(viewer, cases);
  };
  const { fit = cases, hand = copyText } = offered?.cases === cases ? offered : {};
  // As another file, so that the answers line up and this one stays whole.
  const leaveOut = (): void => {
    workspace.open(newFile(`${name}, for the judge`, fit));
    void hand(viewer, fit);
  };
  // The file on show is about to be replaced.
  const isOpening = tasks.find("open") !== undefined;
  const isTricky = checking.isTricky.value;
  const others = cases.length - fit.length - 1;
  return (
    <>
      <div class="row">
        {!isTricky && (
          <Button class="small primary" onClick={() => checking.openTricky()}>
            Use tricky cases
          </Button>
        )}
        <Button
          class={isTricky ? "small primary" : "small"}
          disabled={isOpening}
          onClick={() => offer(copyText)}
        >
          Copy input
        </Button>
        <Button class="small" disabled={isOpening} onClick={() => offer(downloadInput)}>
          Download
        </Button>
      </div>
      {fit.length < cases.length && (
        <div class="callout stacked" role="alert">
          <p>
            The judge's format cannot hold case {cases.findIndex((each, index) => each !== fit[index]) + 1}
            {others > 0 && ` and ${counted(others, "other")}`}, so your program could not read this file.{" "}
            {view.value.judgeLimits}
          </p>
          <div class="row">
            {fit.length > 0 && (
              <Button class="small" onClick={leaveOut}>
                Leave {others > 0 ? "them" : "it"} out
              </Button>
            )}
            <Button class="small" onClick={() => hand(viewer, cases)}>
              Use drawn mazes instead
            </Button>
          </div>
        </div>
      )}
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
        {output &&
          (report ? <Verdicts report={report} cases={output.cases} /> : <p class="aside">Checking…</p>)}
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
