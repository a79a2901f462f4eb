import type { JSX } from "preact";
import { handleOf } from "../../engine/core.ts";
import { downloadPicture, recordVideo } from "../../features/capture/capture.ts";
import { useViewer } from "../../ui/context.ts";
import { copyAddress, copyChallenge, copyEmbedCode, downloadGrid, downloadText } from "../../ui/exporting.ts";
import { Item } from "../../ui/Menu.tsx";
import { counted } from "../../words.ts";

export function ShareItems(): JSX.Element {
  const viewer = useViewer();
  const { choices, layout, view, workspace } = viewer;
  const cases = workspace.cases.value;
  const caveat = view.value.judgeLimits ? ", all drawn if one outgrows the judge" : "";
  return (
    <>
      <Item about="This maze, at this step" onClick={() => copyAddress(viewer, "Link", "view")}>
        Copy link
      </Item>
      <Item about="A link, a worksheet and its key" onClick={() => layout.showDialog({ name: "homework" })}>
        Set homework
      </Item>
      <Item about="Opens for playing" onClick={() => copyChallenge(viewer)}>
        Copy challenge link
      </Item>
      <Item about="A small player for your own site" onClick={() => copyEmbedCode(viewer)}>
        Copy embed code
      </Item>
      <hr />
      <Item onClick={() => downloadPicture(viewer)}>Picture as PNG</Item>
      <Item disabled={choices.activity.value === "play"} onClick={() => recordVideo(viewer)}>
        Video
      </Item>
      <Item onClick={() => downloadText(viewer, [workspace.puzzle.value])}>This case as text</Item>
      {cases.length > 1 && (
        <Item about={counted(cases.length, "case") + caveat} onClick={() => downloadText(viewer, cases)}>
          The whole file as text
        </Item>
      )}
      {handleOf(workspace.puzzle.value).asGrid() !== undefined && (
        <Item
          about="With # for a block, S for the start and G for a goal."
          onClick={() => downloadGrid(viewer)}
        >
          Character grid
        </Item>
      )}
    </>
  );
}
