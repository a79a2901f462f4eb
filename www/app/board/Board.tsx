import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { listen } from "../../canvas/pointer.ts";
import { outline } from "../../canvas/shapes.ts";
import { useViewer } from "../../ui/context.ts";
import { useCanvas } from "../../ui/controls.tsx";
import { paintBoard } from "../../ui/paint-board.ts";
import type { Features } from "../viewer.ts";
import { Foot } from "./Foot.tsx";

function Maze({ side }: { side: number }): JSX.Element {
  const viewer = useViewer<Features>();
  const { board, choices, cursor, gestures, host, layout } = viewer;
  const canvas = useCanvas(
    (pen, width, height) => {
      if (side === 0) board.resize(width, height);
      const stage = paintBoard(viewer, pen, [width, height], side);
      if (cursor.isOn.value && board.pointer.value !== null && choices.activity.value !== "play")
        outline(stage, cursor.cell(), "accent", 4);
    },
    { alpha: false },
  );
  const isPressed = useRef(false);
  const keysId = useId();

  useLayoutEffect(() => {
    // An embed leaves a plain wheel to the page around it.
    const takesWheel = (event: WheelEvent): boolean => event.ctrlKey || !host.isEmbedded;
    const takesTouch = (): boolean => layout.takesTouch.value;
    return canvas.current ? listen(canvas.current, gestures, takesWheel, takesTouch) : undefined;
  }, []);

  const pointerShape = useComputed(() => {
    if (choices.activity.value === "play" || !board.pointer.value) return "default";
    return gestures.wouldGrab() ? "grab" : "crosshair";
  });

  return (
    <div
      class={layout.takesTouch.value ? "maze-frame" : "maze-frame scrolls"}
      role="application"
      aria-label={side === 0 ? "Maze" : "Second search"}
      aria-describedby={keysId}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard
      tabIndex={0}
      style={{ cursor: pointerShape.value }}
      // The press that closes a menu draws nothing.
      onPointerDownCapture={(event) => {
        const root = event.currentTarget.getRootNode() as ParentNode;
        if (root.querySelector(":popover-open")) event.stopPropagation();
      }}
      onPointerDown={() => {
        isPressed.current = true;
        cursor.hide();
      }}
      onFocus={() => !isPressed.current && choices.activity.value !== "play" && cursor.show()}
      onBlur={() => {
        // A window that loses the focus gives it back later, and that is no arrival by keyboard.
        isPressed.current &&= !document.hasFocus();
        cursor.hide();
      }}
      onKeyDown={(event) => {
        if (choices.activity.value !== "play" && cursor.press(event.key, event.shiftKey))
          event.preventDefault();
      }}
    >
      <canvas class="maze" ref={canvas} />
      <p id={keysId} hidden>
        Arrow keys move the cursor, and Enter uses the tool. Escape gives the arrow keys back to the player.
      </p>
    </div>
  );
}

/** A stroke may take a warning away or add to the legend. What stands around the board keeps its height meanwhile. */
function holdStill({ target, currentTarget }: PointerEvent): void {
  if ((target as Element).localName !== "canvas") return;
  const around = (currentTarget as Element).querySelectorAll<HTMLElement>(".heading, .board-foot");
  for (const part of around) part.style.cssText = `height: ${getComputedStyle(part).height}; flex: none`;
  const stopper = new AbortController();
  const release = (): void => {
    stopper.abort();
    for (const part of around) part.style.cssText = "";
  };
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, release, stopper);
}

function Caption({ side }: { side: number }): JSX.Element | null {
  const { narration, searches } = useViewer();
  const search = searches.watched.value[side];
  if (!search) return null;
  const outcome = narration.outcomeOf(search);
  return (
    <p class="caption">
      <b>{narration.nameOf(search)}</b>
      <span class={outcome ? undefined : "muted"}>{outcome ?? "searching…"}</span>
    </p>
  );
}

/** What a side needs besides its maze, in pixels: across for the numbers, and down for those and the caption. */
const MARGINS = { across: 36, down: 50 };

/** Two boards stand side by side or one above the other, whichever makes them larger. */
function Sides(): JSX.Element {
  const { choices, editing, host, workspace } = useViewer();
  const holder = useRef<HTMLDivElement>(null);
  const room = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      room.value = contentRect;
    });
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);
  const fit = useComputed(() => {
    const { rows, columns } = workspace.puzzle.value;
    const { width, height } = room.value;
    const scale = (across: number, down: number): number =>
      Math.min((across - MARGINS.across) / columns, (down - MARGINS.down) / rows);
    const beside = scale(width / 2, height);
    if (scale(width, height / 2) > beside) return "stacked";
    // A low board stays near its caption. A large one may be zoomed, and keeps all the room.
    return beside < 12 ? "full" : Math.ceil(beside * rows + 2 * MARGINS.down);
  }).value;
  const sides = choices.activity.value === "compare" ? [0, 1] : [0];
  return (
    <div
      class={fit === "stacked" ? "sides stacked-up" : "sides"}
      data-dimmed={!!editing.draft.value}
      ref={holder}
    >
      {sides.map((side) => (
        <div
          class="side column"
          key={side}
          style={{ maxHeight: sides.length > 1 && typeof fit === "number" ? `${fit}px` : "" }}
        >
          {(sides.length > 1 || (host.isEmbedded && !workspace.assignment.value)) && <Caption side={side} />}
          <Maze side={side} />
        </div>
      ))}
    </div>
  );
}

export function Board({ heading }: { heading: JSX.Element }): JSX.Element {
  return (
    <section class="board column" aria-label="Board" onPointerDownCapture={holdStill}>
      {heading}
      <Sides />
      <Foot />
    </section>
  );
}
