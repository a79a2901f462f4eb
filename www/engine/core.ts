// Quick questions to the core. Puzzles are plain data; this module owns the handles on them.
import { onTrap, type PuzzleHandle, wasm } from "./bindings.ts";
import type { AlgorithmInfo, Edit, Info, Kind, Puzzle, Searcher, Strategy, Walk } from "./types.ts";

export const {
  checkLength,
  decode,

  generate,
  isLog,
  isProgramOutput,
  maxFileBytes,
  tableHeader,
  write,
  writeCase,
} = wasm;

const KEPT_HANDLES = 3;

/** Least recently used first. Crossing over costs a copy, so the latest few stay. */
const handles = new Map<Puzzle, PuzzleHandle>();
onTrap(() => handles.clear());

function keep(puzzle: Puzzle, handle: PuzzleHandle): PuzzleHandle {
  handles.delete(puzzle);
  handles.set(puzzle, handle);
  for (const [oldest, unused] of handles) {
    if (handles.size <= KEPT_HANDLES) break;
    handles.delete(oldest);
    unused.free();
  }
  return handle;
}

/** Use it at once and never keep it. Throws where the puzzle is malformed. */
export function handleOf(puzzle: Puzzle): PuzzleHandle {
  return keep(puzzle, handles.get(puzzle) ?? new wasm.PuzzleHandle(puzzle));
}

export function freeHandles(): void {
  for (const handle of handles.values()) handle.free();
  handles.clear();
}

/** The same puzzle where the edit changes nothing. Throws where it would pass a limit. */
export function edited(puzzle: Puzzle, edit: Edit): Puzzle {
  const handle = handleOf(puzzle).edited(edit);
  if (!handle) return puzzle;
  const data = handle.data();
  keep(data, handle);
  return data;
}

let offers: { infos: Info[]; algorithms: AlgorithmInfo[] } | undefined;

function readOffers(): NonNullable<typeof offers> {
  const all = wasm.offers();
  return {
    infos: all.map(({ info, algorithms, ...rest }) => ({
      ...info,
      ...rest,
      algorithms: algorithms.map(({ name }) => name),
    })),
    algorithms: all.flatMap(({ algorithms }) => algorithms),
  };
}

/** What the core says of a puzzle: its walkers, moves, algorithms, styles and limits. */
export function infoOf({ kind, diagonals = false }: { kind: Kind; diagonals?: boolean }): Info {
  offers ??= readOffers();
  return offers.infos.find((info) => info.kind === kind && info.hasDiagonals === diagonals) as Info;
}

/** What the core says that an algorithm does and offers. Of a program's log it says nothing. */
export function algorithmInfo(searcher: Searcher): Partial<AlgorithmInfo> {
  offers ??= readOffers();
  return offers.algorithms.find(({ name }) => name === searcher) ?? {};
}

/** Whatever is missing from `request`, is malformed or does not apply gets its default. */
export const strategyFor = ({ kind, hasDiagonals }: Info, request: object): Strategy =>
  wasm.strategyFor(kind, request, hasDiagonals);

/** The number that stands for a ground in a puzzle's cells. */
export const groundCode = (puzzle: Puzzle, name: string): number | undefined =>
  infoOf(puzzle).grounds.find((ground) => ground.name === name)?.code;

export const groundAt = (puzzle: Puzzle, cell: number): string | undefined =>
  infoOf(puzzle).grounds.find(({ code }) => code === puzzle.cells[cell])?.name;

export const startsOf = (puzzle: Puzzle): number[] => [
  ...puzzle.pieces.subarray(0, infoOf(puzzle).walkers.length),
];
export const goalsOf = (puzzle: Puzzle): Uint32Array => puzzle.pieces.subarray(infoOf(puzzle).walkers.length);

/** The number of the first goal at or after `cell`. Goals are in reading order, and may be a million. */
function firstGoalFrom({ pieces }: Puzzle, walkers: number, cell: number): number {
  let low = walkers;
  let high = pieces.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (pieces[middle] < cell) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The numbers of the goals whose middles lie in a rectangle, given in cells. */
export function* goalsWithin(
  puzzle: Puzzle,
  left: number,
  top: number,
  right: number,
  bottom: number,
): Generator<number> {
  const { rows, columns, pieces } = puzzle;
  const walkers = infoOf(puzzle).walkers.length;
  const first = Math.max(0, Math.ceil(left - 0.5));
  const last = Math.min(columns - 1, right - 0.5);
  for (let row = Math.max(0, Math.ceil(top - 0.5)); row < rows && row + 0.5 <= bottom; row++) {
    let piece = firstGoalFrom(puzzle, walkers, row * columns + first);
    while (pieces[piece] <= row * columns + last) yield piece++;
  }
}

export const moveOf = (puzzle: Puzzle, key: string | undefined): Info["moves"][0] | undefined =>
  infoOf(puzzle).moves.find((move) => move.key === key);

export const parseText = (text: string): Puzzle[] =>
  wasm.readPuzzles(new TextEncoder().encode(text), {}).puzzles;
export const walk = (puzzle: Puzzle, pick: number, keys: string): Walk => handleOf(puzzle).walk(pick, keys);

/** Whether solving it fits inside a frame. */
export const isSmall = (puzzle: Puzzle): boolean => handleOf(puzzle).effort() === "instant";

export const isSamePuzzle = (first: Puzzle, second: Puzzle): boolean =>
  (["kind", "diagonals", "columns", "cells", "pieces"] as const).every(
    (part) => String(first[part]) === String(second[part]),
  );

export const cellCount = (cases: Puzzle[]): number => cases.reduce((sum, each) => sum + each.cells.length, 0);

/** A cell's row and column as users count them, from 1. */
export const placeOf = ({ columns }: Puzzle, cell: number): [row: number, column: number] => [
  Math.floor(cell / columns) + 1,
  (cell % columns) + 1,
];
