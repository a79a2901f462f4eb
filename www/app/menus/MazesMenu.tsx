import type { JSX } from "preact";
import { LessonsMenu } from "../../features/lessons/Examples.tsx";
import { useViewer } from "../../ui/context.ts";
import { FileButton } from "../../ui/controls.tsx";
import { Item, Menu } from "../../ui/Menu.tsx";
import type { Dialog } from "../../viewer/watching/layout.ts";
import { FileLine } from "../FileLine.tsx";

function Items(): JSX.Element {
  const { host, layout, mending, workspace } = useViewer();
  const show = (dialog: Dialog) => (): void => layout.showDialog(dialog);
  const previous = workspace.previous.value;
  const isCompact = host.isCompact.value;
  return (
    <>
      <Item onClick={show({ name: "examples" })}>Examples</Item>
      {isCompact && <LessonsMenu />}
      <Item onClick={show({ name: "generate" })}>Generate</Item>
      <Item onClick={show({ name: "my-mazes" })}>My mazes</Item>
      <hr />
      {isCompact && <FileLine />}
      <Item onClick={show({ name: "rename" })}>Rename</Item>
      {previous && (
        <Item about={previous.name} onClick={() => workspace.goBack()}>
          Back to the maze before
        </Item>
      )}
      {mending.drafts.value.map((draft) => (
        <Item key={draft.key} about={draft.name} onClick={() => mending.show(draft)}>
          Go on mending
        </Item>
      ))}
      {isCompact && (
        <>
          <hr />
          <Item onClick={() => layout.present(true)}>Present</Item>
          <Item onClick={show({ name: "help" })}>Help</Item>
        </>
      )}
    </>
  );
}

export function MazesMenu(): JSX.Element {
  const { opening } = useViewer();
  const lasting = (
    <>
      <Item onClick={() => opening.newMaze()}>New maze</Item>
      <FileButton class="item" onChoose={(file) => opening.openFile(file.name, file)}>
        Open file
      </FileButton>
    </>
  );
  return (
    <Menu name="Mazes" lasting={lasting}>
      <Items />
    </Menu>
  );
}
