// The file's name, and the choice among its cases.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useViewer } from "../ui/context.ts";
import { Select } from "../ui/controls.tsx";
import { figure } from "../words.ts";

/** A longer list would freeze the page, so the options are those around the current case. */
const MOST_OPTIONS = 10_000;

function CaseSelect({ count, index }: { count: number; index: number }): JSX.Element {
  const { workspace } = useViewer();
  const first = Math.max(
    0,
    Math.min(Math.floor(index / (MOST_OPTIONS / 2)) * (MOST_OPTIONS / 2) - 1, count - MOST_OPTIONS),
  );
  const options = Array.from({ length: Math.min(count, MOST_OPTIONS) }, (_, offset): [string, string] => [
    `${first + offset + 1}`,
    `${first + offset + 1} of ${figure(count)}`,
  ]);
  const choose = (number: string): void => workspace.selectCase(Number(number) - 1);
  return <Select label="Case" value={`${index + 1}`} options={options} onChange={choose} />;
}

export function FileLine(): JSX.Element {
  const { name, cases, index } = useViewer().workspace.file.value;
  // An edit changes the file, and must not make thousands of options anew.
  const select = useMemo(() => <CaseSelect count={cases.length} index={index} />, [cases.length, index]);
  return (
    <div class="file-line beside">
      <small>Maze</small>
      <h2 class="clipped" title={name}>
        {name}
      </h2>
      {cases.length > 1 && select}
    </div>
  );
}
