// The keyboard's cursor on the board.
import { signal } from "@preact/signals";
import { clamp, middleOf, type Point } from "../../canvas/camera.ts";
import { moveOf } from "../../engine/core.ts";
import { ERASE, LOOK } from "../../puzzles/view.ts";
import type { Floors } from "../../viewer/viewer.ts";
import { applyToolAt } from "./gestures.ts";

export const ARROW_KEYS: Record<string, string> = {
  ArrowRight: "E",
  ArrowDown: "S",
  ArrowLeft: "W",
  ArrowUp: "N",
};

export class Cursor {
  /** While it is on, the arrow keys move it and do not step the search. */
  readonly isOn = signal(false);
  private at = { row: 0, column: 0 };
  /** Towards the side that a thin wall goes on. */
  private facing = { across: 1, down: 0 };

  constructor(private readonly parts: Floors) {}

  cell(): number {
    const { rows, columns } = this.parts.workspace.puzzle.value;
    this.at = { row: clamp(this.at.row, 0, rows - 1), column: clamp(this.at.column, 0, columns - 1) };
    return this.at.row * columns + this.at.column;
  }

  show(): void {
    const { board, messages, workspace } = this.parts;
    this.isOn.value = true;
    board.pointAt(this.point());
    messages.speak(workspace.view.value.describeCell(workspace.puzzle.value, this.cell()));
  }

  hide(): void {
    if (this.isOn.value) this.parts.board.pointAt(null);
    this.isOn.value = false;
  }

  /** Tells whether the key was the cursor's. */
  press(key: string, hasShift: boolean): boolean {
    const heading = moveOf(this.parts.workspace.puzzle.value, ARROW_KEYS[key]);
    if (key === "Enter") {
      const isPick = this.isOn.value && this.parts.inspection.picker.value;
      if (this.isOn.value) this.act();
      // A pick's verdict is what must be heard.
      if (!isPick) this.show();
    } else if (key === "Escape" && this.parts.looking.pinned.value) {
      this.parts.looking.unpin();
    } else if (this.isOn.value && key === "Escape") {
      this.hide();
    } else if (this.isOn.value && heading) {
      this.move(heading, hasShift);
    } else {
      return false;
    }
    return true;
  }

  private move(heading: { across: number; down: number }, isDrawing: boolean): void {
    const { board } = this.parts;
    this.facing = heading;
    if (!(isDrawing && this.actsOnSide()))
      this.at = { row: this.at.row + heading.down, column: this.at.column + heading.across };
    if (isDrawing) this.act();
    this.show();
    const { left, right, top, bottom } = board.camera().visible;
    const { row, column } = this.at;
    if (column <= left || column >= right - 1 || row <= top || row >= bottom - 1)
      board.centreOn(this.point(0));
  }

  private actsOnSide(): boolean {
    return !!this.parts.workspace.view.value.sideTools?.includes(this.parts.layout.tool.value);
  }

  private point(reach = this.actsOnSide() ? 0.45 : 0): Point {
    const { x, y } = middleOf(this.parts.workspace.puzzle.value, this.cell());
    return { x: x + this.facing.across * reach, y: y + this.facing.down * reach };
  }

  private act(): void {
    const { looking, layout, workspace } = this.parts;
    const before = workspace.puzzle.value;

    // On a goal or a block, Erase takes that away before any wall.
    if (layout.tool.value === ERASE) applyToolAt(this.parts, this.point(0));
    if (layout.tool.value === LOOK) looking.lookAt(this.point());
    else if (workspace.puzzle.value === before) applyToolAt(this.parts, this.point());
  }
}
