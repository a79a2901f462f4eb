// The list of puzzles, in the order in which the page offers them.
import type { Kind } from "../engine/types.ts";
import { binaryLand } from "./binary-land/index.ts";
import { terrain } from "./terrain/index.ts";
import type { PuzzleView } from "./view.ts";
import { wallMaze } from "./wall-maze/index.ts";

export const PUZZLES: Record<Kind, PuzzleView> = {
  "binary-land": binaryLand,
  "wall-maze": wallMaze,
  terrain,
};
