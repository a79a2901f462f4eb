// Taking work elsewhere: links, text, pictures and video.
import { effect, signal } from "@preact/signals";
import { theme } from "../canvas/theme.ts";
import { later } from "../engine/background.ts";
import type { Puzzle } from "../engine/types.ts";
import { complain, tell, whileBusy } from "../state/messages.ts";
import { keepInAddress } from "../state/opening.ts";
import { isAtEnd, seek } from "../state/playback.ts";
import { lanes } from "../state/searches.ts";
import { mode } from "../state/settings.ts";
import { linkFragment } from "../state/sharing.ts";
import { file } from "../state/workspace.ts";
import { boardCanvases } from "./board/Board.tsx";
import { openDialog, textToCopy } from "./dialogs/Dialog.tsx";
import { sentence } from "./narration.ts";
import { laneName } from "./Result.tsx";

export function download(content: Blob, ending: string, stem = file.value.name): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(content);
  anchor.download = `${
    stem
      .replace(/\.\w{1,5}$/, "")
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 80) || "maze"
  }${ending}`;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** Where the browser refuses the clipboard, the text is shown for copying by hand. */
async function copy(what: string, making: Promise<string | null>): Promise<void> {
  // Safari allows the write only within the click, so it is handed the promise.
  const blob = making.then((text) =>
    text === null ? Promise.reject() : new Blob([text], { type: "text/plain" }),
  );
  blob.catch(() => {});
  const write = async (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  const written = write().then(
    () => true,
    () => false,
  );
  const text = await making;
  if (text === null) return;
  try {
    if (!(await written)) await navigator.clipboard.writeText(text);
    tell(`${what} copied.`);
  } catch {
    textToCopy.value = text;
    openDialog("copy");
  }
}

export const pageAddress = (): string => location.href.split(/[?#]/)[0];

function copyAddress(
  what: string,
  purpose: Parameters<typeof linkFragment>[0],
  dress: (fragment: string) => string,
): void {
  const making = linkFragment(purpose).then((fragment) => {
    if (fragment === null) openDialog("too-big");
    else if (purpose === "view") keepInAddress(fragment);
    return fragment && dress(fragment);
  });
  void whileBusy("Packing", () => copy(what, making));
}

export const copyLink = (): void => copyAddress("Link", "view", (fragment) => `${pageAddress()}#${fragment}`);
export const copyChallenge = (): void =>
  copyAddress("Challenge link", "challenge", (fragment) => `${pageAddress()}#${fragment}`);

export function copyEmbedCode(): void {
  const source = (fragment: string): string =>
    `${pageAddress()}?embed#${fragment}`.replaceAll("&", "&amp;").replaceAll('"', "%22");
  copyAddress(
    "Embed code",
    "animation",
    (fragment) =>
      `<iframe src="${source(fragment)}" title="A maze search in mazescope" width="720" height="560" style="max-width:100%;border:0" loading="lazy"></iframe>`,
  );
}

export const copyText = (cases: Puzzle[]): Promise<void> =>
  whileBusy("Writing", () => copy("Text", later("write", [cases])));

export function downloadText(cases: Puzzle[]): Promise<void> {
  const { name, index, cases: all } = file.value;
  const ending = cases.length < all.length ? `-case-${index + 1}.txt` : ".txt";
  return whileBusy("Writing", async () =>
    download(new Blob([await later("write", [cases])], { type: "text/plain" }), ending, name),
  );
}

/** Draws the boards side by side on `canvas`, with a caption under each. Its size is set the first time. */
function compose(canvas: HTMLCanvasElement, captions: string[], isSized = false): HTMLCanvasElement {
  const boards = boardCanvases();
  const [{ width, height }] = boards;
  const type = Math.round(Math.max(13, (width * boards.length) / 62));
  // Video encoders want even sides.
  if (!isSized)
    [canvas.width, canvas.height] = [
      width * boards.length,
      height + (captions.length > 0 ? type * 2.5 : 0),
    ].map((side) => 2 * Math.ceil(side / 2));
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  pen.fillStyle = theme.value.card;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const [side, board] of boards.entries()) pen.drawImage(board, side * width, 0);
  [pen.fillStyle, pen.font, pen.textAlign] = [theme.value.ink, `${type}px ${theme.value.font}`, "center"];
  const room = canvas.width / captions.length;
  for (const [side, caption] of captions.entries())
    pen.fillText(caption, room * (side + 0.5), canvas.height - type, room - type);
  return canvas;
}

const laneNames = (): string[] => (lanes.value.length > 1 ? lanes.value.map(laneName) : []);

export function downloadPicture(): void {
  compose(document.createElement("canvas"), laneNames()).toBlob(
    (picture) => picture && download(picture, ".png"),
  );
}

/** While recording: the way to stop early. */
export const stopRecording = signal<(() => void) | null>(null);

/** Plays the animation from its start at the chosen speed, and saves what the board showed. */
export function recordVideo(): void {
  const type = ["video/mp4;codecs=avc1", "video/webm;codecs=vp8", "video/webm", "video/mp4"].find((each) =>
    globalThis.MediaRecorder?.isTypeSupported(each),
  );
  if (!type) {
    complain("This browser cannot record video.");
    return;
  }
  const captions = (): string[] => (lanes.value.length > 1 ? laneNames() : [sentence.value]);
  seek(0, null, true);
  const canvas = compose(document.createElement("canvas"), captions());
  const recorder = new MediaRecorder(canvas.captureStream(30), { mimeType: type, videoBitsPerSecond: 6e6 });
  let frame = requestAnimationFrame(function film() {
    compose(canvas, captions(), true);
    frame = requestAnimationFrame(film);
  });
  const unwatch = effect(() => {
    // The last picture stays for a moment.
    const timer =
      isAtEnd.value || mode.value === "play" ? setTimeout(() => recorder.stop(), 1000) : undefined;
    return () => clearTimeout(timer);
  });
  recorder.ondataavailable = ({ data }) => data.size > 0 && download(data, `.${type.slice(6).split(";")[0]}`);
  recorder.onerror = () => complain("The browser's recorder failed.");
  recorder.onstop = () => {
    cancelAnimationFrame(frame);
    unwatch();
    stopRecording.value = null;
  };
  stopRecording.value = () => recorder.stop();
  recorder.start();
}
