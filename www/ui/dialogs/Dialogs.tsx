import type { JSX } from "preact";
import { type DialogName, dialog } from "./Dialog.tsx";
import { Examples } from "./Examples.tsx";
import { Export, ManualCopy, TooBig } from "./Export.tsx";
import { Generate, Size } from "./Generate.tsx";
import { Help } from "./Help.tsx";

const DIALOGS: Record<DialogName, () => JSX.Element> = {
  examples: Examples,
  generate: Generate,
  size: Size,
  export: Export,
  help: Help,
  "too-big": TooBig,
  copy: ManualCopy,
};

export function Dialogs(): JSX.Element | null {
  const Shown = dialog.value && DIALOGS[dialog.value];
  return Shown && <Shown />;
}
