import type { Base } from "../base/floor.ts";
import { Editing } from "./editing.ts";
import { Workspace } from "./workspace.ts";

export function buildMaze(base: Base) {
  const workspace = new Workspace(base.puzzles);
  return { ...base, workspace, editing: new Editing({ ...base, workspace }) };
}

export type MazeFloor = ReturnType<typeof buildMaze>;
