// The gallery, and the menu of lessons.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { COURSE } from "../../examples/course.ts";
import type { Example } from "../../examples/example.ts";
import { exampleCases, GALLERY } from "../../examples/gallery.ts";
import { useViewer } from "../../ui/context.ts";
import { Button, Thumbnail } from "../../ui/controls.tsx";
import { closing, Dialog } from "../../ui/Dialog.tsx";
import { Item, Menu } from "../../ui/Menu.tsx";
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

export function LessonsMenu(): JSX.Element {
  const { layout, opening } = useViewer();
  return (
    <Menu name="Lessons">
      {COURSE.map((lesson) => (
        <Item key={lesson.id} onClick={() => opening.openExample(lesson)}>
          {lesson.title}
        </Item>
      ))}
      <hr />
      <Item about="Full screen, for a projector and a clicker" onClick={() => layout.present(true)}>
        Present
      </Item>
      <Item onClick={() => layout.showDialog({ name: "homework" })}>Set homework</Item>
      <Item about="The rules and the keys" onClick={() => layout.showDialog({ name: "help" })}>
        Help
      </Item>
    </Menu>
  );
}
