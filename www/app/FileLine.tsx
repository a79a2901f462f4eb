// The file's name, and the choice among its cases.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useViewer } from "../ui/context.ts";
import { figure } from "../words.ts";

/** A longer list would freeze the page, so the options are those around the current case. */
const MOST_OPTIONS = 10_000;

function CaseSelect({ count, index }: { count: number; index: number }): JSX.Element {
  const { workspace } = useViewer();
  const first = Math.max(
    0,
    Math.min(Math.floor(index / (MOST_OPTIONS / 2)) * (MOST_OPTIONS / 2) - 1, count - MOST_OPTIONS),
  );
  const options = useMemo(
    () =>
      Array.from({ length: Math.min(count, MOST_OPTIONS) }, (_, offset) => (
        <option key={offset} value={first + offset + 1}>{`${first + offset + 1} of ${figure(count)}`}</option>
      )),
    [count, first],
  );
  return (
    <label class="field">
      <small>Case</small>
      <select
        aria-label="Case"
        value={index + 1}
        onChange={(event) => workspace.selectCase(Number(event.currentTarget.value) - 1)}
      >
        {options}
      </select>
    </label>
  );
}

export function FileLine(): JSX.Element {
  const { name, cases, index } = useViewer().workspace.file.value;
  return (
    <div class="file-line beside">
      <small>Maze</small>
      <h2 class="clipped" title={name}>
        {name}
      </h2>
      {cases.length > 1 && <CaseSelect count={cases.length} index={index} />}
    </div>
  );
}
