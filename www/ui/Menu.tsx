// A button that opens a popover. The platform closes it on Escape or a click elsewhere, and gives the focus back.
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../canvas/camera.ts";
import { Button, type ButtonProps, Glyph } from "./controls.tsx";

/** In pixels, from the button and from the window's edges. */
const GAP = 6;

const CONTROLS = ":is(button, input, select):enabled";

/** By default below its button, or above where there is more room. */
function place(menu: HTMLElement, button: HTMLElement, isInCorner: boolean): void {
  if (isInCorner) {
    menu.style.inset = `auto ${GAP}px ${GAP}px auto`;
    menu.style.maxHeight = innerHeight > innerWidth ? "44dvh" : "85dvh";
    return;
  }
  menu.style.inset = "";

  const { left, right, top, bottom } = button.getBoundingClientRect();
  const below = innerHeight - bottom;
  const goesUp = below < menu.scrollHeight + 2 * GAP && top > below;
  menu.style.maxHeight = `${(goesUp ? top : below) - 2 * GAP}px`;
  const { width, height } = menu.getBoundingClientRect();
  const x = left + right > innerWidth ? right - width : left;
  const y = goesUp ? top - height - GAP : bottom + GAP;
  menu.style.left = `${clamp(x, GAP, innerWidth - width - GAP)}px`;
  menu.style.top = `${clamp(y, GAP, innerHeight - height - GAP)}px`;
}

/** The arrows go from item to item, unless a control has its own use for them. No key reaches the player. */
function steer(event: KeyboardEvent): void {
  event.stopPropagation();
  if ((event.target as Element).matches("select, input:not([type=file], [type=checkbox])")) return;
  const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(CONTROLS)];
  const at = items.indexOf(event.target as HTMLElement);
  const next = { ArrowDown: (at + 1) % items.length, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[
    event.key
  ];
  if (next === undefined) return;
  event.preventDefault();
  items.at(next)?.focus();
}

interface Props {
  name: string;
  look?: "quiet" | "primary";
  /** It then leaves the board in view on a phone. */
  isInCorner?: boolean;
  /** It is in the document only while the menu is open. */
  children: ComponentChildren;
  /** Items that come first, and are in the document while the menu is shut too. */
  lasting?: ComponentChildren;
}

export function Menu({ name, look = "quiet", isInCorner = false, children, lasting }: Props): JSX.Element {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const popover = menu.current;
    const opener = button.current;
    if (!isOpen || !popover || !opener) return undefined;
    const keepPlaced = (): void => place(popover, opener, isInCorner);
    // It has no size until it shows, which is after this render and before the next frame.
    const frame = requestAnimationFrame(() => {
      keepPlaced();
      const first = opener.matches(":focus-visible") && popover.querySelector<HTMLElement>(CONTROLS);
      if (!popover.matches(":focus-within")) (first || popover).focus();
    });
    const stopper = new AbortController();
    addEventListener("resize", keepPlaced, stopper);
    // Safari on iOS 17 to 18.2 leaves a popover open after a tap outside it.
    const closeFromOutside = (event: Event): void => {
      if (!event.composedPath().some((part) => part === popover || part === opener)) close();
    };
    popover.ownerDocument.addEventListener("pointerup", closeFromOutside, {
      capture: true,
      signal: stopper.signal,
    });
    return () => {
      cancelAnimationFrame(frame);
      stopper.abort();
    };
  }, [isOpen]);
  const close = (): void => {
    if (menu.current?.matches(":popover-open")) menu.current.hidePopover();
  };
  return (
    <>
      <button ref={button} type="button" class={`opener ${look}`} popovertarget={id} aria-expanded={isOpen}>
        {name}
        <Glyph name="down" />
      </button>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot scroll as a flex column */}
      <div
        ref={menu}
        id={id}
        popover="auto"
        class="menu"
        role="group"
        aria-label={`${name} menu`}
        tabIndex={-1}
        onBeforeToggle={({ newState }) => {
          // The item that has the focus is about to go, before the platform sees where the focus was.
          if (menu.current?.matches(":focus-within")) button.current?.focus();
          setOpen(newState === "open");
        }}
        onKeyDown={steer}
        onClick={({ target }) => (target as Element).closest(".item") && close()}
        onFocusOut={({ relatedTarget: next }) => {
          if (next instanceof Node && next !== button.current && !menu.current?.contains(next)) close();
        }}
      >
        {lasting}
        {isOpen && children}
      </div>
    </>
  );
}

type ItemProps = ButtonProps & { children: string; about?: string };

export function Item({ children, about, ...button }: ItemProps): JSX.Element {
  const id = useId();
  return (
    <Button class="item" aria-label={children} aria-describedby={about && id} {...button}>
      <span>{children}</span>
      {about && <small id={id}>{about}</small>}
    </Button>
  );
}
