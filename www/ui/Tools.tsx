import type { JSX } from "preact";
import { view } from "../puzzles/index.ts";
import { applyEdits } from "../state/editing.ts";
import { mode, tool } from "../state/settings.ts";
import { puzzle } from "../state/workspace.ts";
import { Button, Picture } from "./controls.tsx";
import { openDialog } from "./dialogs/Dialog.tsx";

function Size(): JSX.Element {
  const { rows, columns } = puzzle.value;
  return (
    <Button glyph="size" label={`Size: ${rows}×${columns}`} onClick={() => openDialog("size")}>
      {rows}×{columns}
    </Button>
  );
}

export function Tools(): JSX.Element {
  return (
    <fieldset class="tools" aria-label="Tools" disabled={mode.value === "play"}>
      {view.value.tools.map(({ name, art }) => (
        <Button
          key={name}
          pressed={tool.value === name}
          onClick={() => {
            tool.value = name;
          }}
        >
          <Picture art={art} />
          {name}
        </Button>
      ))}
      <hr />
      <Button glyph="clear" onClick={() => applyEdits([{ clear: {} }])}>
        Clear
      </Button>
      <Size />
    </fieldset>
  );
}
