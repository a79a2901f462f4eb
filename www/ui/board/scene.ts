// What the board shows now, and painting it.
import { computed, signal } from "@preact/signals";
import { type Camera, cameraFor, type Focus, type Point } from "../../canvas/camera.ts";
import { drawAxes } from "../../canvas/shapes.ts";
import type { Pen } from "../../canvas/surface.ts";
import { theme } from "../../canvas/theme.ts";
import { walk } from "../../engine/core.ts";
import type { Lane } from "../../engine/lane.ts";
import type { Walk } from "../../engine/types.ts";
import { VIEWS } from "../../puzzles/index.ts";
import type { Scene } from "../../puzzles/view.ts";
import { failure } from "../../state/checking.ts";
import { whatIf } from "../../state/designing.ts";
import { isLost, isRevealed, played, walked } from "../../state/game.ts";
import { isRushing, move, step } from "../../state/playback.ts";
import { best, bestFor, lanes, pick } from "../../state/searches.ts";
import {
  inspectedCell,
  inspectedSpot,
  isPresenting,
  mode,
  panel,
  pointedCell,
  pointedSpot,
  showsNumbers,
  tool,
} from "../../state/settings.ts";
import { isChanging, puzzle } from "../../state/workspace.ts";

/** Null fits the whole maze. Both sides of a comparison share it. */
export const focus = signal<Focus | null>(null);

/** Where the pointer or the keyboard's cursor is, in cells. */
export const pointer = signal<Point | null>(null);

const axisSize = computed(() => (isPresenting.value ? 17 : 11));

export function cameraOn(width: number, height: number): Camera {
  const size = axisSize.value;
  const left = Math.round(size * (0.9 + 0.62 * String(puzzle.value.rows).length)) + 4;
  return cameraFor(
    puzzle.value,
    { left, top: size * 2 + 2, right: width - 10, bottom: height - 6 },
    focus.value,
  );
}

const studentsRoute = computed<Scene["beside"]>(() => {
  const answer = failure.value?.answer;
  if (typeof answer !== "string" || answer === "-1" || puzzle.value.kind !== "wall-maze") return undefined;
  const tried = walk(puzzle.value, "gurin", answer);
  return { walk: tried, isWrong: true, failsWith: answer[tried.keys.length] };
});

const bestWalk = computed<Walk | undefined>(() => {
  const keys = bestFor(pick.value)?.moves;
  return keys ? walk(puzzle.value, pick.value, keys) : undefined;
});

function gameScene(): Scene {
  const shown = isRevealed.value || played.value.isWon || isLost.value ? bestWalk.value : undefined;
  return {
    puzzle: puzzle.value,
    route: { walk: played.value, at: walked.value, pick: pick.value },
    beside: shown && { walk: shown, isWrong: false },
  };
}

function searchScene(lane: Lane): Scene {
  const at = lane.held(step.value);
  const isOver = lane.extent.value.isDone && at === lane.extent.value.steps;
  const found = isOver ? lane.route : undefined;
  const chosen = pointedSpot.value ?? (panel.value === "inspect" ? inspectedSpot.value : null);
  const wouldStrobe =
    isRushing.value &&
    (lane.puzzle.kind === "binary-land" || !lane.extent.value.isDone || lane.extent.value.steps > 5000);
  const isPointing = !isChanging.value && pointer.value !== null;
  return {
    puzzle: lane.puzzle,
    lane,
    step: at,
    spot: chosen ?? (isOver || wouldStrobe || isChanging.value ? undefined : lane.report(at)?.taken?.spot),
    route: found && { walk: found, at: move.value ?? undefined, pick: lane.pick },
    beside: studentsRoute.value,
    pointedCell:
      isChanging.value || pointedSpot.value
        ? undefined
        : (pointedCell.value ?? (panel.value === "inspect" ? inspectedCell.value : null) ?? undefined),
    preview:
      isPointing && tool.value !== "Look" ? { tool: tool.value, point: pointer.value as Point } : undefined,
    whatIf: whatIf.value && best.value ? { ...whatIf.value, best: best.value.cost } : undefined,
    showsNumbers: showsNumbers.value,
  };
}

export function paintScene(pen: Pen, camera: Camera, scene: Scene): void {
  VIEWS[scene.puzzle.kind].draw({ pen, camera, theme: theme.value, grid: scene.puzzle }, scene);
}

export function paintBoard(pen: Pen, width: number, height: number, side: number): void {
  const lane = lanes.value[side];
  const camera = cameraOn(width, height);
  pen.fillStyle = theme.value.card;
  pen.fillRect(0, 0, width, height);
  drawAxes({ pen, camera, theme: theme.value, grid: puzzle.value }, axisSize.value);
  const { left, top, right, bottom } = camera.area;
  // The border's wall lies half outside the maze.
  pen.beginPath();
  pen.rect(left - 4, top - 4, right - left + 8, bottom - top + 8);
  if (camera.focus.zoom > 1) pen.clip();
  if (mode.value === "play") paintScene(pen, camera, gameScene());
  else if (lane) paintScene(pen, camera, searchScene(lane));
}
