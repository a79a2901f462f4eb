// The board as a picture or a video, drawn afresh at a size for slides.
import { effect } from "@preact/signals";
import { setType } from "../../canvas/shapes.ts";
import { download } from "../../ui/exporting.ts";
import { paintBoard } from "../../ui/paint-board.ts";
import type { Stop } from "../../viewer/base/host.ts";
import type { Viewer } from "../../viewer/viewer.ts";
import { film } from "./webm.ts";

/** Pixels along the longer side. */
const PICTURE_SIDE = 2400;
const VIDEO_SIDE = 1440;

const HOLD_MS = 1000;

/** The board's size, less the blank bands that a wide maze leaves. Zoomed, its rows may lie in those bands. */
export function pictureSize({ board, workspace }: Viewer): [number, number] {
  const [width, height] = board.size();
  const { scale, area, focus } = board.camera();
  const blank = Math.floor(area.bottom - area.top - workspace.puzzle.value.rows * scale) - 8;
  return [width, focus.zoom > 1 ? height : height - Math.max(0, blank)];
}

/** Plays from the start, and goes on after a pause that the player makes by itself. Any other rest is the end. */
export function playThrough({ playback, choices }: Viewer, onEnd: () => void): Stop {
  playback.seek(0, null, true);
  return effect(() => {
    const isOver = choices.activity.value === "play" || playback.isAtEnd.value;
    if (playback.isPlaying.value && !isOver) return undefined;
    const step = playback.step.value;
    const goesOn = !isOver && playback.move.value === null && playback.pausesAt.all.includes(step);
    const timer = setTimeout(goesOn ? () => playback.seek(step, null, true) : onEnd, HOLD_MS);
    return () => clearTimeout(timer);
  });
}

/** The boards side by side, with a caption under each. `paint` brings the canvas up to date. */
function sheetOf(
  viewer: Viewer,
  longerSide: number,
  captions: () => string[],
): { canvas: HTMLCanvasElement; paint(): void } {
  const { host, choices } = viewer;
  const boards = choices.activity.value === "compare" ? [0, 1] : [0];
  const [width, height] = pictureSize(viewer);
  const type = Math.max(12, (width * boards.length) / 62);
  const size = [width * boards.length, height + (captions().length > 0 ? type * 2.5 : 0)];
  const ratio = longerSide / Math.max(...size);
  const canvas = document.createElement("canvas");
  // Video encoders want even sides.
  [canvas.width, canvas.height] = size.map((side) => 2 * Math.round((side * ratio) / 2));
  const pen = canvas.getContext("2d", { alpha: false });

  if (!pen) throw new Error("The browser has no room for a picture of this size.");
  const paint = (): void => {
    pen.fillStyle = host.theme.value.get("card");
    pen.fillRect(0, 0, canvas.width, canvas.height);
    for (const side of boards) {
      pen.save();
      pen.setTransform(ratio, 0, 0, ratio, side * width * ratio, 0);
      setType({ pen, theme: host.theme.value }, "ink", type);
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
  const { choices, narration, tasks, workspace } = viewer;
  return tasks.run("record", "Recording", async (task) => {
    const captions = (): string[] =>
      choices.activity.value === "compare" ? searchCaptions(viewer) : [narration.sentence.value];
    const { canvas, paint } = sheetOf(viewer, VIDEO_SIDE, captions);
    let stopPlaying = (): void => {};
    const ended = new Promise<void>((end) => {
      task.onStop(() => end());
      stopPlaying = playThrough(viewer, end);
    });
    download(await film(canvas, paint, ended).finally(stopPlaying), ".webm", workspace.file.value.name);
  });
}
