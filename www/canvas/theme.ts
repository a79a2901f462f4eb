// The style sheet's colours, for the canvas.
import type { Palette } from "../engine/types.ts";

/** The name of a custom property in the style sheet, without its dashes. A colour with # stands for itself. */
export type Token = string;

export interface Theme {
  palette: Palette;
  get(token: Token): string;
}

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

export function readTheme(element: Element): Theme {
  const style = getComputedStyle(element);
  const known = new Map<Token, string>();
  const get = (token: Token): string => {
    if (token.startsWith("#")) return token;
    const value = known.get(token) || style.getPropertyValue(`--${token}`).trim();
    known.set(token, value);
    return value;
  };
  const pixels = (name: Token): number[] =>
    get(name)
      .split(/\s*,\s*/)
      .map((colour) => toPixel(colour) >>> 0);
  const palette = {
    floor: pixels("floor")[0],
    wall: pixels("wall")[0],
    frontier: pixels("frontier-soft")[0],
    reopened: pixels("reopened")[0],
    scanned: pixels("scanned")[0],
    costs: pixels("costs"),
    ramp: pixels("ramp"),
    backwardRamp: pixels("ramp-back"),
  };
  return { palette, get };
}
