// Every state of a Binary Land as one pixel: Gurin's cell across, and Malon's down.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { clamp } from "../../canvas/camera.ts";
import { drawPixels, type Pen } from "../../canvas/surface.ts";
import { theme } from "../../canvas/theme.ts";
import type { Spot } from "../../engine/types.ts";
import { openCells, pieces } from "../../puzzles/binary-land/cells.ts";
import { view } from "../../puzzles/index.ts";
import { counted } from "../../puzzles/view.ts";
import { isRushing, step } from "../../state/playback.ts";
import { lanes } from "../../state/searches.ts";
import { inspectedCell, inspectedSpot, panel, pointedCell, pointedSpot } from "../../state/settings.ts";
import { puzzle } from "../../state/workspace.ts";
import { Coloured, useCanvas } from "../controls.tsx";
import { report } from "../narration.ts";

const MOST_PIXELS = 400;

const open = (): number[] => (puzzle.value.kind === "binary-land" ? openCells(puzzle.value) : []);

function paintMatrix(pen: Pen, size: number): void {
  const [lane] = lanes.value;
  if (lane?.puzzle.kind !== "binary-land") return;
  const [cells, colours, at] = [open(), theme.value, lane.held(step.value)];
  const image = lane.watch?.paintMatrix(at, Math.min(cells.length, MOST_PIXELS), colours.matrixPalette);
  pen.fillStyle = colours["matrix-floor"];
  pen.fillRect(0, 0, size, size);
  if (image) drawPixels(pen, image, 0, 0, size, size);

  const unit = size / cells.length;
  const along = (cell: number): number => (cells.indexOf(cell) + 0.5) * unit;
  const cross = ([gurin, malon]: Spot): void => {
    const width = Math.max(1.5, unit);
    pen.globalAlpha = 0.6;
    pen.fillStyle = colours.gurin;
    if (along(gurin) > 0) pen.fillRect(along(gurin) - width / 2, 0, width, size);
    pen.fillStyle = colours.malon;
    if (along(malon) > 0) pen.fillRect(0, along(malon) - width / 2, size, width);
    pen.globalAlpha = 1;
  };
  const ring = ([gurin, malon]: number[], colour: string): void => {
    [pen.strokeStyle, pen.lineWidth] = [colour, 2];
    pen.beginPath();
    pen.arc(along(gurin), along(malon), Math.max(5, unit * 0.45), 0, 2 * Math.PI);
    pen.stroke();
  };
  const [gurin, malon, heart] = pieces(lane.puzzle);
  ring([gurin, malon], colours.belly);
  ring([heart, heart], colours.heart);
  const cell = pointedCell.value;
  const lit =
    pointedSpot.value ??
    (cell !== null ? ([cell, cell] as Spot) : isRushing.value ? null : report.value?.taken?.spot);
  if (lit) cross(lit);
}

function spotUnder({ currentTarget, clientX, clientY }: MouseEvent): Spot {
  const { left, top, width } = (currentTarget as HTMLElement).getBoundingClientRect();
  const cells = open();
  const cell = (offset: number): number =>
    cells[clamp(Math.floor((offset / width) * cells.length), 0, cells.length - 1)];
  return [cell(clientX - left), cell(clientY - top)];
}

function point(spot: Spot | null): void {
  pointedSpot.value = spot;
}

function Caption(): JSX.Element {
  const [lane] = lanes.value;
  const count = open().length;
  const state = pointedSpot.value && lane?.watch?.inspect(...pointedSpot.value, lane.held(step.value));
  const sampling = count > MOST_PIXELS ? "sampled to fit" : "one pixel each";
  const text = state
    ? `${view.value.nameSpot(puzzle.value, state.spot)}: ${state.cost === null ? "not reached" : view.value.amount(state.cost)}. Click to inspect it.`
    : `${counted(count * count, "state")}, ${sampling}: Gurin's cell across, Malon's down. Brighter is later, and orange waits.`;
  return (
    <p class="aside two-lines">
      <Coloured text={text} />
    </p>
  );
}

export function Matrix(): JSX.Element {
  const canvas = useCanvas(paintMatrix);
  useEffect(() => () => point(null), []);
  return (
    <>
      <div class="matrix">
        <canvas
          ref={canvas}
          role="img"
          aria-label="State matrix"
          onPointerMove={(event) => point(spotUnder(event))}
          onPointerLeave={() => point(null)}
          onClick={(event) => {
            const spot = spotUnder(event);
            [inspectedSpot.value, inspectedCell.value, panel.value] = [spot, spot[0], "inspect"];
          }}
        />
      </div>
      <Caption />
    </>
  );
}
