// The gallery.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Example } from "../../examples/example.ts";
import { exampleCases, GALLERY } from "../../examples/gallery.ts";
import { useViewer } from "../../ui/context.ts";
import { Button } from "../../ui/controls.tsx";
import { closing, Dialog } from "../../ui/Dialog.tsx";
import { Thumbnail } from "../../ui/Thumbnail.tsx";
import type { WithLessons } from "./model.ts";

function Card({ example }: { example: Example }): JSX.Element {
  const viewer = useViewer<WithLessons>();
  const { opening } = viewer;
  const maze = useMemo(() => exampleCases(example, 40)[example.index ?? 0], []);
  return (
    <Button class="example" onClick={closing(viewer, () => opening.openExample(example))}>
      <Thumbnail puzzle={maze} />
      <b>{example.title}</b>
      <small>{viewer.lessons.sentenceOf(example)}</small>
    </Button>
  );
}

export function Examples(): JSX.Element {
  return (
    <Dialog title="Examples" isWide>
      {Object.entries(GALLERY).map(([group, examples]) => (
        <section key={group}>
          <h3>{group}</h3>
          <div class="gallery">
            {examples.map((example) => (
              <Card key={example.id} example={example} />
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
