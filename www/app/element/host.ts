// A host for a guest in somebody else's page: it rests while out of view, and keeps its keys to itself.
import { effect, type ReadonlySignal } from "@preact/signals";
import type { Host } from "../../viewer/base/host.ts";
import { elementHost } from "../host/browser.ts";
import { isTyping } from "../host/keys.ts";

/** Presenting and Help belong to the whole page. */
const UNUSED_KEYS = /^(p|\?|Escape)$/i;

/** A slide show, for one, must not turn its page when an arrow steps the search. The shadow root hears a key last. */
export function keepKeysInside(shadow: ShadowRoot): void {
  const kept = new Set<string>();
  shadow.addEventListener("keydown", (event) => {
    const { key, code } = event as KeyboardEvent;
    const isForControl = isTyping(event) || /^( |Enter|Home|End|Arrow.*)$/.test(key);
    if (!event.defaultPrevented && !isForControl) return;
    kept.add(code);
    event.stopPropagation();
  });
  shadow.addEventListener("keyup", (event) => {
    if (kept.delete((event as KeyboardEvent).code)) event.stopPropagation();
  });
}

export function guestHost(root: HTMLElement, isInView: ReadonlySignal<boolean>): Host {
  const host = elementHost(root);
  return {
    ...host,
    onNextFrame(callback) {
      const stop = effect(() => {
        if (!isInView.value) return undefined;
        return host.onNextFrame((now) => {
          stop();
          callback(now);
        });
      });
      return stop;
    },
    onKey: (handle) => host.onKey((press) => !UNUSED_KEYS.test(press.key) && handle(press)),
  };
}
