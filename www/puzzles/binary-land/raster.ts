// Binary Land's ground where too many cells show for shapes: each is drawn into one image.
import { eachVisible } from "../../canvas/camera.ts";
import type { Stage } from "../../canvas/shapes.ts";
import { drawPixels, pixelsOf } from "../../canvas/surface.ts";
import { blend, toPixel } from "../../canvas/theme.ts";
import { groundCode } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";
import { COATS } from "./cells.ts";
import { DOT_CORES_FROM, DOT_CORNERS, dotRadius, dotRim, PARTNER_FRAMES, type Shades } from "./shades.ts";

/** Pixels a cell. Below this there is no room for a gap between cells or a web's rings. */
const DETAIL_FROM = 14;

/** Each is the offsets of its pixels from a cell's top left one. */
interface Sprites {
  web: number[];
  frames: number[][];
  /** Nearest to the dot's middle first, so that any beginning is a disc. */
  dots: number[][];
}

function spritesFor(side: number, imageWidth: number): Sprites {
  const all = Array.from({ length: side * side }, (_, at) => {
    const [across, down] = [at % side, Math.floor(at / side)];
    const [x, y] = [across + 0.5 - side / 2, down + 0.5 - side / 2];
    return {
      offset: down * imageWidth + across,
      x,
      y,
      round: Math.hypot(x, y),
      square: Math.max(Math.abs(x), Math.abs(y)),
    };
  });
  const where = (holds: (pixel: (typeof all)[0]) => boolean): number[] =>
    all.filter(holds).map(({ offset }) => offset);
  const isOn = (distance: number, share: number): boolean =>
    Math.floor(distance) === Math.floor(side * share);
  const isThread = ({ x, y, round }: (typeof all)[0]): boolean =>
    Math.abs(x) === Math.abs(y) ||
    (side >= DETAIL_FROM && (Math.round(x) * Math.round(y) === 0 || isOn(round, 0.2) || isOn(round, 0.36)));
  return {
    web: where((pixel) => pixel.round < side * 0.48 && isThread(pixel)),
    frames: [
      where(({ square }) => isOn(square, PARTNER_FRAMES[0])),
      where(({ round }) => isOn(round, PARTNER_FRAMES[1])),
    ],
    dots: DOT_CORNERS.map((corner) => {
      const middle = Math.floor(corner * side) + 0.5 - side / 2;
      const far = ({ x, y }: (typeof all)[0]): number => (x - middle) ** 2 + (y - middle) ** 2;
      return all
        .filter((pixel) => far(pixel) <= (side / 3) ** 2)
        .sort((first, second) => far(first) - far(second))
        .map(({ offset }) => offset);
    }),
  };
}

const areaOf = (radius: number): number => Math.ceil(Math.PI * radius * radius);

// The two loops over pixels stand apart and take only integers, so that they are compiled once and early.
function press(
  pixels: Int32Array,
  origin: number,
  sprite: number[],
  colour: number,
  count = sprite.length,
): void {
  for (let at = Math.min(count, sprite.length) - 1; at >= 0; at--) pixels[origin + sprite[at]] = colour;
}

function fillHalves(
  pixels: Int32Array,
  origin: number,
  width: number,
  side: number,
  upper: number,
  lower: number,
): void {
  for (let down = 0; down < side; down++) {
    const start = origin + down * width;
    for (let across = 0; across < side; across++)
      pixels[start + across] = across < side - down ? upper : lower;
  }
}

/** Kept between frames, while the sizes stay. */
let sheet: { image: ImageData; side: number; sprites: Sprites } | undefined;

export function drawAsRaster({ pen, camera, theme }: Stage, land: Puzzle, shades: Shades): void {
  const { visible, scale } = camera;
  const span = (cells: number): number => Math.ceil(cells * scale) + 1;
  const [width, height] = [span(visible.right - visible.left), span(visible.bottom - visible.top)];
  const [left, top] = [
    Math.floor(camera.x + visible.left * scale),
    Math.floor(camera.y + visible.top * scale),
  ];
  const side = scale >= DETAIL_FROM ? Math.floor(scale) - 1 : Math.ceil(scale);
  if (sheet?.side !== side || sheet.image.width !== width || sheet.image.height !== height)
    sheet = { image: new ImageData(width, height), side, sprites: spritesFor(side, width) };
  const { image, sprites } = sheet;
  const [card, floor, wall, web, frontier, ...coats] = (
    ["card", "floor", "wall", "web", "frontier", ...COATS] as const
  ).map((name) => toPixel(theme[name]));
  const pixels = pixelsOf(image).fill(card);

  const [wallCode, webCode] = ["wall", "web"].map((name) => groundCode(land, name));
  const { depth, waiting, isPartner } = shades;
  eachVisible(camera, land, (cell, x, y) => {
    const origin = ((Math.floor(y) - top) * width + Math.floor(x) - left) | 0;
    const gurin = blend(floor, coats[0], depth[cell * 2]);
    const malon = blend(floor, coats[1], depth[cell * 2 + 1]);
    if (land.cells[cell] === wallCode) fillHalves(pixels, origin, width, side, wall, wall);
    else
      fillHalves(
        pixels,
        origin,
        width,
        side,
        gurin === floor ? malon : gurin,
        malon === floor ? gurin : malon,
      );
    if (land.cells[cell] === webCode) press(pixels, origin, sprites.web, web);
    for (let penguin = 0; penguin < 2; penguin++) {
      if (isPartner[cell * 2 + penguin]) press(pixels, origin, sprites.frames[penguin], coats[penguin]);
      if (waiting[cell * 2 + penguin] === 0) continue;
      const radius = dotRadius(scale, waiting[cell * 2 + penguin]);
      press(pixels, origin, sprites.dots[penguin], frontier, areaOf(radius + dotRim(scale)));
      if (scale >= DOT_CORES_FROM)
        press(pixels, origin, sprites.dots[penguin], coats[penguin], areaOf(radius));
    }
  });
  drawPixels(pen, image, left, top, width, height);
}
