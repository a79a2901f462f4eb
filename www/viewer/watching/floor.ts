// Each part can be given only those that are built before it.
import type { MazeFloor } from "../maze/floor.ts";
import { Board } from "./board.ts";
import { Choices } from "./choices.ts";
import { Inspection } from "./inspection.ts";
import { Layout } from "./layout.ts";
import { Looking } from "./looking.ts";
import { Motion } from "./motion.ts";
import { Narration } from "./narration.ts";
import { Playback } from "./playback.ts";
import { Results } from "./results.ts";
import { Scenes } from "./scenes.ts";
import { Searches } from "./searches.ts";
import { Traces } from "./traces.ts";

export function buildWatching(maze: MazeFloor) {
  const choices = new Choices(maze);
  const layout = new Layout({ ...maze, choices });
  const chosen = { ...maze, choices, layout };
  const solved = { ...chosen, traces: new Traces(chosen), results: new Results(chosen) };
  const searches = new Searches(solved);
  const playback = new Playback({ ...solved, searches });
  const shown = { ...solved, searches, playback, board: new Board(solved) };
  const inspection = new Inspection(shown);
  const looking = new Looking({ ...shown, inspection });
  const scenes = new Scenes({ ...shown, inspection, looking, motion: new Motion(shown) });
  return { ...shown, inspection, looking, scenes, narration: new Narration(shown) };
}

export type WatchingFloor = ReturnType<typeof buildWatching>;
