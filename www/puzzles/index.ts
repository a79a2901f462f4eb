import { computed } from "@preact/signals";
import type { Kind } from "../engine/types.ts";
import { kind } from "../state/workspace.ts";
import { binaryLand } from "./binary-land/index.ts";
import type { PuzzleView } from "./view.ts";
import { wallMaze } from "./wall-maze/index.ts";

export const VIEWS: Record<Kind, PuzzleView> = { "binary-land": binaryLand, "wall-maze": wallMaze };

export const view = computed(() => VIEWS[kind.value]);
