// Every state of two walkers as one pixel: the first one's cell across, and the second one's down.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { clamp } from "../../canvas/camera.ts";
import { drawPixels, type Pen } from "../../canvas/surface.ts";
import type { Puzzle, StateCells } from "../../engine/types.ts";
import type { Viewer } from "../../model/viewer.ts";
import { openCells } from "../../puzzles/pairs.ts";
import { counted } from "../../puzzles/view.ts";
import { useViewer } from "../context.ts";
import { Coloured, useCanvas, WALKER_CLASSES } from "../controls.tsx";

const MOST_PIXELS = 400;

function paintMatrix(viewer: Viewer, pen: Pen, size: number): void {
  const { searches, host, playback, board } = viewer;
  const [search] = searches.watched.value;
  if (!search) return;
  const [cells, colours, at] = [openCells(search.puzzle), host.theme.value, search.held(playback.step.value)];
  const image = search.watch?.paintMatrix(at, Math.min(cells.length, MOST_PIXELS), colours.matrixPalette);
  pen.fillStyle = colours["matrix-floor"];
  pen.fillRect(0, 0, size, size);
  if (image) drawPixels(pen, image, 0, 0, size, size);

  const unit = size / cells.length;
  const along = (cell: number): number => (cells.indexOf(cell) + 0.5) * unit;
  const cross = ([first, second]: StateCells): void => {
    const width = Math.max(1.5, unit);
    pen.globalAlpha = 0.6;
    pen.fillStyle = colours["first-walker"];
    if (along(first) > 0) pen.fillRect(along(first) - width / 2, 0, width, size);
    pen.fillStyle = colours["second-walker"];
    if (along(second) > 0) pen.fillRect(0, along(second) - width / 2, size, width);
    pen.globalAlpha = 1;
  };
  const ring = ([first, second]: number[], colour: string): void => {
    [pen.strokeStyle, pen.lineWidth] = [colour, 2];
    pen.beginPath();
    pen.arc(along(first), along(second), Math.max(5, unit * 0.45), 0, 2 * Math.PI);
    pen.stroke();
  };
  const [first, second, goal] = search.puzzle.pieces;
  ring([first, second], colours.belly);
  ring([goal, goal], colours.heart);
  if (board.inspectedState.value) ring(board.inspectedState.value, colours["matrix-frontier"]);
  const cell = board.pointedCell.value;
  const lit =
    board.pointedState.value ??
    (cell !== null ? [cell, cell] : playback.isRushing.value ? null : search.report(at)?.taken?.cells);
  if (lit) cross(lit);
}

function stateUnder(maze: Puzzle, { currentTarget, clientX, clientY }: MouseEvent): StateCells {
  const { left, top, width } = (currentTarget as HTMLElement).getBoundingClientRect();
  const cells = openCells(maze);
  const cell = (offset: number): number =>
    cells[clamp(Math.floor((offset / width) * cells.length), 0, cells.length - 1)];
  return [cell(clientX - left), cell(clientY - top)];
}

function Caption(): JSX.Element {
  const { board, playback, searches, view, workspace } = useViewer();
  const [search] = searches.watched.value;
  const count = openCells(workspace.puzzle.value).length;
  const state = board.pointedState.value && search?.inspect(board.pointedState.value, playback.step.value);
  const sampling = count > MOST_PIXELS ? "sampled to fit" : "one pixel each";
  const text = state
    ? `${view.value.nameState(workspace.puzzle.value, state.cells)}: ${state.cost === null ? "not reached" : view.value.amount(state.cost)}. Click to inspect it.`
    : `${counted(count * count, view.value.noun)}, ${sampling}. Brighter is later, and orange waits. The rings are the start, ${view.value.goalName} and what is inspected.`;
  return (
    <p class="aside two-lines">
      <Coloured text={text} />
    </p>
  );
}

/** One walker's open cells in reading order, from the first to the last. */
function Axis({ walker }: { walker: number }): JSX.Element {
  const { info, view, workspace } = useViewer();
  const maze = workspace.puzzle.value;
  const cells = openCells(maze);
  return (
    <p class={`axis ${WALKER_CLASSES[walker]}`}>
      <span>{view.value.nameCell(maze, cells[0])}</span>
      <b>{info.value.walkers[walker].name}'s cell</b>
      <span>{view.value.nameCell(maze, cells[cells.length - 1])}</span>
    </p>
  );
}

export function Matrix(): JSX.Element {
  const viewer = useViewer();
  const { board, workspace } = viewer;
  const canvas = useCanvas((pen, size) => paintMatrix(viewer, pen, size));
  useEffect(() => () => board.pointAtState(null), []);
  return (
    <>
      <div class="matrix">
        <Axis walker={0} />
        <Axis walker={1} />
        <canvas
          ref={canvas}
          role="img"
          aria-label="State matrix"
          onPointerMove={(event) => board.pointAtState(stateUnder(workspace.puzzle.value, event))}
          onPointerLeave={() => board.pointAtState(null)}
          onClick={(event) => board.choose(stateUnder(workspace.puzzle.value, event))}
        />
      </div>
      <Caption />
    </>
  );
}
