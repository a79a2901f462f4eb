// The lowest floor: what a viewer is given, and its messages and tasks.
import type { Kind } from "../../engine/types.ts";
import type { WorkerPool } from "../../engine/worker-pool.ts";
import type { PuzzleView } from "../../puzzles/view.ts";
import type { Host } from "./host.ts";
import { Lifetime } from "./lifetime.ts";
import { Messages } from "./messages.ts";
import { Tasks } from "./tasks.ts";

export interface Surroundings {
  workers: WorkerPool;
  /** In the order in which the page offers them. */
  puzzles: Record<Kind, PuzzleView>;
  host: Host;
}

export function buildBase(surroundings: Surroundings) {
  const kinds = Object.keys(surroundings.puzzles) as Kind[];
  const messages = new Messages();
  const life = new Lifetime(messages);
  return { ...surroundings, kinds, messages, life, tasks: new Tasks({ ...surroundings, life, messages }) };
}

export type Base = ReturnType<typeof buildBase>;
