// Paints one side of the board: the numbers along its edges, and its scene.
import { drawAxes, type Stage } from "../canvas/shapes.ts";
import type { Pen } from "../canvas/surface.ts";
import { drawOverlays } from "../puzzles/overlays.ts";
import type { Viewer } from "../viewer/viewer.ts";

export function paintBoard(
  viewer: Viewer,
  pen: Pen,
  size: [number, number],
  side: number,
  isExport = false,
): Stage {
  const { board, scenes, host, puzzles } = viewer;
  const scene = isExport ? scenes.forExport(side) : scenes.of(side);
  const stage = { pen, camera: board.camera(size), theme: host.theme.value, grid: scene.puzzle };
  pen.fillStyle = stage.theme.get("card");
  pen.fillRect(0, 0, ...size);
  if (scenes.namesCells.value) drawAxes(stage, board.axisSize.value);
  const { left, top, right, bottom } = stage.camera.area;
  // The border's wall lies half outside the maze.
  pen.beginPath();
  pen.rect(left - 4, top - 4, right - left + 8, bottom - top + 8);
  if (stage.camera.focus.zoom > 1) pen.clip();
  puzzles[scene.puzzle.kind].draw(stage, scene);
  drawOverlays(stage, scene);
  return stage;
}
