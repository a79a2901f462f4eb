import type { JSX } from "preact";
import { handleOf } from "../../engine/core.ts";
import type { PuzzleView } from "../../puzzles/view.ts";
import { useViewer } from "../../ui/context.ts";
import { Button, Picture } from "../../ui/controls.tsx";
import { Item, Menu } from "../../ui/Menu.tsx";
import { asSentence } from "../../words.ts";
import type { Features } from "../viewer.ts";

function Items(): JSX.Element {
  const { whatIf, editing, info, layout, workspace } = useViewer<Features>();
  const { rows, columns } = workspace.puzzle.value;
  const whyNot = handleOf(workspace.puzzle.value).whyNoDiagonals();
  return (
    <>
      <Item about={`${rows}×${columns}`} onClick={() => layout.showDialog({ name: "size" })}>
        Size
      </Item>
      <Item onClick={() => editing.apply([{ clear: {} }])}>Clear</Item>
      {info.value.walkers.length === 1 && (
        <Item
          about={whyNot ? asSentence(whyNot) : "Eight moves: 10 straight, 14 diagonally"}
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

export function BoardMenu({ tools }: Pick<PuzzleView, "tools">): JSX.Element {
  const { layout } = useViewer();
  return (
    <Menu name="Board" class="quiet">
      <div class="more-tools row">
        {tools.map(({ name, art }) => (
          <Button key={name} class="item" onClick={() => layout.chooseTool(name)}>
            <Picture art={art} />
            {name}
          </Button>
        ))}
      </div>
      <hr />
      <Items />
    </Menu>
  );
}
