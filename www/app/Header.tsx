import type { JSX } from "preact";
import { infoOf } from "../engine/core.ts";
import type { Kind } from "../engine/types.ts";
import { LessonsMenu } from "../features/lessons/LessonsMenu.tsx";
import { useViewer } from "../ui/context.ts";
import { IconButton, Segments, Select } from "../ui/controls.tsx";
import { MazesMenu } from "./menus/MazesMenu.tsx";
import { ShareMenu } from "./menus/ShareMenu.tsx";

export function UndoAndRedo(): JSX.Element {
  const { layout, workspace } = useViewer();
  const isLocked = !layout.canEdit.value;
  return (
    <div class="history">
      <IconButton
        glyph="undo"
        label="Undo"
        disabled={!workspace.canUndo.value || isLocked}
        onClick={() => workspace.undo()}
      />
      <IconButton
        glyph="redo"
        label="Redo"
        disabled={!workspace.canRedo.value || isLocked}
        onClick={() => workspace.redo()}
      />
    </div>
  );
}

export function Header(): JSX.Element {
  const { host, kinds, layout, workspace } = useViewer();
  const isCompact = host.isCompact.value;
  const puzzles = {
    label: "Puzzle",
    value: workspace.kind.value,
    options: kinds.map((kind): [Kind, string] => [kind, infoOf({ kind }).title]),
    onChange: (next: Kind) => workspace.switchTo(next),
  };
  return (
    <header>
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <rect width="24" height="24" rx="6" />
          <path d="M6 18V6h12v12h-7v-6" />
        </svg>
        <span>mazescope</span>
      </h1>
      {isCompact ? <Select {...puzzles} /> : <Segments {...puzzles} />}
      <nav aria-label="Commands">
        <MazesMenu />
        {!isCompact && <LessonsMenu />}
        <span class="gap" />
        <ShareMenu />
        {!isCompact && (
          <IconButton glyph="help" label="Help" onClick={() => layout.showDialog({ name: "help" })} />
        )}
      </nav>
      <UndoAndRedo />
    </header>
  );
}
