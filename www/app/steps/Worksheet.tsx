// What printing gives: a worksheet, its key, or the picks of Predict. It exists only while the page is printed.

import { type JSX, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { algorithmView } from "../../algorithms/index.ts";
import { cameraFor, clamp } from "../../canvas/camera.ts";
import { drawAxes } from "../../canvas/shapes.ts";
import { readTheme } from "../../canvas/theme.ts";
import { isSmall, startsOf } from "../../engine/core.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import { byPosition } from "../../puzzles/offered.ts";
import { describeOrder } from "../../puzzles/sentences.ts";
import type { Scene } from "../../puzzles/view.ts";
import { useViewer } from "../../ui/context.ts";
import type { AppViewer, Features } from "../viewer.ts";
import { pickedRows, predictedSteps, type StepRow, scoreLine, shortName, stepRows } from "./rows.ts";
import { StepTable } from "./StepTable.tsx";

/** In the page's pixels, of which paper has about three times as many. */
const WIDTH = 700;
const DENSITY = 3;

const ROWS = 12;
/** A note of more lines is set in columns. */
const SHORT_NOTE = 5;

type Kind = "worksheet" | "key" | "picks";

/** The browser's own Print gives a worksheet. */
let wanted: Kind = "worksheet";

export function printSheet(kind: Kind): void {
  wanted = kind;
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

function rowsOf(viewer: AppViewer, search: WatchedSearch, step: number): StepRow[] {
  if (wanted === "key") return stepRows(viewer, search, step + 1, step + ROWS);
  if (wanted === "picks") return pickedRows(viewer, search);
  // Always as many, or they would tell how soon the search ends.
  return Array.from({ length: ROWS }, (_, row) => ({
    step: step + row + 1,
    state: "",
    figures: ["", "", ""],
    waiting: "",
  }));
}

/** Those that wait are named by position, since their order is the question. */
function describeMoment(viewer: AppViewer, search: WatchedSearch, step: number): string {
  const { noun } = viewer.view.value;
  const isFew = isSmall(search.puzzle) && (search.report(step)?.waiting ?? 0) <= ROWS;
  const waiting = (isFew && search.frontier(step, ROWS, Infinity)) || [];
  const names = waiting
    .sort(byPosition)
    .map(({ cells, cost }) => `${shortName(viewer, search, cells)}\u00a0at\u00a0${cost}`);
  return `After step ${step}, the framed ${noun} has just been taken. ${names.length > 0 ? `Waiting: ${names.join("; ")}.` : "Orange marks what waits."}`;
}

function Sheet({ viewer }: { viewer: AppViewer }): JSX.Element {
  const { homework, narration, results, searches, view, workspace } = viewer;
  const { name, homework: set } = workspace.file.value;
  const { goal, gist, text, costs } = view.value.rules;
  const [search] = searches.watched.value;
  const step = wanted === "picks" ? (predictedSteps(viewer)?.[0] ?? 1) - 1 : homework.suggestion().step;
  const algorithm = search && algorithmView(view.value, search.strategy);
  const scene = {
    puzzle: workspace.puzzle.value,
    ...(step > 0 && { search, algorithm, step, state: search?.report(step)?.taken?.cells }),
  };
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => void (canvas.current && paint(viewer, scene, canvas.current)));
  const note = set?.note ?? "";
  const best = results.best.value;
  const isPair = workspace.info.value.walkers.length > 1;
  return (
    <>
      <h1>{wanted === "key" ? `${name}: key` : name}</h1>
      <p>
        {goal} {isPair ? `${text} ${costs?.map(([cost, move]) => `${cost}: ${move}`).join(" ")}` : gist}
      </p>
      <canvas ref={canvas} role="img" aria-label="The board" />
      {search && step > 0 && <p>{describeMoment(viewer, search, step)}</p>}
      <p class={note.split("\n").length > SHORT_NOTE ? "note long" : "note"}>{note}</p>
      {search && algorithm && (
        <>
          <p>
            <b>{narration.nameOf(search)}.</b> {algorithm.takes && `It takes ${algorithm.takes}.`}{" "}
            {describeOrder(view.value, search)} g is the {view.value.spent}. The start is{" "}
            {view.value.nameState(search.puzzle, startsOf(search.puzzle))}.
          </p>
          <StepTable rows={rowsOf(viewer, search, step)} />
        </>
      )}
      {wanted === "picks" && <p>{scoreLine(viewer)}</p>}
      {wanted === "key" && best !== undefined && <p>The best route: {narration.amountOrNone(best)}.</p>}
    </>
  );
}

export function Worksheet(): JSX.Element {
  const viewer = useViewer<Features>();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const stopper = new AbortController();
    // The browser lays out the paper straight after the event, so this cannot wait for a later render.
    const show = (isOn: boolean): void =>
      void (holder.current && render(isOn && <Sheet viewer={viewer} />, holder.current));
    addEventListener("beforeprint", () => show(true), stopper);
    addEventListener(
      "afterprint",
      () => {
        wanted = "worksheet";
        show(false);
      },
      stopper,
    );
    matchMedia("print").addEventListener("change", ({ matches }) => show(matches), stopper);
    return () => stopper.abort();
  }, []);
  return <div class="worksheet" ref={holder} />;
}
