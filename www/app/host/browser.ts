// The hosts that a browser gives: a whole page, or one element in somebody else's.
import { signal } from "@preact/signals";
import { readTheme } from "../../canvas/theme.ts";
import { logFailure } from "../../engine/errors.ts";
import type { Address, Host, Stop } from "../../viewer/base/host.ts";
import type { Viewer } from "../../viewer/viewer.ts";
import { isTyping, keysWithin } from "./keys.ts";
import { browserStorage, tabMemory } from "./storage.ts";

function on<Happening extends Event>(
  target: EventTarget,
  names: string[],
  handle: (event: Happening) => void,
): Stop {
  const stopper = new AbortController();
  for (const name of names)
    target.addEventListener(name, handle as EventListener, { signal: stopper.signal });
  return () => stopper.abort();
}

const withFragment = (fragment: string): string => location.href.split("#")[0] + (fragment && `#${fragment}`);

const address: Address = {
  fragment: () => location.hash.slice(1),
  setFragment: (fragment) => history.replaceState(history.state, "", withFragment(fragment)),
  visited: () => history.state?.maze,
  visit(maze, isNewPlace) {
    if (isNewPlace) history.pushState({ maze }, "", withFragment(""));
    else history.replaceState({ maze }, "");
  },
  onChange: (listener) => on(window, ["popstate"], listener),
};

/** It stores nothing, and hears only the keys pressed inside `root`. */
export function elementHost(root: HTMLElement): Host {
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  let stopFollowing: Stop | undefined;
  const reread = (): void => {
    theme.value = readTheme(root);
  };
  const theme = signal(readTheme(root), {
    watched() {
      stopFollowing = on(matchMedia("(prefers-color-scheme: dark)"), ["change"], reread);
    },
    unwatched: () => stopFollowing?.(),
  });
  return {
    isEmbedded: true,
    theme,
    isCompact: signal(false),
    prefersReducedMotion: () => stillness.matches,
    onNextFrame(callback) {
      const frame = requestAnimationFrame(callback);
      return () => cancelAnimationFrame(frame);
    },
    ...keysWithin(root),
    onLeave: (listener) => on(window, ["pagehide", "visibilitychange"], listener),
  };
}

export function pageHost(): Host {
  const host: Host = { ...elementHost(document.documentElement), ...keysWithin(window), address };
  if (new URLSearchParams(location.search).has("embed")) return host;
  const phone = matchMedia("(width < 860px), (height < 520px)");
  const isCompact = signal(phone.matches);
  on(phone, ["change"], () => {
    isCompact.value = phone.matches;
  });
  return { ...host, isCompact, isEmbedded: false, storage: browserStorage(), tab: tabMemory() };
}

/** Opens what is dropped or pasted anywhere on the ordinary page. */
export function listenForFiles(viewer: Viewer): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    const dropped = data?.files[0];
    const text = data?.getData("text/plain");
    if (!dropped && (!text || isTyping(event))) return;
    event.preventDefault();
    if (viewer.workspace.assignment.value) return;
    void (dropped ? viewer.opening.openFile(dropped.name, dropped) : viewer.opening.openPasted(text ?? ""));
  };
  viewer.life.onEnd(on(window, ["dragover"], (event) => event.preventDefault()));
  viewer.life.onEnd(on(window, ["drop"], (event: DragEvent) => receive(event, event.dataTransfer)));
  viewer.life.onEnd(on(window, ["paste"], (event: ClipboardEvent) => receive(event, event.clipboardData)));
}

/** Presenting fills the screen, and leaving full screen ends it. */
export function presentInFullScreen({ life, layout }: Viewer, element: HTMLElement): void {
  life.follow(() => {
    if (!layout.isPresenting.value) return undefined;
    // An iPhone has no full screen for pages, and the view works without it.
    element.requestFullscreen?.().catch((error) => logFailure("fill the screen", error));
    const stop = on(
      document,
      ["fullscreenchange"],
      () => document.fullscreenElement || layout.present(false),
    );
    return () => {
      stop();
      if (document.fullscreenElement)
        document.exitFullscreen().catch((error) => logFailure("leave full screen", error));
    };
  });
}
