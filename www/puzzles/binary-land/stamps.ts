// Binary Land's ground where too many cells show for shapes: each is stamped into one image.
import { eachVisible } from "../../canvas/camera.ts";
import type { Stage } from "../../canvas/shapes.ts";
import { drawPixels, pixelsOf } from "../../canvas/surface.ts";
import { blend, toPixel } from "../../canvas/theme.ts";
import type { BinaryLand } from "../../engine/types.ts";
import { COATS, WALL_CELL, WEB_CELL } from "./cells.ts";
import { DOT_CORES_FROM, DOT_CORNERS, dotRadius, dotRim, PARTNER_FRAMES, type Shades } from "./shades.ts";

/** Pixels a cell. Below this there is no room for a gap between cells or a web's rings. */
const DETAIL_FROM = 14;

/** Each is the offsets of its pixels from a cell's top left one. */
interface Stamps {
  web: number[];
  frames: number[][];
  /** Nearest to the dot's middle first, so that any beginning is a disc. */
  dots: number[][];
}

function stampsFor(side: number, imageWidth: number): Stamps {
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

/** Kept between frames, while the sizes stay. */
let sheet: { image: ImageData; side: number; stamps: Stamps } | undefined;

export function drawAsStamps({ pen, camera, theme }: Stage, land: BinaryLand, shades: Shades): void {
  const { visible, scale } = camera;
  const span = (cells: number): number => Math.ceil(cells * scale) + 1;
  const [width, height] = [span(visible.right - visible.left), span(visible.bottom - visible.top)];
  const [left, top] = [
    Math.floor(camera.x + visible.left * scale),
    Math.floor(camera.y + visible.top * scale),
  ];
  const side = scale >= DETAIL_FROM ? Math.floor(scale) - 1 : Math.ceil(scale);
  if (sheet?.side !== side || sheet.image.width !== width || sheet.image.height !== height)
    sheet = { image: new ImageData(width, height), side, stamps: stampsFor(side, width) };
  const { image, stamps } = sheet;
  const [card, floor, wall, web, frontier, ...coats] = (
    ["card", "floor", "wall", "web", "frontier", ...COATS] as const
  ).map((name) => toPixel(theme[name]));
  const pixels = pixelsOf(image).fill(card);

  const press = (origin: number, stamp: number[], colour: number, count = Infinity): void => {
    for (let at = 0; at < stamp.length && at < count; at++) pixels[origin + stamp[at]] = colour;
  };
  const tint = (cell: number, penguin: number): number => {
    const shown = shades.depth[cell * 2 + penguin] > 0 ? penguin : 1 - penguin;
    return land.cells[cell] === WALL_CELL ? wall : blend(floor, coats[shown], shades.depth[cell * 2 + shown]);
  };

  eachVisible(camera, land, (cell, x, y) => {
    const origin = (Math.floor(y) - top) * width + Math.floor(x) - left;
    const [gurin, malon] = [tint(cell, 0) | 0, tint(cell, 1) | 0];
    for (let down = 0; down < side; down++) {
      const start = origin + down * width;
      let at = start;
      for (const diagonal = start + side - down; at < diagonal; at++) pixels[at] = gurin;
      for (const end = start + side; at < end; at++) pixels[at] = malon;
    }
    if (land.cells[cell] === WEB_CELL) press(origin, stamps.web, web);
    for (let penguin = 0; penguin < 2; penguin++) {
      if (shades.isPartner[cell * 2 + penguin]) press(origin, stamps.frames[penguin], coats[penguin]);
      const waiting = shades.waiting[cell * 2 + penguin];
      if (waiting === 0) continue;
      const radius = dotRadius(scale, waiting);
      press(origin, stamps.dots[penguin], frontier, Math.PI * (radius + dotRim(scale)) ** 2);
      if (scale >= DOT_CORES_FROM)
        press(origin, stamps.dots[penguin], coats[penguin], Math.PI * (radius - 0.5) ** 2);
    }
  });
  drawPixels(pen, image, left, top, width, height);
}
