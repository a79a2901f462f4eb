// The gallery, and the recent mazes.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { cameraFor } from "../../canvas/camera.ts";
import { infoOf } from "../../engine/core.ts";
import { EXAMPLES, type Example, exampleCases } from "../../examples/gallery.ts";
import type { Entry } from "../../model/save-format.ts";
import { counted } from "../../puzzles/view.ts";
import { useViewer } from "../context.ts";
import { Button, useCanvas } from "../controls.tsx";
import { closing, Dialog } from "./Dialog.tsx";

function Card({ example }: { example: Example }): JSX.Element {
  const viewer = useViewer();
  const { host, opening, puzzles } = viewer;
  const maze = useMemo(() => exampleCases(example, 40)[example.index ?? 0], []);
  const canvas = useCanvas((pen, width, height) => {
    // Drawn at twice the size, so that small cells get the close-up look.
    pen.scale(0.5, 0.5);
    pen.fillStyle = host.theme.value.card;
    pen.fillRect(0, 0, width * 2, height * 2);
    const camera = cameraFor(maze, { left: 8, top: 8, right: width * 2 - 8, bottom: height * 2 - 8 }, null);
    puzzles[maze.kind].draw({ pen, camera, theme: host.theme.value, grid: maze }, { puzzle: maze });
  });
  return (
    <Button class="example" onClick={closing(viewer, () => opening.openExample(example))}>
      <canvas ref={canvas} />
      <b>{example.title}</b>
      <span>{example.teaches}</span>
    </Button>
  );
}

function Recent(): JSX.Element | null {
  const viewer = useViewer();
  const { autosave } = viewer;
  const [entries, setEntries] = useState<Entry[]>([]);
  useEffect(() => {
    autosave.recent().then(setEntries, () => {});
  }, []);
  if (entries.length === 0) return null;
  return (
    <>
      <h3>Recent</h3>
      <div class="recent">
        {entries.map((entry) => (
          <Button key={entry.key} onClick={closing(viewer, () => autosave.reopen(entry))}>
            <b>{entry.name}</b>
            <span>
              {infoOf(entry)?.title},{" "}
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
