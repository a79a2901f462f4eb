import type { JSX } from "preact";
import { COURSE } from "../../examples/course.ts";
import { useViewer } from "../../ui/context.ts";
import { Item, Menu } from "../../ui/Menu.tsx";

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
