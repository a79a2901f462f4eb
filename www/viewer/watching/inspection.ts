// The state that the user points at, and the one that is being inspected.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { StateCells } from "../../engine/types.ts";
import { Slot } from "../base/slot.ts";
import type { MazeFloor } from "../maze/floor.ts";
import type { Board } from "./board.ts";
import type { Layout } from "./layout.ts";
import type { Playback } from "./playback.ts";
import type { Searches } from "./searches.ts";

/** A feature that asks the user for a state. */
export interface Picker {
  pickCell(cell: number): void;
  pick(state: StateCells): void;
}

type Parts = MazeFloor & { layout: Layout; searches: Searches; playback: Playback; board: Board };

export class Inspection {
  /** While there is one, a click goes to it and inspects nothing. */
  readonly picker = new Slot<Picker>();
  /** The state under the pointer in a list or the chart. */
  readonly pointed = signal<StateCells | null>(null);
  readonly cell = signal<number | null>(null);
  readonly state = signal<StateCells | null>(null);
  private readonly heldAt = signal(0);
  /** The state that takes the step's place on the board. Once the step changes, an inspected one is only ringed. */
  readonly chosen: ReadonlySignal<StateCells | null> = computed(
    () =>
      this.pointed.value ?? (this.heldAt.value === this.parts.playback.step.value ? this.state.value : null),
  );

  constructor(private readonly parts: Parts) {
    const { life, workspace, playback, searches, board } = parts;
    life.follow(() => {
      void board.grid.value;
      this.clear();
    });
    // A pointer that rests would otherwise hold the board on an old state.
    life.follow(() => {
      void [searches.watched.value, playback.step.value, playback.move.value, playback.isPlaying.value];
      this.pointed.value = null;
    });
    life.follow(() => {
      if (
        playback.isPlaying.value ||
        playback.move.value !== null ||
        this.picker.value ||
        workspace.isChanging.value
      )
        this.clear();
    });
  }

  pointAt(state: StateCells | null): void {
    this.pointed.value = state;
  }

  /** A click on the board. */
  chooseCell(cell: number | null): void {
    if (cell === null) this.clear();
    else if (this.picker.value) this.picker.value.pickCell(cell);
    else this.inspectCell(cell);
  }

  /** A click on a state, in a list or the chart. */
  choose(state: StateCells): void {
    if (this.picker.value) this.picker.value.pick(state);
    else this.inspect(state);
  }

  inspect(state: StateCells): void {
    const cell = this.cell.value;
    this.hold(cell !== null && state.includes(cell) ? cell : state[0], state);
  }

  clear(): void {
    batch(() => {
      this.cell.value = null;
      this.state.value = null;
    });
  }

  /** With one walker a cell is a state. With more it is a part of many, and a click on a walker means its own. */
  private inspectCell(cell: number): void {
    const { workspace, searches, playback } = this.parts;
    if (workspace.info.value.walkers.length === 1) {
      this.hold(cell, [cell]);
      return;
    }
    const taken = searches.watched.value.map((search) => search.report(playback.step.value)?.taken?.cells);
    const shown = this.chosen.value ? [this.chosen.value] : taken;
    const starts = [...workspace.puzzle.value.pieces.subarray(0, 2)];
    this.hold(cell, [...shown, starts].find((state) => state?.includes(cell)) ?? null);
  }

  /** Pauses on the step, and leaves the route's walk. */
  private hold(cell: number, state: StateCells | null): void {
    const { host, layout, playback } = this.parts;
    batch(() => {
      playback.seek(playback.step.value);
      this.heldAt.value = playback.step.value;
      this.cell.value = cell;
      this.state.value = state;
      if (!host.isEmbedded) layout.choosePanel("explain");
    });
  }
}
