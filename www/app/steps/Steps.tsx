// The step table: a page of it around the step on show, and the ways to take all of it away.
import type { JSX } from "preact";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import { useViewer } from "../../ui/context.ts";
import { Button, Pager } from "../../ui/controls.tsx";
import { copy, downloadCases } from "../../ui/exporting.ts";
import type { Task } from "../../viewer/base/tasks.ts";
import type { Features } from "../viewer.ts";
import { lastToldStep, ownColumns, stepRows, stepsAsCsv } from "./rows.ts";
import { StepTable } from "./StepTable.tsx";

const ROWS = 10;

export function Steps({ search }: { search: WatchedSearch }): JSX.Element {
  const viewer = useViewer<Features>();
  const { playback } = viewer;
  if (playback.isTooFastToFollow.value) return <p class="aside">Pause to see the table of steps.</p>;
  const asCsv = (task: Task): Promise<string> => stepsAsCsv(viewer, search, task);
  const at = search.clampStep(playback.step.value);
  const told = lastToldStep(viewer, search);
  const first = Math.floor(Math.max(0, at - 1) / ROWS) * ROWS + 1;
  const last = Math.min(told, first + ROWS - 1);
  const rows = stepRows(viewer, search, first, last);
  const turn = (offset: number): void => playback.seek(offset < 0 ? first - 1 : last + 1);
  const copyTable = (task: Task): Promise<void> => copy(viewer, "Table", asCsv(task));
  return (
    <>
      <StepTable
        rows={rows}
        columns={search.log?.own ? ["Step", "Taken", ...ownColumns(search)] : undefined}
        at={at}
        onChoose={(step) => playback.seek(step)}
      />
      <div class="row">
        <Pager noun="steps" isFirst={first === 1} isLast={last >= told} onTurn={turn} />
        <Button class="small" onClick={() => viewer.tasks.run("export", "Writing", copyTable)}>
          Copy the table
        </Button>
        <Button class="small" onClick={() => downloadCases(viewer, 1, "-steps.csv", asCsv)}>
          Download CSV
        </Button>
      </div>
    </>
  );
}
