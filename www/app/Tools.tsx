// The row under the board: the usual brushes, and the tool in hand. The others are in the Board menu.
import type { JSX } from "preact";
import { handleOf } from "../engine/core.ts";
import type { PuzzleView } from "../puzzles/view.ts";
import { useViewer } from "../ui/context.ts";
import { Button, IconButton, Picture } from "../ui/controls.tsx";
import { Item, Menu } from "../ui/Menu.tsx";
import { asSentence } from "../words.ts";
import type { Features } from "./viewer.ts";

const FIRST_TOOLS = 2;

function BoardItems({ tools }: Pick<PuzzleView, "tools">): JSX.Element {
  const { whatIf, editing, info, layout, workspace } = useViewer<Features>();
  const { rows, columns } = workspace.puzzle.value;
  const whyNot = handleOf(workspace.puzzle.value).whyNoDiagonals();
  return (
    <>
      <div class="more-tools row">
        {tools.map(({ name, art }) => (
          <Button key={name} class="item" onClick={() => layout.chooseTool(name)}>
            <Picture art={art} />
            {name}
          </Button>
        ))}
      </div>
      <hr />
      <Item about={`${rows}×${columns}`} onClick={() => layout.showDialog({ name: "size" })}>
        Size
      </Item>
      <Item onClick={() => editing.apply([{ clear: {} }])}>Clear</Item>
      {info.value.walkers.length === 1 && (
        <Item
          about={whyNot ? asSentence(whyNot) : "Eight moves: 10 straight, 14.1 diagonally"}
          disabled={whyNot !== undefined}
          pressed={info.value.hasDiagonals}
          onClick={() => editing.setDiagonals(!info.value.hasDiagonals)}
        >
          Diagonals
        </Item>
      )}
      <hr />
      <Item
        about="Marks where one wall or block would change the answer"
        pressed={whatIf.isOn.value}
        onClick={() => whatIf.turn(!whatIf.isOn.value)}
      >
        What if?
      </Item>
    </>
  );
}

export function Tools(): JSX.Element {
  const { layout, view, workspace } = useViewer();
  const { tools } = view.value;
  const inHand = layout.tool.value;
  const onShow = tools.filter(
    ({ name }, place) => place < FIRST_TOOLS || name === "Erase" || name === inHand,
  );
  return (
    <fieldset class="tools" aria-label="Tools" disabled={!layout.canEdit.value}>
      <div class="segments beside">
        <span class="aside">Draw</span>
        {onShow.map(({ name }) => (
          <Button key={name} pressed={name === inHand} onClick={() => layout.chooseTool(name)}>
            {name}
          </Button>
        ))}
      </div>
      <IconButton
        glyph="undo"
        label="Undo"
        disabled={!workspace.canUndo.value}
        onClick={() => workspace.undo()}
      />
      <IconButton
        glyph="redo"
        label="Redo"
        disabled={!workspace.canRedo.value}
        onClick={() => workspace.redo()}
      />
      <Menu name="Board">
        <BoardItems tools={tools.filter((tool) => !onShow.includes(tool))} />
      </Menu>
    </fieldset>
  );
}
