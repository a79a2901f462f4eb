// One step of jump point search: the rays that it scanned, where they stopped, and the corners that stopped them.
import { between, clamp, distance, type Point, pixelOf } from "../../canvas/camera.ts";
import { type Art, addDisc, fill, lineThrough, oval, type Stage, stroke } from "../../canvas/shapes.ts";
import type { Legend, Scene } from "../view.ts";

const RAY: Art = [
  { path: "M8 50h66", stroke: "accent", width: 13 },
  { path: oval(76, 50, 17), fill: "card", stroke: "accent", width: 11 },
];
const SCANNED: Art = [{ path: "M12 12h76v76H12z", fill: "scanned" }];

export function drawRays(stage: Stage, { jump }: Scene): void {
  if (!jump) return;
  const { scale } = stage.camera;
  const radius = Math.max(3, scale * 0.36);
  for (const hasFound of [false, true]) {
    for (const isSideways of [true, false]) {
      const path = new Path2D();
      for (const ray of jump.rays) {
        if (ray.hasFound !== hasFound || ray.isSideways !== isSideways) continue;
        const from = pixelOf(stage, ray.from);
        const to = pixelOf(stage, ray.to);
        const length = distance(from, to);
        // A ray that finds something ends on a ring, and any other on a bar against what stopped it.
        const end = between(from, to, 1 + (hasFound ? -radius : scale * 0.36) / length);
        const barEnd = (side: number): Point => ({
          x: end.x - ((to.y - from.y) * side) / length,
          y: end.y + ((to.x - from.x) * side) / length,
        });
        lineThrough([from, end], path);
        if (hasFound) addDisc(path, to, radius);
        else lineThrough([scale * 0.2, -scale * 0.2].map(barEnd), path);
      }
      const width = clamp(scale * 0.1, 1.5, 4) * (isSideways ? 0.5 : 1) * (hasFound ? 1 : 0.7);
      stroke(stage, path, hasFound ? "accent" : "muted", width, isSideways && !hasFound ? 0.55 : 1);
    }
  }
  const side = Math.max(5, scale * 0.7);
  for (const { cell, corner } of jump.forced) {
    const block = pixelOf(stage, corner);
    const across = Math.sign(pixelOf(stage, cell).x - block.x);
    const down = Math.sign(pixelOf(stage, cell).y - block.y);
    const x = block.x + (across * scale) / 2;
    const y = block.y + (down * scale) / 2;
    fill(stage, new Path2D(`M${x} ${y - down * side}V${y}h${-across * side}`), "corner");
  }
}

export const jumpLegend = ({ algorithm, step = 0, jump }: Scene): Legend => [
  algorithm?.jumps && step > 0 && { swatch: SCANNED, text: "scanned" },
  jump?.rays.some(({ hasFound }) => hasFound) && { swatch: RAY, text: "ray" },
];
