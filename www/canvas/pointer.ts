// One dispatcher for mouse, pen and touch. It knows pixels and gestures, and no puzzle.
import { between, clamp, distance, type Point } from "./camera.ts";

export interface Drag {
  move(pixel: Point): void;
  end(): void;
  /** A second finger has landed, or the page has begun to scroll, so no stroke was meant. */
  cancel(): void;
}

export interface Gestures {
  /** Null makes the drag a pan. */
  press(pixel: Point): Drag | null;
  /** A press that began a pan, and was released where it began. A double click is one tap. */
  tap(pixel: Point): void;
  hover(pixel: Point | null): void;
  moveView(from: Point, to: Point, zoom: number): void;
}

const TAP_PIXELS = 5;
const DOUBLE_TAP_MS = 400;

const midway = ([first, second = first]: Point[]): Point => between(first, second, 0.5);

/** Returns the way to stop listening. */
export function listen(
  element: HTMLElement,
  gestures: Gestures,
  takesWheel: (event: WheelEvent) => boolean,
  takesTouch: () => boolean,
): () => void {
  const pointers = new Map<number, Point>();
  let drag: Drag | null = null;
  let tapAt: Point | null = null;
  let lastTap = { x: 0, y: 0, at: -Infinity };
  const stopper = new AbortController();
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ): void => element.addEventListener(name, handle, { signal: stopper.signal, passive: false });

  const pixelOf = (event: MouseEvent): Point => {
    // A transform, as in a slide deck, scales the box but not what is drawn in it.
    const { left, top, width, height } = element.getBoundingClientRect();
    return {
      x: ((event.clientX - left) * element.clientWidth) / width,
      y: ((event.clientY - top) * element.clientHeight) / height,
    };
  };

  const release = (event: PointerEvent): void => {
    if (!pointers.delete(event.pointerId)) return;
    const ending = drag;
    const tapped = tapAt;
    drag = null;
    tapAt = null;
    if (event.type === "pointercancel") ending?.cancel();
    else ending?.end();
    if (!tapped || event.type !== "pointerup") return;
    const isSecond = event.timeStamp - lastTap.at < DOUBLE_TAP_MS && distance(lastTap, tapped) <= TAP_PIXELS;
    lastTap = { ...tapped, at: isSecond ? -Infinity : event.timeStamp };
    if (!isSecond) gestures.tap(tapped);
  };

  on("pointerdown", (event) => {
    // Capture brings the release here even from outside the window.
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    drag?.cancel();
    const isFirst = pointers.size === 1 && event.button === 0;
    drag = isFirst ? gestures.press(pixelOf(event)) : null;
    tapAt = isFirst && !drag ? pixelOf(event) : null;
  });

  on("pointermove", (event) => {
    const pixel = pixelOf(event);
    if (event.pointerType === "mouse" && event.buttons === 0) release(event);
    const isPanning = pointers.has(event.pointerId) && !drag && !tapAt;
    if (event.pointerType !== "touch") gestures.hover(isPanning ? null : pixel);
    if (!pointers.has(event.pointerId)) return;
    const before = [...pointers.values()];
    pointers.set(event.pointerId, pixel);
    if (drag) {
      drag.move(pixel);
      return;
    }
    if (tapAt && distance(tapAt, pixel) > TAP_PIXELS) tapAt = null;
    const now = [...pointers.values()];
    const zoom = now.length > 1 ? distance(now[0], now[1]) / Math.max(1, distance(before[0], before[1])) : 1;
    gestures.moveView(midway(before), midway(now), zoom);
  });

  on("pointerup", release);
  on("pointercancel", release);
  on("lostpointercapture", release);
  on("pointerleave", () => gestures.hover(null));
  // Or the browser takes a swipe for a fling, and the next tap for the end of it.
  on("touchmove", (event) => event.cancelable && takesTouch() && event.preventDefault());
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event) => {
    if (!takesWheel(event)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A trackpad's pinch comes as a wheel with Ctrl held, in small amounts.
    const exponent = clamp(-pixels * (event.ctrlKey ? 0.01 : 0.002), -0.5, 0.5);
    gestures.moveView(pixelOf(event), pixelOf(event), Math.exp(exponent));
  });

  return () => {
    stopper.abort();
    drag?.end();
  };
}
