import { groundAt, infoOf } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";

/** Each penguin's colour. */
export const COATS = ["first-walker", "second-walker"] as const;

export const nameOf = (penguin: number): string => infoOf({ kind: "binary-land" }).walkers[penguin].name;

export const isWeb = (land: Puzzle, cell: number): boolean => groundAt(land, cell) === "web";
