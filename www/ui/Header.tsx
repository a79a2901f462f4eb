import type { JSX } from "preact";
import type { Kind } from "../engine/types.ts";
import { VIEWS } from "../puzzles/index.ts";
import { openBlob } from "../state/opening.ts";
import { isPresenting, mode } from "../state/settings.ts";
import { canRedo, canUndo, kind, redo, switchTo, undo } from "../state/workspace.ts";
import { Button, Segments } from "./controls.tsx";
import { openDialog } from "./dialogs/Dialog.tsx";
import { copyLink } from "./exporting.ts";

export function present(on: boolean): void {
  isPresenting.value = on;
  // An iPhone has no full screen for pages, and the view works without it.
  const change = on
    ? document.documentElement.requestFullscreen?.()
    : document.fullscreenElement && document.exitFullscreen();
  change?.catch(() => {});
}

function chooseFile({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
  const chosen = input.files?.[0];
  if (chosen) void openBlob(chosen.name, chosen);
  // Or choosing the same file again would be no change.
  input.value = "";
}

export function Header(): JSX.Element {
  const isLocked = mode.value === "play";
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
        value={kind.value}
        options={Object.entries(VIEWS).map(([name, { title }]): [Kind, string] => [name as Kind, title])}
        onChange={switchTo}
      />
      <div class="files">
        <Button class="quiet" onClick={() => openDialog("examples")}>
          Examples
        </Button>
        <Button class="quiet" onClick={() => openDialog("generate")}>
          Generate
        </Button>
        <label class="button quiet">
          Open file
          <input type="file" onChange={chooseFile} />
        </label>
        <Button class="quiet" onClick={() => openDialog("export")}>
          Export
        </Button>
        <Button class="link" onClick={copyLink}>
          Copy link
        </Button>
      </div>
      <div class="history">
        <Button
          class="quiet icon"
          glyph="undo"
          label="Undo"
          disabled={!canUndo.value || isLocked}
          onClick={undo}
        />
        <Button
          class="quiet icon"
          glyph="redo"
          label="Redo"
          disabled={!canRedo.value || isLocked}
          onClick={redo}
        />
        <Button class="quiet icon" glyph="present" label="Present" onClick={() => present(true)} />
        <Button class="quiet icon" glyph="help" label="Help" onClick={() => openDialog("help")} />
      </div>
    </header>
  );
}
