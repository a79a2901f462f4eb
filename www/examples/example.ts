// A built-in maze, and what is said of it.
import type { Algorithm, Options, Recipe } from "../engine/types.ts";

export interface Example {
  id: string;
  title: string;
  teaches: string;
  source: string | Recipe;
  /** The case to show first. */
  index?: number;
  /** One to watch, or two to compare. */
  algorithms?: Algorithm[];
  /** Where both sides have one algorithm, of the first. */
  options?: Options;
  /** The step at which a lesson pauses, and what to see there. */
  keyStep?: { step: number; point: string };
}

export const drawn = (...lines: string[]): string => lines.join("\n");
