import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { cameraFor } from "../canvas/camera.ts";
import type { Puzzle } from "../engine/types.ts";
import { useViewer } from "./context.ts";
import { useCanvas } from "./controls.tsx";

export function Thumbnail({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const { host, puzzles } = useViewer();
  const shown = useSignal(puzzle);
  shown.value = puzzle;
  const canvas = useCanvas((pen, width, height) => {
    const puzzle = shown.value;
    const theme = host.theme.value;
    // Drawn at twice the size, so that small cells get the close-up look.
    pen.scale(0.5, 0.5);
    pen.fillStyle = theme.get("card");
    pen.fillRect(0, 0, width * 2, height * 2);
    const camera = cameraFor(puzzle, { left: 8, top: 8, right: width * 2 - 8, bottom: height * 2 - 8 }, null);
    puzzles[puzzle.kind].draw({ pen, camera, theme, grid: puzzle }, { puzzle });
  });
  return <canvas class="thumbnail" ref={canvas} />;
}
