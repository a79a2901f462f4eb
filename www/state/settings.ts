// What the user has chosen to look at, and with what.
import { computed, signal } from "@preact/signals";
import type { Algorithm, Kind, Penguin, Spot } from "../engine/types.ts";
import { kind } from "./workspace.ts";

export type Mode = "watch" | "compare" | "play";
export type Panel =
  "text" | "cases" | "frontier" | "code" | "inspect" | "matrix" | "table" | "check" | "design";
export type Tool =
  "Wall" | "Erase" | "Web" | "Heart" | "Gurin" | "Malon" | "Block" | "Start" | "Goal" | "Add goal" | "Look";

/** What the second side of a comparison runs: an algorithm, or the same one with the other penguin. */
export type Rival = Algorithm | "other-pick";

export const ALGORITHMS: Record<Kind, Algorithm[]> = {
  "binary-land": ["bfs", "dfs", "dijkstra", "astar", "greedy"],
  "wall-maze": ["bfs", "dfs", "dijkstra", "astar", "greedy", "bidirectional"],
};

export const USUAL: Record<Kind, Algorithm> = { "binary-land": "dijkstra", "wall-maze": "bfs" };

const algorithms = signal(USUAL);
const rivals = signal<Record<Kind, Rival>>({ "binary-land": "astar", "wall-maze": "astar" });
export const algorithm = computed(() => algorithms.value[kind.value]);
export const rival = computed(() => rivals.value[kind.value]);

export function chooseAlgorithm(next: Algorithm): void {
  algorithms.value = { ...algorithms.value, [kind.value]: next };
}

export function chooseRival(next: Rival): void {
  rivals.value = { ...rivals.value, [kind.value]: next };
}

/** Null follows the better pick. */
export const chosenPick = signal<Penguin | null>(null);
export const mode = signal<Mode>("watch");
export const panel = signal<Panel>("text");
export const tool = signal<Tool>("Wall");
export const showsNumbers = signal(false);
export const isPresenting = signal(false);

/** The cell under the pointer or the keyboard's cursor. */
export const pointedCell = signal<number | null>(null);
/** The state under the pointer in a list or the matrix. */
export const pointedSpot = signal<Spot | null>(null);
export const inspectedCell = signal<number | null>(null);
export const inspectedSpot = signal<Spot | null>(null);

/** A compact player in another site's page. It never touches storage. */
export const isEmbedded: boolean = new URLSearchParams(location.search).has("embed");

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
export const prefersStillness = (): boolean => stillness.matches;
