import type { JSX } from "preact";
import { infoOf } from "../engine/core.ts";
import type { Kind } from "../engine/types.ts";
import { LessonsMenu } from "../features/lessons/Examples.tsx";
import { useViewer } from "../ui/context.ts";
import { Segments, Select } from "../ui/controls.tsx";
import { Menu } from "../ui/Menu.tsx";
import { FileLine } from "./FileLine.tsx";
import { MazesMenu } from "./menus/MazesMenu.tsx";
import { ShareItems } from "./menus/ShareMenu.tsx";

export function Header(): JSX.Element {
  const { host, kinds, workspace } = useViewer();
  const isCompact = host.isCompact.value;
  const puzzles = {
    label: "Puzzle",
    value: workspace.kind.value,
    options: kinds.map((kind): [Kind, string] => [kind, infoOf({ kind }).title]),
    onChange: (next: Kind) => workspace.switchTo(next),
  };
  return (
    <header class="beside">
      <h1 class="clipped">mazescope</h1>
      {isCompact ? <Select {...puzzles} /> : <Segments {...puzzles} />}
      {!isCompact && <FileLine />}
      <nav aria-label="Commands">
        <MazesMenu />
        {!isCompact && <LessonsMenu />}
        <Menu name="Share">
          <ShareItems />
        </Menu>
      </nav>
    </header>
  );
}
