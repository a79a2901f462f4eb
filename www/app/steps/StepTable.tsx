// Steps as a table. A row without a state is one to fill in.
import type { JSX } from "preact";
import { figure } from "../../words.ts";
import type { StepRow } from "./rows.ts";

interface Props {
  rows: StepRow[];
  /** The step on show. */
  at?: number;
  onChoose?(step: number): void;
}

export function StepTable({ rows, at, onChoose }: Props): JSX.Element {
  const hasPicks = rows.some(({ pick }) => pick);
  return (
    <table class="steps" aria-label="Steps">
      <thead>
        <tr>
          {["Step", "Taken", "g", "h", "f", hasPicks ? "Your pick" : "Then waiting"].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ step, state, figures, waiting, pick }) => (
          <tr key={step} aria-current={step === at ? "step" : undefined} onClick={() => onChoose?.(step)}>
            <th scope="row">{onChoose ? <button type="button">{figure(step)}</button> : figure(step)}</th>
            {[state, ...figures].map((text, column) => (
              <td key={column}>{text}</td>
            ))}
            {hasPicks ? (
              <td class={pick?.isRight ? "good" : "bad"}>
                {pick && `${pick.state} ${pick.isRight ? "✓" : "✗"}`}
              </td>
            ) : (
              <td>{waiting}</td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
