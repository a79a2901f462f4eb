import type { JSX } from "preact";
import type { Kind } from "../../engine/types.ts";
import { Coloured } from "../controls.tsx";
import { Dialog } from "./Dialog.tsx";

function Pairs({ rows, isKeys }: { rows: string[][]; isKeys?: boolean }): JSX.Element {
  return (
    <dl class="facts">
      {rows.flatMap(([term, meaning]) => [
        <dt key={term}>{isKeys ? <kbd>{term}</kbd> : <b>{term}</b>}</dt>,
        <dd key={meaning}>{meaning}</dd>,
      ])}
    </dl>
  );
}

const COSTS = [
  ["5 s", "Both walk."],
  ["2 s", "Yours walks, and the other is stuck."],
  ["3 s", "The other walks, still mirrored, and yours is stuck."],
  ["11 s", "A rescue: the free one pulls the stuck one over from the next cell."],
];

export function Rules({ kind }: { kind: Kind }): JSX.Element {
  if (kind === "wall-maze") {
    return (
      <>
        <h3>Wall Maze (POJ 2935)</h3>
        <p>
          Walls lie between cells. Find a shortest string of N, E, S and W from the start to a goal. North is
          up, and a cell is written column first.
        </p>
      </>
    );
  }
  return (
    <>
      <h3>Binary Land (ZOJ 3478)</h3>
      <p>
        <Coloured text="Gurin and Malon must stand on the heart at the same time. You steer one, and the other moves too, with east and west swapped. A wall stops only the one that meets it. A penguin on a web is stuck, and two stuck penguins have lost." />
      </p>
      <Pairs rows={COSTS} />
    </>
  );
}

const KEYS = [
  ["Space", "Play or pause"],
  ["← →", "Step back or forward"],
  ["Home End", "Jump to either end"],
  ["1 to 7", "Choose a tool"],
  ["Ctrl Z", "Undo; with Shift, redo"],
  ["+ − 0", "Zoom in, out, or to fit"],
  ["P", "Present"],
  ["?", "This help"],
];

const BOARD_KEYS = [
  ["Tab", "Reach the board, and its cursor"],
  ["Arrows", "Move the cursor"],
  ["Enter", "Use the tool"],
  ["Shift arrow", "Draw onwards, or the thin wall on that side"],
  ["Esc", "Leave the cursor"],
];

const GAME_KEYS = [
  ["Arrows, WASD", "Move"],
  ["R", "Rescue"],
  ["H", "Hint"],
  ["Backspace", "Take a move back"],
];

export function Help(): JSX.Element {
  return (
    <Dialog title="Help" isWide>
      <div class="help">
        <div class="stacked">
          <Rules kind="binary-land" />
          <Rules kind="wall-maze" />
          <h3>Reading the picture</h3>
          <p>
            A search takes one waiting state at a time, and tries its moves. The waiting states are its
            frontier. In Binary Land a state is a pair of cells, so each cell has a corner for each penguin.
            Point at a cell to see where the partner can be.
          </p>
          <h3>Your own mazes</h3>
          <p>
            Drag to draw, and drag the pieces with any tool. Open, drop or paste a judge's input, a micromouse
            maze or a Moving AI map. Scroll or pinch to zoom. Pan with the Look tool, the right button or two
            fingers.
          </p>
        </div>
        <div class="stacked">
          <h3>Keys</h3>
          <Pairs isKeys rows={KEYS} />
          <h3>On the board</h3>
          <Pairs isKeys rows={BOARD_KEYS} />
          <h3>In a game</h3>
          <Pairs isKeys rows={GAME_KEYS} />
        </div>
      </div>
    </Dialog>
  );
}
