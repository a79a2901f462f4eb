// The step table: a page of it around the step on show, and the ways to take all of it away.

import type { JSX } from "preact";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import { describeOrder } from "../../puzzles/sentences.ts";
import { useViewer } from "../../ui/context.ts";
import { Button } from "../../ui/controls.tsx";
import { copy, copyWords, downloadCases } from "../../ui/exporting.ts";
import type { Task } from "../../viewer/base/tasks.ts";
import type { Features } from "../viewer.ts";
import { lastToldStep, picksAsText, predictedSteps, scoreLine, stepRows, stepsAsCsv } from "./rows.ts";
import { StepTable } from "./StepTable.tsx";
import { printSheet } from "./Worksheet.tsx";

const ROWS = 10;

function Page({ search }: { search: WatchedSearch }): JSX.Element {
  const viewer = useViewer<Features>();
  const { playback, predicting } = viewer;
  if (playback.isTooFastToFollow.value) return <p class="aside">Pause to see the table of steps.</p>;
  const asCsv = (task: Task): Promise<string> => stepsAsCsv(viewer, search, task);
  const at = search.clampStep(playback.step.value);
  const told = lastToldStep(viewer, search);
  const [firstPicked, lastPicked] = predictedSteps(viewer) ?? [1, 0];
  // A round of Predict stays on one page.
  const isInRound =
    predicting.isOn.value && at >= firstPicked - 1 && lastPicked - firstPicked < 2 * ROWS && at <= lastPicked;
  const first = isInRound ? firstPicked : Math.floor(Math.max(0, at - 1) / ROWS) * ROWS + 1;
  const last = Math.min(told, isInRound ? lastPicked : first + ROWS - 1);
  return (
    <>
      <StepTable
        rows={stepRows(viewer, search, first, last)}
        at={at}
        onChoose={(step) => playback.seek(step)}
      />
      <div class="row">
        <Button
          class="small"
          glyph="back"
          label="Earlier steps"
          disabled={first === 1}
          onClick={() => playback.seek(first - 1)}
        />
        <Button
          class="small"
          glyph="forward"
          label="Later steps"
          disabled={last >= told}
          onClick={() => playback.seek(last + 1)}
        />
        <Button
          class="small"
          onClick={() => viewer.tasks.run("export", "Writing", (task) => copy(viewer, "Table", asCsv(task)))}
        >
          Copy the table
        </Button>
        <Button class="small" onClick={() => downloadCases(viewer, 1, "-steps.csv", asCsv)}>
          Download CSV
        </Button>
      </div>
    </>
  );
}

export function Steps({ search }: { search: WatchedSearch }): JSX.Element {
  const viewer = useViewer<Features>();
  const { searches, view } = viewer;
  return (
    <>
      <p class="aside">{describeOrder(view.value, search)}</p>
      <Page search={search} />
      {search === searches.watched.value[0] && predictedSteps(viewer) && (
        <div class="row callout">
          <b>{scoreLine(viewer)}</b>
          <Button class="small" onClick={() => copyWords(viewer, "Picks", picksAsText(viewer, search))}>
            Copy my picks
          </Button>
          <Button class="small" onClick={() => printSheet("picks")}>
            Print my picks
          </Button>
        </div>
      )}
    </>
  );
}
