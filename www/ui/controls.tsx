// Small parts that the rest of the page is made of.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { cameraFor } from "../canvas/camera.ts";
import type { Art } from "../canvas/shapes.ts";
import { keepDrawn } from "../canvas/surface.ts";
import type { Puzzle } from "../engine/types.ts";
import { useViewer } from "./context.ts";

const WALKER_CLASSES = ["first-walker", "second-walker"];

const GLYPHS = {
  undo: "M9 6 4 11l5 5M4 11h10a5 5 0 0 1 0 10h-2",
  redo: "m15 6 5 5-5 5m5-5H10a5 5 0 0 0 0 10h2",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  back: "m14 6-6 6 6 6",
  forward: "m10 6 6 6-6 6",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M5 9V5h4m6 0h4v4m0 6v4h-4m-6 0H5v-4",
  close: "m6 6 12 12M18 6 6 18",
  clear: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",

  pencil: "M5 19l1-4L16 5l3 3L9 18zm9-12 3 3",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",

  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",

  arrow: "M5 12h14m-6-6 6 6-6 6",
};

export type GlyphName = keyof typeof GLYPHS;

export function Glyph({ name }: { name: GlyphName }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} fill={name === "play" ? "currentColor" : "none"} />
    </svg>
  );
}

export function Picture({ art }: { art: Art }): JSX.Element {
  const paint = (token: string | undefined): string => (token ? `var(--${token})` : "none");
  return (
    <svg class="picture" viewBox="0 0 100 100" aria-hidden="true">
      {art.map(({ path, fill, stroke, width = 5 }) => (
        <path
          key={path + stroke}
          d={path}
          stroke-width={width}
          style={{ fill: paint(fill), stroke: paint(stroke) }}
        />
      ))}
    </svg>
  );
}

export interface ButtonProps {
  onClick(): void;
  children?: ComponentChildren;
  glyph?: GlyphName;
  /** The name of a button that shows only its glyph. */
  label?: string;
  class?: string;
  disabled?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  /** Its first click moves something else under the pointer, which the second must not hit. */
  ignoresDoubleClick?: boolean;
}

export function Button(props: ButtonProps): JSX.Element {
  const { onClick, children, glyph, label, pressed, expanded, ignoresDoubleClick, ...native } = props;
  return (
    <button
      type="button"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-expanded={expanded}
      onClick={({ detail }) => (ignoresDoubleClick && detail > 1) || onClick()}
      {...native}
    >
      {glyph && <Glyph name={glyph} />}
      {children}
    </button>
  );
}

/** It shows only its glyph. */
export const IconButton = (props: ButtonProps): JSX.Element => <Button class="quiet icon" {...props} />;

type FileButtonProps = Pick<ButtonProps, "children" | "class"> & { onChoose(file: File): void };

export function FileButton({ onChoose, children, ...rest }: FileButtonProps): JSX.Element {
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) onChoose(input.files[0]);
    // Or choosing the same file again would be no change.
    input.value = "";
  };
  return (
    <label class={`button ${rest.class ?? ""}`}>
      {children}
      <input type="file" onChange={choose} />
    </label>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  options: [Value, string][];
  onChange(value: Value): void;
}

export function Segments<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, options, onChange } = props;
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map(([option, text]) => (
        <Button key={option} pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </Button>
      ))}
    </fieldset>
  );
}

export function Select<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, options, onChange } = props;
  return (
    <label class="field" data-name={label}>
      <small>{label}</small>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

type FieldProps = { label: ComponentChildren } & ComponentProps<"input">;

export function Field({ label, ...input }: FieldProps): JSX.Element {
  return (
    <label class="field">
      <small>{label}</small>
      <input {...input} />
    </label>
  );
}

type CountProps = { name: string; defaultValue: number; min?: number; max?: number; readOnly?: boolean };

export function Count(input: CountProps): JSX.Element {
  return <Field label={input.name} type="number" min={1} required {...input} />;
}

type PagerProps = { noun: string; isFirst: boolean; isLast: boolean; onTurn(offset: 1 | -1): void };

export function Pager({ noun, isFirst, isLast, onTurn }: PagerProps): JSX.Element {
  return (
    <div class="row">
      <IconButton glyph="back" label={`Earlier ${noun}`} disabled={isFirst} onClick={() => onTurn(-1)} />
      <IconButton glyph="forward" label={`Later ${noun}`} disabled={isLast} onClick={() => onTurn(1)} />
    </div>
  );
}

/** What can wait until the maze has been drawn. */
export function AfterFirstFrame({ children }: { children: ComponentChildren }): ComponentChildren {
  const [isDue, setDue] = useState(false);
  useEffect(() => setDue(true), []);
  return isDue && children;
}

/** A ref for a canvas. `paint` is the one from the first render, so it reads signals and not props. */
export function useCanvas(
  paint: Parameters<typeof keepDrawn>[1],
  settings?: CanvasRenderingContext2DSettings,
): { current: HTMLCanvasElement | null } {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (canvas.current ? keepDrawn(canvas.current, paint, settings) : undefined), []);
  return canvas;
}

/** Gives each walker's name its colour, with the cell that follows it. */
export function Coloured({ text }: { text: string }): JSX.Element {
  const names = useViewer().info.value.walkers.map(({ name }) => name);
  if (names.length === 1) return <>{text}</>;
  const parts = text.split(new RegExp(`((?:${names.join("|")})(?:\u00a0\\(.*?\\))?)`));
  return (
    <>
      {parts.map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <b key={index} class={WALKER_CLASSES[names.findIndex((name) => part.startsWith(name))]}>
            {part}
          </b>
        ),
      )}
    </>
  );
}

/** For a box that takes whatever file is dropped on it, which the page would otherwise open as a maze. */
export const onFileDrop =
  (take: (file: File) => unknown) =>
  (event: DragEvent): void => {
    const dropped = event.dataTransfer?.files[0];
    if (!dropped) return;
    event.preventDefault();
    event.stopPropagation();
    take(dropped);
  };

/**
 * A ref for a holder whose controls come and go. Where a render takes away the one that has the focus, the
 * first element that matches `fallback` gets it, and not the page.
 */
export function useKeptFocus<Holder extends HTMLElement>(fallback: string): { current: Holder | null } {
  const holder = useRef<Holder>(null);
  const hadFocus = holder.current?.matches(":focus-within");
  useLayoutEffect(() => {
    if (!hadFocus) return;
    // A child that follows signals of its own renders after the holder.
    queueMicrotask(() => {
      if (!holder.current?.querySelector(":focus:not(:disabled)"))
        holder.current?.querySelector<HTMLElement>(fallback)?.focus();
    });
  });
  return holder;
}

export function Thumbnail({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const { host, puzzles } = useViewer();
  const shown = useSignal(puzzle);
  shown.value = puzzle;
  const canvas = useCanvas((pen, width, height) => {
    const puzzle = shown.value;
    const theme = host.theme.value;
    // Drawn at twice the size, so that small cells get the close-up look.
    pen.scale(0.5, 0.5);
    pen.fillStyle = theme.get("card");
    pen.fillRect(0, 0, width * 2, height * 2);
    const camera = cameraFor(puzzle, { left: 8, top: 8, right: width * 2 - 8, bottom: height * 2 - 8 }, null);
    puzzles[puzzle.kind].draw({ pen, camera, theme, grid: puzzle }, { puzzle });
  });
  return <canvas class="thumbnail" ref={canvas} />;
}
