// All that a viewer needs from the world around it. The browser is one host, and tests are another.
import type { ReadonlySignal } from "@preact/signals";
import type { Theme } from "../../canvas/theme.ts";

/** Stops listening, or cancels what was asked for. */
export type Stop = () => void;

export interface KeyPress {
  key: string;
  /** The key's place on the keyboard, such as `KeyZ`. */
  code: string;
  /** Ctrl, or ⌘ on a Mac. */
  hasCommand: boolean;
  hasShift: boolean;
  /** The kind of control that has the focus. */
  focus: "select" | "button" | "other";
}

/** Records that outlast the tab, and that all tabs share. */
export interface Storage {
  /** All keys, and the records whose key starts with `prefix`, at one moment. */
  list(prefix: string): Promise<{ keys: string[]; records: unknown[] }>;
  read(keys: string[]): Promise<unknown[]>;
  /** All of it happens, or none. Without `putIfMissing` it lands even where the page closes at once. */
  write(change: {
    put?: Record<string, unknown>;
    putIfMissing?: Record<string, unknown>;
    remove?: string[];
  }): Promise<void>;
  /** Whether the browser has promised not to clear it by itself. */
  isPersistent(): Promise<boolean>;
  /** Asks for that promise, which may prompt the user. Undefined where the browser makes none. */
  askToPersist?(): Promise<boolean>;
  /** Tells the other tabs of a save. */
  announce(news: SaveNews): void;
  onAnnounced(listener: (news: SaveNews) => void): Stop;
}

export interface SaveNews {
  /** The keys of the saves that it has replaced. */
  superseded: string[];
  /** Its own key, where it differs from them only in its name or in the work on an assignment. */
  renamed?: string;
}

/** Small records that outlast a reload and belong to one tab, as in `sessionStorage`. */
export interface TabMemory {
  read(name: string): Record<string, unknown>;
  write(name: string, value: object): void;
}

export interface Address {
  /** Without the `#`. */
  fragment(): string;
  setFragment(fragment: string): void;
  /** The maze that was noted for this place in the browser's history. */
  visited(): string | undefined;
  /** Notes which maze is on show. Another than before is a new place in the browser's history. */
  visit(maze: string, isNewPlace: boolean): void;
  /** The user has entered an address, or gone back or forward. */
  onChange(listener: () => void): Stop;
}

export interface Host {
  /** A compact player in another site's page. */
  isEmbedded: boolean;
  /** Without these two, nothing is stored. */
  storage?: Storage;
  tab?: TabMemory;
  address?: Address;
  theme: ReadonlySignal<Theme>;
  /** The screen is a phone's, upright or on its side. */
  isCompact: ReadonlySignal<boolean>;
  prefersReducedMotion(): boolean;
  /** Calls back before the next frame is drawn, with the time at which that frame began. */
  onNextFrame(callback: (now: number) => void): Stop;
  /** `handle` tells whether it used the key. */
  onKey(handle: (press: KeyPress) => boolean): Stop;
  /** After a click on a control, Space and the arrows belong to the player and not to it. */
  isFocusByKeyboard(): boolean;
  /** The page is being hidden or closed. */
  onLeave(listener: () => void): Stop;
}

/** Calls `tick` before each frame, with the seconds since the one before. */
export function eachFrame(host: Host, tick: (seconds: number) => void): Stop {
  let last: number | undefined;
  const onFrame = (now: number): void => {
    stop = host.onNextFrame(onFrame);
    tick((now - (last ?? now)) / 1000);
    last = now;
  };
  let stop = host.onNextFrame(onFrame);
  return () => stop();
}
