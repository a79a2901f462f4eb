// Films a canvas as WebM. The browser's own recorder would leave out the duration.
import { ArrayBufferTarget, Muxer } from "webm-muxer";

const FRAMES_A_SECOND = 30;
/** A player can seek only to a key frame. */
const KEY_FRAME_EVERY_MS = 2000;
/** A slow encoder loses frames, so that they do not fill the memory. */
const MOST_QUEUED = 4;

/** Calls `paint` before each frame, until `ended` settles. */
export async function film(
  canvas: HTMLCanvasElement,
  paint: () => void,
  ended: Promise<void>,
): Promise<Blob> {
  const { width, height } = canvas;
  const config = { codec: "vp8", width, height, bitrate: 6e6, framerate: FRAMES_A_SECOND };
  if (!globalThis.VideoEncoder || !(await VideoEncoder.isConfigSupported(config)).supported)
    throw new Error(
      "This browser cannot record video here. It needs WebCodecs, and a page on https, localhost or disk.",
    );
  const muxer = new Muxer({
    target: new ArrayBufferTarget(),
    video: { codec: "V_VP8", width, height },
    firstTimestampBehavior: "offset",
  });
  let timer: ReturnType<typeof setInterval> | undefined;
  let encoder: VideoEncoder | undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      const fail = (cause: unknown): void =>
        reject(new Error("The browser's video encoder failed.", { cause }));
      const open = new VideoEncoder({
        output: (chunk, meta) => muxer.addVideoChunk(chunk, meta),
        error: fail,
      });
      encoder = open;
      open.configure(config);
      let keyAt = -Infinity;
      const shoot = (): void => {
        const now = performance.now();
        const keyFrame = now >= keyAt + KEY_FRAME_EVERY_MS;
        if (keyFrame) keyAt = now;
        paint();
        const frame = new VideoFrame(canvas, { timestamp: Math.round(now * 1000) });
        open.encode(frame, { keyFrame });
        frame.close();
      };
      shoot();
      timer = setInterval(() => open.encodeQueueSize < MOST_QUEUED && shoot(), 1000 / FRAMES_A_SECOND);
      ended
        .then(() => {
          clearInterval(timer);
          shoot();
          return open.flush();
        })
        .then(resolve, fail);
    });
  } finally {
    clearInterval(timer);
    if (encoder?.state === "configured") encoder.close();
  }
  muxer.finalize();
  return new Blob([muxer.target.buffer], { type: "video/webm" });
}
