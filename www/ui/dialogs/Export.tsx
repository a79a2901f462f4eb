import type { JSX } from "preact";
import { counted } from "../../puzzles/view.ts";
import { mode } from "../../state/settings.ts";
import { cases, kind, puzzle } from "../../state/workspace.ts";
import { Button } from "../controls.tsx";
import { copyChallenge, copyEmbedCode, downloadText } from "../exporting.ts";
import { downloadPicture, recordVideo, stopRecording } from "../slides.ts";
import { closing, Dialog, textToCopy } from "./Dialog.tsx";

export function Export(): JSX.Element {
  const canRecord = mode.value !== "play" && !stopRecording.value;
  const ways: [string, string, (() => unknown) | false][] = [
    ["This case as text", "In the judge's format wherever it fits.", () => downloadText([puzzle.value])],
    [
      "The whole file as text",
      `All ${counted(cases.value.length, "case")}, with your edits.${kind.value === "wall-maze" ? " If one does not fit the judge's format, all are drawn." : ""}`,
      cases.value.length > 1 && (() => downloadText(cases.value)),
    ],
    ["Picture as PNG", "The board as it is now.", downloadPicture],
    ["Video", "Plays from the start at the chosen speed, and records it.", canRecord && recordVideo],
    ["Copy challenge link", "Opens for playing, with the route hidden.", copyChallenge],
    ["Copy embed code", "A compact player for a blog or a course page.", copyEmbedCode],
  ];
  return (
    <Dialog title="Export">
      {ways.map(
        ([name, about, act]) =>
          act && (
            <Button key={name} class="way" onClick={closing(act)}>
              <b>{name}</b>
              <span>{about}</span>
            </Button>
          ),
      )}
    </Dialog>
  );
}

export function TooBig(): JSX.Element {
  return (
    <Dialog title="Too big for a link">
      <p role="alert">
        This maze is too big for a link: mail and chat would cut it short. Send it as a file instead.
      </p>
      <Button class="primary" onClick={closing(() => downloadText([puzzle.value]))}>
        Download the file
      </Button>
    </Dialog>
  );
}

export function ManualCopy(): JSX.Element {
  return (
    <Dialog title="Copy this">
      <p>The browser keeps its clipboard from this page, so copy it from here.</p>
      <textarea
        aria-label="Text to copy"
        readOnly
        autofocus
        rows={6}
        value={textToCopy.value}
        onFocus={(event) => event.currentTarget.select()}
      />
    </Dialog>
  );
}
