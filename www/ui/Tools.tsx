import type { JSX } from "preact";
import { useViewer } from "./context.ts";
import { Button, Picture } from "./controls.tsx";

function Size(): JSX.Element {
  const { layout, workspace } = useViewer();
  const { rows, columns } = workspace.puzzle.value;
  return (
    <Button
      glyph="size"
      label={`Size: ${rows}×${columns}`}
      onClick={() => layout.showDialog({ name: "size" })}
    >
      {rows}×{columns}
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
          {name}
        </Button>
      ))}
      <hr />
      <Button glyph="clear" onClick={() => editing.apply([{ clear: {} }])}>
        Clear
      </Button>
      <Size />
    </fieldset>
  );
}
