import type { JSX } from "preact";
import { infoOf } from "../engine/core.ts";
import type { Kind } from "../engine/types.ts";
import { useViewer } from "./context.ts";
import { Button, FileButton, Segments } from "./controls.tsx";
import { copyLink } from "./exporting.ts";

export function Header(): JSX.Element {
  const viewer = useViewer();
  const { layout, opening, workspace } = viewer;
  const isLocked = !layout.canEdit.value;
  return (
    <header>
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <rect width="24" height="24" rx="6" />
          <path d="M6 18V6h12v12h-7v-6" />
        </svg>
        <span>mazescope</span>
      </h1>
      <Segments
        label="Puzzle"
        value={workspace.kind.value}
        options={viewer.kinds.map((each): [Kind, string] => [each, infoOf({ kind: each }).title])}
        onChange={(next) => workspace.switchTo(next)}
      />
      <div class="files">
        <Button class="quiet" onClick={() => viewer.editing.newMaze()}>
          New maze
        </Button>
        <Button class="quiet" onClick={() => layout.showDialog({ name: "my-mazes" })}>
          My mazes
        </Button>
        <Button class="quiet" onClick={() => layout.showDialog({ name: "examples" })}>
          Examples
        </Button>
        <Button class="quiet" onClick={() => layout.showDialog({ name: "generate" })}>
          Generate
        </Button>
        <FileButton class="quiet" onChoose={(file) => opening.openFile(file.name, file)}>
          Open file
        </FileButton>
        <Button class="quiet" onClick={() => layout.showDialog({ name: "export" })}>
          Export
        </Button>
        <Button class="link" onClick={() => copyLink(viewer)}>
          Copy link
        </Button>
      </div>
      <div class="history">
        <Button
          class="quiet icon"
          glyph="undo"
          label="Undo"
          disabled={!workspace.canUndo.value || isLocked}
          onClick={() => workspace.undo()}
        />
        <Button
          class="quiet icon"
          glyph="redo"
          label="Redo"
          disabled={!workspace.canRedo.value || isLocked}
          onClick={() => workspace.redo()}
        />
        <Button class="quiet icon" glyph="present" label="Present" onClick={() => layout.present(true)} />
        <Button
          class="quiet icon"
          glyph="help"
          label="Help"
          onClick={() => layout.showDialog({ name: "help" })}
        />
      </div>
    </header>
  );
}
