// Steps as a table, on the page and on paper.
import type { JSX } from "preact";
import { figure } from "../../words.ts";
import { STEP_COLUMNS, type StepRow } from "./rows.ts";

interface Props {
  rows: StepRow[];
  columns?: string[];
  /** The step on show. */
  at?: number;
  onChoose?(step: number): void;
}

export function StepTable({ rows, columns = STEP_COLUMNS, at, onChoose }: Props): JSX.Element {
  return (
    <table class="steps" aria-label="Steps">
      <thead>
        <tr>
          {columns.map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([step, ...cells], row) => (
          <tr key={row} aria-current={step === at ? "step" : undefined} onClick={() => onChoose?.(step)}>
            <th scope="row">{onChoose ? <button type="button">{figure(step)}</button> : figure(step)}</th>
            {cells.map((text, column) => (
              <td key={column}>{text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
