// Looking at the search through the board: pointing at what waits, and pinning one of two walkers to a cell.
import { batch, signal, untracked } from "@preact/signals";
import { cellAt, type Point } from "../../canvas/camera.ts";
import type { StateCells } from "../../engine/types.ts";
import { partnersOf } from "../../puzzles/pairs.ts";
import type { Pinned } from "../../puzzles/view.ts";
import type { MazeFloor } from "../maze/floor.ts";
import type { Board } from "./board.ts";
import type { Inspection } from "./inspection.ts";
import type { Playback } from "./playback.ts";
import type { Searches } from "./searches.ts";

type Parts = MazeFloor & { searches: Searches; playback: Playback; board: Board; inspection: Inspection };

const pairOf = ({ walker, cell }: Pinned, partner: number): StateCells =>
  walker === 0 ? [cell, partner] : [partner, cell];

export class Looking {
  /** It holds while the search plays. */
  readonly pinned = signal<Pinned | null>(null);

  constructor(private readonly parts: Parts) {
    const { life, workspace, playback, board, inspection } = parts;
    life.follow(() => {
      void [board.grid.value, workspace.puzzle.value, inspection.picker.value];
      this.pinned.value = null;
    });
    life.follow(() => {
      if (inspection.cell.value === null && !playback.isPlaying.peek()) this.pinned.value = null;
    });
    life.follow(() => {
      const cell = board.pointedCell.value;
      const state =
        cell === null || workspace.isChanging.value ? undefined : untracked(() => this.waitingOn(cell));
      if (!state) return undefined;
      inspection.pointAt(state);
      return () => inspection.pointed.peek() === state && inspection.pointAt(null);
    });
  }

  /** A click with Look. Another on the same cell pins the other walker if it has been there, and then lets go. */
  lookAt(point: Point): void {
    const { workspace, inspection } = this.parts;
    const cell = cellAt(workspace.puzzle.value, point);
    const before = this.pinned.value;
    const visitors = cell === null || inspection.picker.value ? [] : this.visitorsOf(cell);
    const turn = before?.cell === cell ? visitors.findIndex(({ walker }) => walker === before.walker) + 1 : 0;
    batch(() => {
      inspection.pointAt(null);
      this.pinned.value = visitors[turn] ?? null;
      if (turn > 0 && turn === visitors.length) inspection.clear();
      else inspection.chooseCell(cell);
    });
  }

  unpin(): void {
    this.pinned.value = null;
    this.parts.inspection.clear();
  }

  /** Which of two walkers have come to the cell so far, the more frequent first. */
  private visitorsOf(cell: number): Pinned[] {
    const { searches, playback } = this.parts;
    const counts = searches.watched.value[0]?.tally(playback.step.value);
    const visits = (walker: number): number =>
      counts ? counts.expanded[cell * 2 + walker] + counts.waiting[cell * 2 + walker] : 0;
    return [0, 1]
      .filter(visits)
      .sort((one, other) => visits(other) - visits(one))
      .map((walker) => ({ walker, cell }));
  }

  /** The cheapest waiting state that the board shows on a cell, while it is paused. */
  private waitingOn(cell: number): StateCells | undefined {
    const { workspace, searches, playback, inspection } = this.parts;
    const [search] = searches.watched.value;
    const step = playback.step.value;
    const pinned = this.pinned.value;
    if (!search || playback.isPlaying.value || playback.isPastSearch.value || inspection.picker.value)
      return undefined;
    const ifWaiting = (state: StateCells): StateCells | undefined =>
      search.summaries(Uint32Array.from(state), step)?.isWaiting[0] ? state : undefined;
    if (pinned) return ifWaiting(pairOf(pinned, cell));
    if (workspace.info.value.walkers.length === 1) return ifWaiting([cell]);
    // A walker that stands there covers the dots.
    if (search.report(step)?.taken?.cells.includes(cell)) return undefined;
    return this.visitorsOf(cell).flatMap((visitor) =>
      partnersOf(search, step, visitor).waiting.map((partner) => pairOf(visitor, partner)),
    )[0];
  }
}
