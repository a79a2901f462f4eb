import type { Puzzle } from "../../npm/bindings.ts";

export type {
  Attempt,
  Edit,
  Extent,
  Inspection,
  Penguin,
  Puzzle,
  Recipe,
  Report,
  Solution,
  StepReport,
  Viewport,
  Walk,
  Warning,
  Wrong,
} from "../../npm/bindings.ts";
export type { Algorithm, BinaryLand, Cell, WallMaze } from "../../npm/types.ts";

export type Kind = Puzzle["kind"];

/** A state as cells, each its index in reading order: Gurin's and Malon's, or the marker's twice. */
export type Spot = [number, number];
