// Whether a side's heuristic is admissible and consistent on this maze.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useViewer } from "../../ui/context.ts";
import { Button, Coloured } from "../../ui/controls.tsx";
import { Failure } from "../../ui/Messages.tsx";
import { decimal } from "../../words.ts";
import type { Verdict, WithEstimates } from "./model.ts";

type AnswerProps = { name: string; proof: Verdict[keyof Verdict]; text: string };

function Answer({ name, proof, text }: AnswerProps): JSX.Element {
  const { estimates } = useViewer<WithEstimates>();
  const isShown = proof !== null && estimates.shownProof.value === proof;
  return (
    <p>
      <b class={proof ? "bad" : "good"}>{proof ? `Not ${name.toLowerCase()}` : name}:</b>{" "}
      <Coloured text={text} />{" "}
      {proof && (
        <Button class="inline" pressed={isShown} onClick={() => estimates.showProof(isShown ? null : proof)}>
          {isShown ? "Hide it" : "Show it"}
        </Button>
      )}
    </p>
  );
}

export function EstimateVerdict({ side }: { side: number }): JSX.Element {
  const { estimates, view, workspace } = useViewer<WithEstimates>();
  const verdict = estimates.verdicts[side];
  useEffect(() => () => estimates.showProof(null), []);
  if (!verdict.value) return <Failure cause={verdict.failure.value} />;
  const { tooHigh: high, inconsistent: drop } = verdict.value;
  const term = estimates.termOf(side);
  const name = (cells: number[]): string => view.value.nameState(workspace.puzzle.value, cells);
  const whyHigh =
    high &&
    `at ${name(high.cells)} ${term} is ${decimal(high.estimate)}, but only ${decimal(high.cost)} is left.`;
  const whyDrop =
    drop &&
    `${drop.key} from ${name(drop.from)} costs ${decimal(drop.cost)}, but ${term} drops from ${decimal(drop.fromEstimate)} to ${decimal(drop.toEstimate)}.`;
  return (
    <section class="aside stacked" aria-label="The heuristic on this maze">
      <Answer name="Admissible" proof={high} text={whyHigh ?? `on this maze ${term} is never too high.`} />
      <Answer
        name="Consistent"
        proof={drop}
        text={whyDrop ?? `no move lowers ${term} by more than it costs.`}
      />
    </section>
  );
}
