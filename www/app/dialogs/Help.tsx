import { Fragment, type JSX } from "preact";
import type { Kind } from "../../engine/types.ts";
import { useViewer } from "../../ui/context.ts";
import { Coloured } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/Dialog.tsx";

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

export function Rules({ kind }: { kind: Kind }): JSX.Element {
  const { puzzles, view, workspace } = useViewer();
  const { heading, text, costs } = (kind === workspace.kind.value ? view.value : puzzles[kind]).rules;
  return (
    <>
      <h3>{heading}</h3>
      <p>
        <Coloured text={text} />
      </p>
      {costs && <Pairs rows={costs} />}
    </>
  );
}

const KEYS = [
  ["Space", "Play or pause"],
  ["← →", "Step back or forward"],
  ["Home End", "Jump to either end"],
  ["1 to 9", "Choose a tool"],
  ["Ctrl Z", "Undo; with Shift, redo"],
  ["+ − 0", "Zoom in, out, or to fit"],
  ["P", "Present"],
  ["PgDn PgUp", "While presenting: step, and then turn the lesson"],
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
  ["Q E Z C", "Move diagonally, where diagonals are on"],
  ["H", "Hint"],
  ["Backspace", "Take a move back"],
];

export function Help(): JSX.Element {
  const viewer = useViewer();
  const { info, workspace } = viewer;
  const otherMoves = info.value.moves
    .filter(({ across, down }) => !across && !down)
    .map(({ key, name }) => [key, `Make a ${name}`]);
  return (
    <Dialog title="Help" isWide>
      <div class="help">
        <div class="stacked">
          {[...new Set([workspace.kind.value, ...viewer.kinds])].map((kind) => (
            <Fragment key={kind}>
              <Rules kind={kind} />
              <p class="aside">{viewer.puzzles[kind].task}</p>
            </Fragment>
          ))}
        </div>
        <div class="stacked">
          <h3>Reading the picture</h3>
          <p>
            A search takes one waiting state at a time, and tries its moves. The waiting states are its
            frontier. With two walkers, a state is a pair of cells. The chart has a dot for each state: its
            cost so far across, and any heuristic up. The timeline's hill is the size of the frontier at each
            step. Point at a dot to see it on the board.
          </p>
          <h3>Your own mazes</h3>
          <p>
            Drag to draw, and drag the pieces with any tool. Open, drop or paste a judge's input, a grid of
            characters, a micromouse maze or a Moving AI map. Scroll or pinch to zoom. Pan with the Look tool,
            the right button or two fingers.
          </p>
          <h3>Keys</h3>
          <Pairs isKeys rows={KEYS} />
          <h3>On the board</h3>
          <Pairs isKeys rows={BOARD_KEYS} />
          <h3>In a game</h3>
          <Pairs isKeys rows={[...GAME_KEYS, ...otherMoves]} />
          <p class="aside">
            The font is Figtree, © 2022 The Figtree Project Authors, under the SIL Open Font License 1.1.
          </p>
        </div>
      </div>
    </Dialog>
  );
}
