// Hands the open file to the user's program, in its own form or else in the judge's format.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Puzzle } from "../../engine/types.ts";
import { useViewer } from "../../ui/context.ts";
import { Button } from "../../ui/controls.tsx";
import { copyText, downloadInput } from "../../ui/exporting.ts";
import { counted } from "../../words.ts";
import type { WithChecking } from "./checking.ts";

interface Refusal {
  cases: Puzzle[];
  unfitCases: number[];
  hand: typeof copyText;
}

export function JudgeInput(): JSX.Element {
  const viewer = useViewer<WithChecking>();
  const { checking, tasks, view, workspace } = viewer;
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const cases = workspace.cases.value;
  const offer = (hand: Refusal["hand"]): Promise<void> => {
    const unfitCases = checking.unfitCases();
    setRefusal(unfitCases.length > 0 ? { cases, unfitCases, hand } : null);
    return unfitCases.length > 0 ? Promise.resolve() : hand(viewer, cases);
  };
  // The file on show is about to be replaced.
  const isOpening = tasks.find("open") !== undefined;
  const others = (refusal?.unfitCases.length ?? 0) - 1;
  return (
    <>
      <div class="row">
        {!checking.isTricky.value && (
          <Button class="small primary" onClick={() => checking.openTricky()}>
            Use tricky cases
          </Button>
        )}
        <Button
          class={checking.isTricky.value ? "small primary" : "small"}
          disabled={isOpening}
          onClick={() => offer(copyText)}
        >
          Copy input
        </Button>
        <Button class="small" disabled={isOpening} onClick={() => offer(downloadInput)}>
          Download
        </Button>
      </div>
      {refusal?.cases === cases && (
        <div class="callout stacked" role="alert">
          <p>
            The judge's format cannot hold case {refusal.unfitCases[0] + 1}
            {others > 0 && ` and ${counted(others, "other")}`}, so your program could not read this file.{" "}
            {view.value.judgeLimits}
          </p>
          <div class="row">
            {refusal.unfitCases.length < cases.length && (
              <Button
                class="small"
                onClick={() => {
                  checking.leaveOut(refusal.unfitCases);
                  void refusal.hand(viewer, workspace.cases.value);
                }}
              >
                Leave {others > 0 ? "them" : "it"} out
              </Button>
            )}
            <Button class="small" onClick={() => refusal.hand(viewer, cases)}>
              Use drawn mazes instead
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
