// A canvas that stays sharp, and is redrawn only when something that it shows has changed.
import { effect, signal } from "@preact/signals";
import type { Point } from "./camera.ts";

export type Pen = CanvasRenderingContext2D;

/** Safari refuses a canvas of more than 4096 × 4096 pixels. */
const LONGEST_SIDE = 4096;

/**
 * Calls `paint` again whenever a signal that it read changes, once a frame at most. Returns the way to stop.
 * A costly `paint` may return a number of frames to sit out before it is called again.
 */
export function keepDrawn(
  canvas: HTMLCanvasElement,
  paint: (pen: Pen, width: number, height: number) => unknown,
  settings?: CanvasRenderingContext2DSettings,
): () => void {
  const measure = (): [number, number, number] => [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
  const size = signal(measure());
  let frame = 0;
  let isStale = false;
  let resting = 0;
  let stopWatching: (() => void) | undefined;

  // After a drawing, the next frame is booked at once. Asked for during that frame, it would come one late.
  const onFrame = (): void => {
    frame = isStale || resting > 0 ? requestAnimationFrame(onFrame) : 0;
    if (resting > 0) resting--;
    else if (isStale) draw();
  };

  const draw = (): void => {
    isStale = false;
    stopWatching?.();
    let isFresh = true;
    // The effect runs once to draw. Its next run only asks for a frame, and reads nothing.
    stopWatching = effect(() => {
      if (!isFresh) {
        isStale = true;
        frame ||= requestAnimationFrame(onFrame);
        return;
      }
      isFresh = false;
      const [width, height, density] = size.value;
      const pen = canvas.getContext("2d", settings);
      if (!pen || width * height === 0) return;
      const ratio = Math.min(density, LONGEST_SIDE / Math.max(width, height));
      const across = Math.round(width * ratio);
      const down = Math.round(height * ratio);
      if (canvas.width !== across || canvas.height !== down) {
        canvas.width = across;
        canvas.height = down;
      }
      pen.save();
      pen.scale(across / width, down / height);
      // An effect that throws is ended, and the canvas would stay as it is for good.
      try {
        resting = Number(paint(pen, width, height) ?? 0);
      } catch (error) {
        reportError(error);
      }
      pen.restore();
    });
  };

  const resized = (): void => {
    if (measure().join() === size.peek().join()) return;
    size.value = measure();
    draw();
  };
  const observer = new ResizeObserver(resized);
  observer.observe(canvas);
  addEventListener("resize", resized);
  draw();
  return () => {
    observer.disconnect();
    removeEventListener("resize", resized);
    cancelAnimationFrame(frame);
    stopWatching?.();
  };
}

let scratch: HTMLCanvasElement | undefined;

/** Draws pixels stretched over a rectangle, with hard edges. */
export function drawPixels(pen: Pen, image: ImageData, corner: Point, width: number, height: number): void {
  scratch ??= document.createElement("canvas");
  if (scratch.width !== image.width || scratch.height !== image.height) {
    scratch.width = image.width;
    scratch.height = image.height;
  }
  scratch.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(scratch, corner.x, corner.y, width, height);
  pen.imageSmoothingEnabled = true;
}

export const pixelsOf = ({ data }: ImageData): Int32Array =>
  new Int32Array(data.buffer, data.byteOffset, data.length / 4);
