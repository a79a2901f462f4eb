// The board as a picture or a video, drawn afresh at a size for slides.
import { effect } from "@preact/signals";
import { download } from "../../ui/exporting.ts";
import { paintBoard } from "../../ui/paint-board.ts";
import type { Viewer } from "../../viewer/viewer.ts";

/** Pixels along the longer side. */
const PICTURE_SIDE = 2400;
const VIDEO_SIDE = 1440;

const FRAMES_A_SECOND = 30;

/** The boards side by side, with a caption under each. `paint` brings the canvas up to date. */
function sheetOf(
  viewer: Viewer,
  longerSide: number,
  captions: () => string[],
): { canvas: HTMLCanvasElement; paint(): void } {
  const { board, host, workspace, choices } = viewer;
  const boards = choices.activity.value === "compare" ? [0, 1] : [0];
  const [width, clientHeight] = board.size();
  // A wide maze leaves blank bands on the page.
  const { scale, area } = board.camera();
  const height =
    clientHeight - Math.max(0, Math.floor(area.bottom - area.top - workspace.puzzle.value.rows * scale) - 8);
  const type = Math.max(12, (width * boards.length) / 62);
  const size = [width * boards.length, height + (captions().length > 0 ? type * 2.5 : 0)];
  const ratio = longerSide / Math.max(...size);
  const canvas = document.createElement("canvas");
  // Video encoders want even sides.
  [canvas.width, canvas.height] = size.map((side) => 2 * Math.round((side * ratio) / 2));
  const pen = canvas.getContext("2d", { alpha: false });

  if (!pen) throw new Error("The browser has no room for a picture of this size.");
  const paint = (): void => {
    pen.fillStyle = host.theme.value.card;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    for (const side of boards) {
      pen.save();
      pen.setTransform(ratio, 0, 0, ratio, side * width * ratio, 0);
      pen.fillStyle = host.theme.value.ink;
      pen.font = `${type}px ${host.theme.value.font}`;
      pen.textAlign = "center";
      pen.fillText(captions()[side] ?? "", width / 2, height + type * 1.5, width - type);
      paintBoard(viewer, pen, [width, height], side, true);
      pen.restore();
    }
  };
  paint();
  return { canvas, paint };
}

function searchCaptions({ searches, narration }: Viewer): string[] {
  const watched = searches.watched.value;
  if (watched.length < 2) return [];
  return watched.map(
    (search) => `${narration.nameOf(search)}: ${narration.outcomeOf(search) ?? "searching…"}`,
  );
}

export function downloadPicture(viewer: Viewer): Promise<void> {
  return viewer.tasks.run("export", "Drawing", async (task) => {
    const { name } = viewer.workspace.file.value;
    const { canvas } = sheetOf(viewer, PICTURE_SIDE, () => searchCaptions(viewer));
    const picture = await task.wait(new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)));
    if (!picture) throw new Error("The browser could not make the picture.");
    download(picture, ".png", name);
  });
}

/** Plays the animation from its start at the chosen speed, and saves what the board showed up to its end or Stop. */
export function recordVideo(viewer: Viewer): Promise<void> {
  const { playback, choices, narration, tasks, workspace } = viewer;
  return tasks.run("record", "Recording", async (task) => {
    const type = ["video/mp4;codecs=avc1", "video/webm;codecs=vp8", "video/webm", "video/mp4"].find((each) =>
      globalThis.MediaRecorder?.isTypeSupported(each),
    );
    if (!type) throw new Error("This browser cannot record video.");
    const captions = (): string[] =>
      choices.activity.value === "compare" ? searchCaptions(viewer) : [narration.sentence.value];
    playback.seek(0, null, true);
    const { canvas, paint } = sheetOf(viewer, VIDEO_SIDE, captions);
    const recorder = new MediaRecorder(canvas.captureStream(FRAMES_A_SECOND), {
      mimeType: type,
      videoBitsPerSecond: 6e6,
    });
    const filming = setInterval(paint, 1000 / FRAMES_A_SECOND);
    const unwatch = effect(() => {
      // The last picture stays for a moment.
      const timer =
        playback.isAtEnd.value || choices.activity.value === "play"
          ? setTimeout(() => recorder.stop(), 1000)
          : undefined;
      return () => clearTimeout(timer);
    });
    const parts: Blob[] = [];
    recorder.ondataavailable = ({ data }) => parts.push(data);
    task.onStop(() => recorder.stop());
    await new Promise((resolve, reject) => {
      recorder.onstop = resolve;
      recorder.onerror = ({ error: cause }) => reject(new Error("The browser's recorder failed.", { cause }));
      recorder.start();
    }).finally(() => {
      clearInterval(filming);
      unwatch();
    });
    const video = new Blob(parts, { type });
    if (video.size === 0) throw new Error("The browser's recorder gave an empty video.");
    download(video, `.${type.slice(6).split(";")[0]}`, workspace.file.value.name);
  });
}
