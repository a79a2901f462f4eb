// Where the user looks and points on the board.

import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type Camera, cameraFor, cellAt, type Focus, type Point } from "../../canvas/camera.ts";
import { handleOf } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";
import type { MazeFloor } from "../maze/floor.ts";
import type { Layout } from "./layout.ts";

const ZOOM_STEP = 1.6;

const MOST_CELLS = 2500;
const LEAST_ZOOM = 1.4;

/** In cells, over both sides: enough to show the walls around. */
const MARGIN = 1.2;

/** The focus that frames the open cells, or null where they take most of the board. */
function closeUpOf(puzzle: Puzzle): Focus | null {
  const { rows, columns, cells } = puzzle;
  if (cells.length > MOST_CELLS) return null;
  const handle = handleOf(puzzle);
  const open = [...cells.keys()].filter((cell) => handle.isOpen(cell));
  const across = open.map((cell) => cell % columns);
  const left = Math.min(...across);
  const right = Math.max(...across) + 1;
  const top = Math.floor(open[0] / columns);
  const bottom = Math.floor(Math.max(...open) / columns) + 1;
  const zoom = Math.min(columns / (right - left + MARGIN), rows / (bottom - top + MARGIN));
  return zoom < LEAST_ZOOM ? null : { zoom, x: (left + right) / 2, y: (top + bottom) / 2 };
}

export class Board {
  /** Null fits the whole maze. Both sides of a comparison share it. */
  readonly focus = signal<Focus | null>(null);
  /** Where the pointer or the keyboard's cursor is, in cells. */
  readonly pointer = signal<Point | null>(null);
  readonly pointedCell: ReadonlySignal<number | null> = computed(
    () => this.pointer.value && cellAt(this.parts.workspace.puzzle.value, this.pointer.value),
  );
  /** A cell of one maze means nothing in another, or in the same at another size. This changes then. */
  readonly grid: ReadonlySignal<string> = computed(() => {
    const { showing, puzzle } = this.parts.workspace;
    return [showing.value, puzzle.value.rows, puzzle.value.columns].join();
  });
  readonly isZoomed: ReadonlySignal<boolean> = computed(() => (this.focus.value?.zoom ?? 1) > 1);
  /** The size of the numbers along the edges. */
  readonly axisSize: ReadonlySignal<number> = computed(() =>
    this.parts.layout.isPresenting.value ? 17 : 11,
  );
  readonly closeUp: ReadonlySignal<Focus | null> = computed(() =>
    closeUpOf(this.parts.workspace.puzzle.value),
  );
  /** The close-up that was last put on show. While it is the focus, the user has not moved the view. */
  private framed: Focus | null = null;
  private readonly pixels = signal<[number, number]>([800, 600]);

  constructor(private readonly parts: MazeFloor & { layout: Layout }) {
    const { life, workspace } = parts;
    life.follow(() => {
      void this.grid.value;
      this.pointer.value = null;
      untracked(() => this.frameOpenCells());
    });
    // A close-up widens for cells that open around it, but never under a stroke.
    life.follow(() => {
      void workspace.puzzle.value;
      if (workspace.isChanging.value || !this.framed || this.focus.peek() !== this.framed) return;
      if ((this.closeUp.value?.zoom ?? 1) <= this.framed.zoom) this.frameOpenCells();
    });
  }

  /** The board's pixels on screen. */
  resize(width: number, height: number): void {
    if (this.pixels.peek().join() !== [width, height].join()) this.pixels.value = [width, height];
  }

  size(): [number, number] {
    return this.pixels.value;
  }

  camera([width, height] = this.pixels.value): Camera {
    const puzzle = this.parts.workspace.puzzle.value;
    const size = this.axisSize.value;
    // The room for the rows' numbers is left on both sides, so that the maze is centred.
    const left = Math.round(size * (0.55 + 0.6 * String(puzzle.rows).length));
    return cameraFor(
      puzzle,
      { left, top: Math.round(size * 1.6), right: width - left, bottom: height - 6 },
      this.focus.value,
    );
  }

  look(focus: Focus | null): void {
    this.focus.value = focus;
  }

  frameOpenCells(): void {
    this.focus.value = this.framed = this.closeUp.value;
  }

  centreOn(point: Point): void {
    if (this.focus.value) this.look({ ...this.focus.value, ...point });
  }

  /** For a walker. A close-up stays, since it shows every cell that one can reach. */
  keepInView(point: Point): void {
    if (this.focus.value !== this.framed) this.centreOn(point);
  }

  /** One notch in for 1, and out for -1. */
  zoom(notches: number): void {
    const { focus } = this.camera();
    this.look({ ...focus, zoom: focus.zoom * ZOOM_STEP ** notches });
  }

  pointAt(point: Point | null): void {
    this.pointer.value = point;
  }
}
