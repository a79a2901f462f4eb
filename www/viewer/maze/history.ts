// One case's own undo history.
import { type History, type MazeFile, type Version, withEntry } from "./maze-file.ts";

const MOST_UNDOS = 500;

/** What a file's histories may take while it is off show, and in its save. */
const BYTES_OFF_SHOW = 5e6;
const BYTES_ON_SHOW = 100e6;

export const NO_HISTORY: History = { past: [], future: [] };

export const versionOf = ({ cases, texts, index, warnings }: MazeFile): Version => ({
  puzzle: cases[index],
  typed: texts[index],
  warnings,
});

export const isSameVersion = (first: Version, second: Version): boolean =>
  first.puzzle === second.puzzle && first.typed === second.typed;

export const restored = (file: MazeFile, { puzzle, typed, warnings }: Version): MazeFile => ({
  ...file,
  cases: puzzle === file.cases[file.index] ? file.cases : file.cases.with(file.index, puzzle),
  texts: withEntry(file.texts, file.index, typed),
  warnings,
});

/** Gives the way to keep the nearest versions of one list after another, until `bytes` are spent. */
function budget(bytes: number): (versions: Version[]) => Version[] {
  let left = bytes;
  return (versions) => {
    const tooFar = versions.findLastIndex(({ puzzle, typed }) => {
      left -= puzzle.cells.byteLength + puzzle.pieces.byteLength + (typed?.text.length ?? 0);
      return left < 0;
    });
    return versions.slice(tooFar + 1);
  };
}

export const historyAfter = ({ past }: History, before: Version): History => ({
  past: budget(BYTES_ON_SHOW)([...past, before].slice(-MOST_UNDOS)),
  future: [],
});

/** The case on show has the first claim to the room. */
export function trimmedHistories({ histories, index }: MazeFile): MazeFile["histories"] {
  const keep = budget(BYTES_OFF_SHOW);
  const all = Object.entries(histories).sort(([first]) => (Number(first) === index ? -1 : 0));
  return Object.fromEntries(
    all.map(([at, { past, future }]) => [at, { past: keep(past), future: keep(future) }]),
  );
}
