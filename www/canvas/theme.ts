// The style sheet's colours, for the canvas.
import { signal } from "@preact/signals";

const NAMES = [
  "card",
  "ink",
  "muted",
  "line",
  "accent",
  "floor",
  "wall",
  "web",
  "gurin",
  "malon",
  "heart",
  "frontier",
  "frontier-soft",
  "route",
  "good",
  "bad",
  "belly",
  "beak",
  "pupil",
  "ramp",
  "ramp-back",
  "matrix-floor",
  "matrix-ramp",
  "matrix-frontier",
  "font",
] as const;

export type Token = (typeof NAMES)[number];

export type Theme = Record<Token, string> & {
  /** As the core's painter takes them: floor, wall, frontier, then two ramps of 64. */
  mazePalette: Uint32Array;
  matrixPalette: Uint32Array;
};

/** A colour written as #rgb or #rrggbb, as one little-endian RGBA pixel. Signed, it is cheaper to pass. */
export function toPixel(colour: string): number {
  const digits = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
  return 0xff000000 | (blue << 16) | (green << 8) | red;
}

/** `share` is of `to`, up to 1. Red and blue are mixed in one go, as they cannot spill into each other. */
export function blend(from: number, to: number, share: number): number {
  const part = (share * 256) | 0;
  const redAndBlue = Math.imul(from & 0xff00ff, 256 - part) + Math.imul(to & 0xff00ff, part);
  const green = (from & 0xff00) * (256 - part) + (to & 0xff00) * part;
  return 0xff000000 | ((redAndBlue >> 8) & 0xff00ff) | ((green >> 8) & 0xff00);
}

function ramp(colours: string): number[] {
  const stops = colours.split(/\s*,\s*/).map(toPixel);
  return Array.from({ length: 64 }, (_, shade) => {
    const at = Math.min((shade / 63) * (stops.length - 1), stops.length - 1.001);
    return blend(stops[Math.floor(at)], stops[Math.floor(at) + 1], at % 1);
  });
}

function readTheme(): Theme {
  const style = getComputedStyle(document.documentElement);
  const tokens = Object.fromEntries(
    NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]),
  ) as Record<Token, string>;
  const palette = (floor: Token, frontier: Token, forward: Token, backward: Token): Uint32Array =>
    Uint32Array.from([
      ...[floor, "wall" as const, frontier].map((name) => toPixel(tokens[name])),
      ...ramp(tokens[forward]),
      ...ramp(tokens[backward]),
    ]);
  return {
    ...tokens,
    mazePalette: palette("floor", "frontier-soft", "ramp", "ramp-back"),
    matrixPalette: palette("matrix-floor", "matrix-frontier", "matrix-ramp", "matrix-ramp"),
  };
}

// Nothing reads it before `followTheme`.
export const theme = signal<Theme>(undefined as never);

export function followTheme(): void {
  const update = (): void => {
    theme.value = readTheme();
  };
  update();
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update);
}
