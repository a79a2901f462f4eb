// The gallery, and the recent mazes.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { cameraFor } from "../../canvas/camera.ts";
import { theme } from "../../canvas/theme.ts";
import { EXAMPLES, type Example, exampleCases } from "../../examples/gallery.ts";
import { VIEWS } from "../../puzzles/index.ts";
import { counted } from "../../puzzles/view.ts";
import { loadFile } from "../../state/autosave.ts";
import { whileBusy } from "../../state/messages.ts";
import { openExample } from "../../state/opening.ts";
import { type Entry, listSaves } from "../../state/save-format.ts";
import { open } from "../../state/workspace.ts";
import { paintScene } from "../board/scene.ts";
import { Button, useCanvas } from "../controls.tsx";
import { closing, Dialog } from "./Dialog.tsx";

function Card({ example }: { example: Example }): JSX.Element {
  const puzzle = useMemo(() => exampleCases(example, 40)[example.index ?? 0], []);
  const canvas = useCanvas((pen, width, height) => {
    // Drawn at twice the size, so that small cells get the close-up look.
    pen.scale(0.5, 0.5);
    pen.fillStyle = theme.value.card;
    pen.fillRect(0, 0, width * 2, height * 2);
    paintScene(
      pen,
      cameraFor(puzzle, { left: 8, top: 8, right: width * 2 - 8, bottom: height * 2 - 8 }, null),
      { puzzle },
    );
  });
  return (
    <Button class="example" onClick={closing(() => openExample(example))}>
      <canvas ref={canvas} />
      <b>{example.title}</b>
      <span>{example.teaches}</span>
    </Button>
  );
}

function Recent(): JSX.Element | null {
  const [entries, setEntries] = useState<Entry[]>([]);
  useEffect(() => {
    listSaves().then(
      (listed) => setEntries(listed.entries),
      () => {},
    );
  }, []);
  if (entries.length === 0) return null;
  const reopen = (entry: Entry): Promise<void> =>
    whileBusy("Opening", async () => open(await loadFile(entry)));
  return (
    <>
      <h3>Recent</h3>
      <div class="recent">
        {entries.map((entry) => (
          <Button key={entry.key} onClick={closing(() => reopen(entry))}>
            <b>{entry.name}</b>
            <span>
              {VIEWS[entry.kind]?.title},{" "}
              {entry.count > 1 ? counted(entry.count, "case") : `${entry.rows}×${entry.columns}`}
            </span>
            <span>
              {new Date(entry.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
            </span>
          </Button>
        ))}
      </div>
    </>
  );
}

export function Examples(): JSX.Element {
  return (
    <Dialog title="Examples" isWide>
      <Recent />
      {[...new Set(EXAMPLES.map(({ group }) => group))].map((group) => (
        <section key={group}>
          <h3>{group}</h3>
          <div class="gallery">
            {EXAMPLES.filter((example) => example.group === group).map((example) => (
              <Card key={example.id} example={example} />
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
