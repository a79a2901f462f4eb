// Binary Land's floor, and the search on it.
import { eachVisible, pixelOf } from "../../canvas/camera.ts";
import { drawArt, type Stage } from "../../canvas/shapes.ts";
import { blend, toPixel } from "../../canvas/theme.ts";
import { groundCode } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";
import type { Scene } from "../view.ts";
import { WEB } from "./art.ts";
import { COATS, isWeb } from "./cells.ts";
import { drawAsRaster } from "./raster.ts";
import {
  DOT_CORES_FROM,
  DOT_CORNERS,
  dotRadius,
  dotRim,
  PARTNER_FRAMES,
  type Shades,
  shadesOf,
} from "./shades.ts";

/** Without a graphics card, shapes for more cells than this take longer than a frame. */
const MOST_SHAPED = 260;

function drawTiles({ pen, camera, theme }: Stage, land: Puzzle, { depth }: Shades): void {
  const wallCode = groundCode(land, "wall");
  const gap = Math.min(1.5, camera.scale / 30);
  const [size, radius] = [camera.scale - 2 * gap, camera.scale * 0.13];
  const [floor, ...coats] = (["floor", ...COATS] as const).map((name) => toPixel(theme[name]));
  const colour = (penguin: number, share: number): string => {
    const pixel = blend(floor, coats[penguin], share);
    return `rgb(${pixel & 255} ${(pixel >> 8) & 255} ${(pixel >> 16) & 255})`;
  };
  eachVisible(camera, land, (cell, left, top) => {
    const [x, y] = [left + gap, top + gap];
    const [gurin, malon] = [depth[cell * 2], depth[cell * 2 + 1]];
    pen.fillStyle =
      land.cells[cell] === wallCode ? theme.wall : gurin > 0 ? colour(0, gurin) : colour(1, malon);
    pen.beginPath();
    pen.roundRect(x, y, size, size, radius);
    pen.fill();
    if (gurin === 0 || malon === 0) return;
    const cut = radius * 0.3;
    pen.fillStyle = colour(1, malon);
    pen.beginPath();
    pen.moveTo(x + size - cut, y + cut);
    pen.lineTo(x + size, y + radius);
    pen.arcTo(x + size, y + size, x, y + size, radius);
    pen.lineTo(x + radius, y + size);
    pen.lineTo(x + cut, y + size - cut);
    pen.fill();
  });
}

/** Webs, the frontier's dots and the partners' frames. */
function drawMarks(stage: Stage, land: Puzzle, { waiting, isPartner }: Shades): void {
  const { pen, camera, theme } = stage;
  const { scale } = camera;
  const disc = (x: number, y: number, radius: number, colour: string): void => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  };
  eachVisible(camera, land, (cell, left, top) => {
    const { x, y } = pixelOf(camera, land, cell);
    if (isWeb(land, cell)) drawArt(stage, WEB, { x, y }, scale * 0.88);
    for (const penguin of [0, 1]) {
      const [at, coat] = [cell * 2 + penguin, theme[COATS[penguin]]];
      if (waiting[at] > 0) {
        const [corner, radius] = [scale * DOT_CORNERS[penguin], dotRadius(scale, waiting[at])];
        disc(left + corner, top + corner, radius + dotRim(scale), theme.frontier);
        if (scale >= DOT_CORES_FROM) disc(left + corner, top + corner, radius, coat);
      }
      if (!isPartner[at]) continue;
      const half = scale * PARTNER_FRAMES[penguin];
      [pen.strokeStyle, pen.lineWidth] = [coat, Math.min(2, scale / 12)];
      pen.beginPath();
      pen.roundRect(x - half, y - half, half * 2, half * 2, penguin === 0 ? half / 4 : half);
      pen.stroke();
    }
  });
}

export function drawGround(stage: Stage, scene: Scene): void {
  const { left, top, right, bottom } = stage.camera.visible;
  const shades = shadesOf(scene);
  const layers = (right - left) * (bottom - top) > MOST_SHAPED ? [drawAsRaster] : [drawTiles, drawMarks];
  for (const drawLayer of layers) drawLayer(stage, scene.puzzle, shades);
}
