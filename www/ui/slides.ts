// The board as a picture or a video, drawn afresh at a size for slides.
import { effect, signal } from "@preact/signals";
import { theme } from "../canvas/theme.ts";
import { complain } from "../state/messages.ts";
import { isAtEnd, seek } from "../state/playback.ts";
import { lanes } from "../state/searches.ts";
import { mode } from "../state/settings.ts";
import { puzzle } from "../state/workspace.ts";
import { boardCanvases } from "./board/Board.tsx";
import { cameraOn, paintBoard } from "./board/scene.ts";
import { download } from "./exporting.ts";
import { sentence } from "./narration.ts";
import { laneName, laneOutcome } from "./Result.tsx";

/** Pixels along the longer side. */
const PICTURE_SIDE = 2400;
const VIDEO_SIDE = 1440;

const FRAMES_A_SECOND = 30;

/** The boards side by side, with a caption under each. `paint` brings the canvas up to date. */
function slide(longerSide: number, captions: () => string[]): { canvas: HTMLCanvasElement; paint(): void } {
  const boards = boardCanvases();
  const [{ clientWidth: width, clientHeight }] = boards;
  // A wide maze leaves blank bands on the page.
  const { scale, area } = cameraOn(width, clientHeight);
  const height =
    clientHeight - Math.max(0, Math.floor(area.bottom - area.top - puzzle.value.rows * scale) - 8);
  const type = Math.max(12, (width * boards.length) / 62);
  const size = [width * boards.length, height + (captions().length > 0 ? type * 2.5 : 0)];
  const ratio = longerSide / Math.max(...size);
  const canvas = document.createElement("canvas");
  // Video encoders want even sides.
  [canvas.width, canvas.height] = size.map((side) => 2 * Math.round((side * ratio) / 2));
  const pen = canvas.getContext("2d", { alpha: false });

  const paint = (): void => {
    if (!pen) return;
    pen.fillStyle = theme.value.card;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    for (const side of boards.keys()) {
      pen.save();
      pen.setTransform(ratio, 0, 0, ratio, side * width * ratio, 0);
      [pen.fillStyle, pen.font, pen.textAlign] = [theme.value.ink, `${type}px ${theme.value.font}`, "center"];
      pen.fillText(captions()[side] ?? "", width / 2, height + type * 1.5, width - type);
      paintBoard(pen, width, height, side);
      pen.restore();
    }
  };
  paint();
  return { canvas, paint };
}

const laneCaptions = (): string[] =>
  lanes.value.length > 1
    ? lanes.value.map((lane) => `${laneName(lane)}: ${laneOutcome(lane) ?? "searching…"}`)
    : [];

export function downloadPicture(): void {
  slide(PICTURE_SIDE, laneCaptions).canvas.toBlob((picture) => picture && download(picture, ".png"));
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
  const captions = (): string[] => (lanes.value.length > 1 ? laneCaptions() : [sentence.value]);
  seek(0, null, true);
  const { canvas, paint } = slide(VIDEO_SIDE, captions);
  const recorder = new MediaRecorder(canvas.captureStream(FRAMES_A_SECOND), {
    mimeType: type,
    videoBitsPerSecond: 6e6,
  });
  const filming = setInterval(paint, 1000 / FRAMES_A_SECOND);
  const unwatch = effect(() => {
    // The last picture stays for a moment.
    const timer =
      isAtEnd.value || mode.value === "play" ? setTimeout(() => recorder.stop(), 1000) : undefined;
    return () => clearTimeout(timer);
  });
  recorder.ondataavailable = ({ data }) => data.size > 0 && download(data, `.${type.slice(6).split(";")[0]}`);
  recorder.onerror = () => complain("The browser's recorder failed.");
  recorder.onstop = () => {
    clearInterval(filming);
    unwatch();
    stopRecording.value = null;
  };
  stopRecording.value = () => recorder.stop();
  recorder.start();
}
