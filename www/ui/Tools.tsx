import type { JSX } from "preact";
import { useViewer } from "./context.ts";
import { Button, Picture } from "./controls.tsx";
import { UndoAndRedo } from "./Header.tsx";

function Size(): JSX.Element {
  const { layout, workspace } = useViewer();
  const { rows, columns } = workspace.puzzle.value;
  return (
    <Button
      glyph="size"
      label={`Size: ${rows}×${columns}`}
      onClick={() => layout.showDialog({ name: "size" })}
    >
      <span>
        {rows}×{columns}
      </span>
    </Button>
  );
}

export function Tools(): JSX.Element {
  const { editing, layout, view } = useViewer();
  return (
    <fieldset class="tools" aria-label="Tools" disabled={!layout.canEdit.value}>
      {view.value.tools.map(({ name, art }) => (
        <Button key={name} pressed={layout.tool.value === name} onClick={() => layout.chooseTool(name)}>
          <Picture art={art} />
          <span>{name}</span>
        </Button>
      ))}
      <hr />
      <Button glyph="clear" onClick={() => editing.apply([{ clear: {} }])}>
        <span>Clear</span>
      </Button>
      <Size />
      {layout.isBare.value && <UndoAndRedo />}
    </fieldset>
  );
}
