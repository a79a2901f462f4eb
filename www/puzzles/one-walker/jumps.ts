// One step of jump point search: the rays that it scanned, where they stopped, and the corners that stopped them.
import { type Point, pixelOf } from "../../canvas/camera.ts";
import { type Art, oval, type Stage } from "../../canvas/shapes.ts";
import type { LegendItem, Scene } from "../view.ts";

const RAY: Art = [
  { path: "M8 50h66", stroke: "accent", width: 13 },
  { path: oval(76, 50, 17), fill: "card", stroke: "accent", width: 11 },
];
const SCANNED: Art = [{ path: "M12 12h76v76H12z", fill: "scanned" }];

export function drawRays({ pen, camera, theme }: Stage, { puzzle, jump }: Scene): void {
  if (!jump) return;
  const { scale } = camera;
  const pixel = (cell: number): Point => pixelOf(camera, puzzle, cell);
  const width = Math.max(1.5, Math.min(4, scale * 0.1));
  const radius = Math.max(3, scale * 0.36);
  pen.save();
  pen.lineCap = "round";
  for (const hasFound of [false, true]) {
    for (const isSideways of [true, false]) {
      const ends = new Path2D();
      pen.beginPath();
      for (const ray of jump.rays) {
        if (ray.hasFound !== hasFound || ray.isSideways !== isSideways) continue;
        const from = pixel(ray.from);
        const to = pixel(ray.to);
        const length = Math.hypot(to.x - from.x, to.y - from.y);
        const across = (to.x - from.x) / length;
        const down = (to.y - from.y) / length;
        // A ray that finds something ends on a ring, and any other on a bar against what stopped it.
        const beyond = hasFound ? -radius : scale * 0.36;
        const end = { x: to.x + across * beyond, y: to.y + down * beyond };
        pen.moveTo(from.x, from.y);
        pen.lineTo(end.x, end.y);
        if (hasFound) {
          ends.moveTo(to.x + radius, to.y);
          ends.arc(to.x, to.y, radius, 0, 2 * Math.PI);
        } else {
          ends.moveTo(end.x - down * scale * 0.2, end.y + across * scale * 0.2);
          ends.lineTo(end.x + down * scale * 0.2, end.y - across * scale * 0.2);
        }
      }
      pen.strokeStyle = hasFound ? theme.accent : theme.muted;
      pen.lineWidth = width * (isSideways ? 0.5 : 1) * (hasFound ? 1 : 0.7);
      pen.globalAlpha = isSideways && !hasFound ? 0.55 : 1;
      pen.stroke();
      pen.stroke(ends);
    }
  }
  pen.fillStyle = theme.corner;
  pen.globalAlpha = 1;
  const side = Math.max(5, scale * 0.7);
  for (const { cell, corner } of jump.forced) {
    const block = pixel(corner);
    const across = Math.sign(pixel(cell).x - block.x);
    const down = Math.sign(pixel(cell).y - block.y);
    const tip = { x: block.x + (across * scale) / 2, y: block.y + (down * scale) / 2 };
    pen.beginPath();
    pen.moveTo(tip.x, tip.y);
    pen.lineTo(tip.x - across * side, tip.y);
    pen.lineTo(tip.x, tip.y - down * side);
    pen.fill();
  }
  pen.restore();
}

export function jumpLegend({ algorithm, step = 0, jump }: Scene): LegendItem[] {
  const items = [
    algorithm?.jumps && step > 0 && { swatch: SCANNED, text: "scanned" },
    jump?.rays.some(({ hasFound }) => hasFound) && { swatch: RAY, text: "ray" },
  ];
  return items.filter((item) => !!item);
}
