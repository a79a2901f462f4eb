// The Wall Maze's picture: the ground with its routes, then the pieces.
import { cellAt, type Point, pixelOf, toBoard } from "../../canvas/camera.ts";
import { badge, drawArt, type Line, outline, type Stage } from "../../canvas/shapes.ts";
import { goalsOf, goalsWithin, moveOf } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";
import { drawWhatIf, walkerAt } from "../overlays.ts";
import { ERASE, type Scene } from "../view.ts";
import { BLOCK, GOAL, MARKER, START } from "./art.ts";
import { drawGround, SHAPES_FROM, wallWidth } from "./ground.ts";
import { isLevel, middleOfSide, nearestSide, type Side } from "./sides.ts";

/** A maze may have goals everywhere, and each one drawn takes time. */
const MOST_GOALS_DRAWN = 400;

function pixelOfSide({ camera }: Stage, maze: Puzzle, side: Side): Point {
  const { x, y } = middleOfSide(maze, side);
  return { x: camera.x + x * camera.scale, y: camera.y + y * camera.scale };
}

function drawPreview(stage: Stage, maze: Puzzle, { tool, point }: NonNullable<Scene["preview"]>): void {
  const { pen, camera, theme } = stage;
  const cell = cellAt(maze, point);
  if (cell === null) return;
  const side = tool === "Wall" || tool === ERASE ? nearestSide(maze, point, tool === "Wall" ? 1 : 0.3) : null;
  if (side === null) {
    const art = { Block: BLOCK, Start: START, Goal: GOAL, "Add goal": GOAL }[tool];
    if (art)
      drawArt(stage, art, pixelOf(camera, maze, cell), camera.scale * (tool === "Block" ? 1.4 : 0.7), 0.4);
    outline(stage, cell, theme.accent);
    return;
  }
  const { x, y } = pixelOfSide(stage, maze, side);
  const [long, thick] = [Math.max(8, camera.scale), wallWidth(camera.scale) + 3];
  const [width, height] = isLevel(maze, side) ? [long, thick] : [thick, long];
  [pen.fillStyle, pen.globalAlpha] = [theme.accent, 0.7];
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, thick / 2);
  pen.fill();
  pen.globalAlpha = 1;
}

export function draw(stage: Stage, scene: Scene): void {
  const { camera, theme } = stage;
  const { puzzle: maze, search, step = 0, state, route, beside, whatIf } = scene;
  const pixel = (cell: number): Point => pixelOf(camera, maze, cell);
  const line = (cells: Uint32Array, rest: Partial<Line> = {}): Line => ({
    cells,
    stride: 1,
    actor: 0,
    moves: cells.length - 1,
    colour: theme.route,
    ...rest,
  });

  const lines: Line[] = [];
  let marker = state && pixel(state[0]);
  if (beside)
    lines.push(
      line(beside.walk.cells, {
        colour: beside.isWrong ? theme.bad : theme.good,
        shift: 0.18,
        isDashed: true,
      }),
    );
  const trail = state && search?.trail(state, step);
  if (trail) lines.push(line(trail));
  if (route && !state) {
    const at = Math.min(route.at ?? Infinity, route.walk.keys.length);
    marker = route.at === undefined ? undefined : walkerAt(stage, route.walk, 1, 0, at);
    lines.push(line(route.walk.cells, { moves: Math.floor(at), tip: marker }));
  }
  drawGround(stage, scene, lines);

  const size = Math.max(15, camera.scale * 0.72);
  const [start, goals] = [maze.pieces[0], goalsOf(maze)];
  const from = toBoard(camera, { x: camera.area.left - size, y: camera.area.top - size });
  const to = toBoard(camera, { x: camera.area.right + size, y: camera.area.bottom + size });
  let drawn = 0;
  for (const piece of goalsWithin(maze, from.x, from.y, to.x, to.y)) {
    if (drawn++ === MOST_GOALS_DRAWN) break;
    drawArt(stage, GOAL, pixel(maze.pieces[piece]), size * 1.08);
  }
  drawArt(stage, START, pixel(start), goals.includes(start) ? size * 0.7 : size);
  if (marker) drawArt(stage, MARKER, marker, size * 0.7);

  if (beside?.isWrong) {
    const end = pixel(beside.walk.cells[beside.walk.keys.length]);
    const into = moveOf(maze, beside.failsWith);
    const [x, y] = into
      ? [into.across * 0.5 + Math.abs(into.down) * 0.18, into.down * 0.5 + Math.abs(into.across) * 0.18]
      : [0.18, 0.18];
    badge(
      stage,
      "✕",
      { x: end.x + x * camera.scale, y: end.y + y * camera.scale },
      theme.bad,
      Math.max(10, Math.min(18, size * 0.3)),
    );
  }
  if (whatIf && camera.scale >= SHAPES_FROM) drawWhatIf(stage, whatIf);
  if (scene.pointedCell !== undefined && !scene.preview) outline(stage, scene.pointedCell, theme.ink, 2);
  if (scene.preview) drawPreview(stage, maze, scene.preview);
}
