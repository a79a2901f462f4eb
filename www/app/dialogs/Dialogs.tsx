import type { JSX } from "preact";
import { Generate, Size } from "../../features/generate/Generate.tsx";
import { Examples } from "../../features/lessons/Examples.tsx";
import { MyMazes } from "../../features/my-mazes/MyMazes.tsx";
import { Rename } from "../../features/my-mazes/Rename.tsx";
import { Mend } from "../../features/text/Mend.tsx";
import { Symbols } from "../../features/text/Symbols.tsx";
import { useViewer } from "../../ui/context.ts";
import type { Dialog } from "../../viewer/watching/layout.ts";
import { HandIn, Leave } from "../assignment/HandIn.tsx";
import { SetHomework } from "../assignment/SetHomework.tsx";
import { ManualCopy, TooBig } from "./Fallbacks.tsx";
import { Help } from "./Help.tsx";

const DIALOGS: Record<Dialog["name"], () => JSX.Element | null> = {
  examples: Examples,
  "my-mazes": MyMazes,
  generate: Generate,
  size: Size,
  rename: Rename,
  homework: SetHomework,
  "hand-in": HandIn,
  leave: Leave,
  help: Help,
  legend: Symbols,
  mend: Mend,
  "too-big": TooBig,
  copy: ManualCopy,
};

export function Dialogs(): JSX.Element | null {
  const { layout } = useViewer();

  const Shown = layout.dialog.value && DIALOGS[layout.dialog.value.name];
  return Shown && <Shown />;
}
