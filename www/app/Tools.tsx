// The row under the board: the usual brushes, and the tool in hand. The others are in the Board menu.
import type { JSX } from "preact";
import { useViewer } from "../ui/context.ts";
import { Button, IconButton } from "../ui/controls.tsx";
import { BoardMenu } from "./menus/BoardMenu.tsx";

const FIRST_TOOLS = 2;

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
      <BoardMenu tools={tools.filter((tool) => !onShow.includes(tool))} />
    </fieldset>
  );
}
