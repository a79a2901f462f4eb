import type { JSX } from "preact";
import { LOOK } from "../puzzles/view.ts";
import { useViewer } from "../ui/context.ts";
import { Button, Picture } from "../ui/controls.tsx";
import { UndoAndRedo } from "./Header.tsx";
import { BoardMenu } from "./menus/BoardMenu.tsx";

export function Tools(): JSX.Element {
  const { host, layout, view } = useViewer();
  // On a phone two fingers pan, and Explain inspects.
  const tools = view.value.tools.filter(({ name }) => name !== LOOK || !host.isCompact.value);
  return (
    <fieldset class="tools" aria-label="Tools" disabled={!layout.canEdit.value}>
      {tools.map(({ name, art }) => (
        <Button key={name} pressed={layout.tool.value === name} onClick={() => layout.chooseTool(name)}>
          <Picture art={art} />
          <span>{name}</span>
        </Button>
      ))}
      <hr />
      <BoardMenu />
      {layout.isBare.value && <UndoAndRedo />}
    </fieldset>
  );
}
