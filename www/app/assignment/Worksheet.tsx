// What printing gives: a worksheet, its key, or a hand-in. It exists only while the page is printed.
import { type JSX, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { algorithmView } from "../../algorithms/index.ts";
import { cameraFor, clamp } from "../../canvas/camera.ts";
import { drawAxes } from "../../canvas/shapes.ts";
import { readTheme } from "../../canvas/theme.ts";
import { startsOf } from "../../engine/core.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import { describeOrder } from "../../puzzles/sentences.ts";
import type { Scene } from "../../puzzles/view.ts";
import { useViewer } from "../../ui/context.ts";
import type { Assignment } from "../../viewer/maze/assignment.ts";
import { type StepRow, stepRows } from "../steps/rows.ts";
import { StepTable } from "../steps/StepTable.tsx";
import type { AppViewer, Features } from "../viewer.ts";
import { type HandIn, handIn } from "./hand-in.ts";
import { statesAt, withSearch } from "./sheet.ts";

/** In the page's pixels, of which paper has about three times as many. */
const WIDTH = 700;
const DENSITY = 3;

/** A note of more lines runs on. */
const SHORT_NOTE = 5;
/** A sheet with more than this, counted in characters, gets smaller type. A row counts as a line. */
const ROOMY = 2600;
const LINE = 110;

/** The browser's own Print never gives the key. */
let wantsKey = false;

export function printSheet(isKey: boolean): void {
  wantsKey = isKey;
  print();
}

function paint({ view }: AppViewer, scene: Scene, canvas: HTMLCanvasElement): void {
  const { puzzle } = scene;
  const height = clamp((WIDTH * puzzle.rows) / puzzle.columns + 30, 120, WIDTH);
  canvas.width = WIDTH * DENSITY;
  canvas.height = height * DENSITY;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(DENSITY, DENSITY);
  const camera = cameraFor(puzzle, { left: 40, top: 26, right: WIDTH - 10, bottom: height - 6 }, null);
  // The style sheet keeps a worksheet's colours light.
  const stage = { pen, camera, theme: readTheme(canvas), grid: puzzle };
  drawAxes(stage, 12);
  view.value.draw(stage, scene);
}

type SheetProps = { viewer: AppViewer; assignment: Assignment; search?: WatchedSearch; step: number };

function Sheet({ viewer, assignment, search, step }: SheetProps): JSX.Element {
  const { narration, results, view, info } = viewer;
  const { puzzle, title, note, steps } = assignment;
  const { goal, gist, text, costs = [] } = view.value.rules;
  const algorithm = search && algorithmView(view.value, search.strategy);
  const scene = { puzzle, ...(step > 0 && { search, algorithm, step }) };
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => void (canvas.current && paint(viewer, scene, canvas.current)));
  const states = search ? statesAt(viewer, search, step, steps) : [];
  const isKey = wantsKey && !viewer.workspace.assignment.value;
  const answers = search && isKey ? stepRows(viewer, search, step + 1, step + steps) : [];
  // Always as many, or they would tell how soon the search ends.
  const blank = (row: number): StepRow => [step + row + 1, "", "", "", "", ""];
  const rows = Array.from({ length: steps }, (_, row) => answers[row] ?? blank(row));
  const rules = info.value.walkers.length > 1 ? [text, ...costs.map((each) => each.join(": "))] : [gist];
  const best = isKey ? results.best.value : undefined;
  return (
    <div class={note.length + states.join().length + steps * LINE > ROOMY ? "sheet dense" : "sheet"}>
      <h1>{isKey ? `${title}: key` : title}</h1>
      <p>{best === undefined ? "Name:" : `The best route: ${narration.amountOrNone(best)}.`}</p>
      <p>{[goal, ...rules].join(" ")}</p>
      <p class={note.split("\n").length > SHORT_NOTE ? undefined : "note"} dir="auto">
        {note}
      </p>
      <canvas ref={canvas} role="img" aria-label="The board" />
      {search && (
        <p>
          <b>{narration.nameOf(search)}.</b> {algorithm?.takes && `It takes ${algorithm.takes}.`}{" "}
          {describeOrder(view.value, search)} g is the {view.value.spent}. The start is{" "}
          {view.value.nameState(puzzle, startsOf(puzzle))}.
        </p>
      )}
      {states.map(([heading, list]) => (
        <p key={heading}>
          <b>{heading}:</b> {list}.
        </p>
      ))}
      {search && <StepTable rows={rows} />}
    </div>
  );
}

export function Picks({ facts, columns, rows }: HandIn): JSX.Element {
  return (
    <div class="stacked wrapped">
      {facts.map((fact) => (
        <p key={fact}>{fact}</p>
      ))}
      {rows.length > 0 && <StepTable columns={columns} rows={rows} />}
    </div>
  );
}

function printInto(paper: HTMLElement, viewer: AppViewer): void {
  const { homework, layout, workspace } = viewer;
  const assignment = workspace.assignment.value ?? homework.proposal.value;
  const put = (sheet: JSX.Element): void => render(sheet, paper);
  if (layout.dialog.value?.name === "hand-in")
    put(<Picks {...handIn(viewer, assignment, workspace.work.value)} />);
  else withSearch(assignment, (search, step = 0) => put(<Sheet {...{ viewer, assignment, search, step }} />));
}

export function Worksheet(): JSX.Element {
  const viewer = useViewer<Features>();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const stopper = new AbortController();
    // The browser lays out the paper straight after the event, so this cannot wait for a later render.
    const show = (isOn: boolean): void => {
      if (holder.current && isOn) printInto(holder.current, viewer);
      else if (holder.current) render(null, holder.current);
      wantsKey &&= isOn;
    };
    addEventListener("beforeprint", () => show(true), stopper);
    addEventListener("afterprint", () => show(false), stopper);
    matchMedia("print").addEventListener("change", ({ matches }) => show(matches), stopper);
    return () => stopper.abort();
  }, []);
  return <div class="worksheet" ref={holder} />;
}
