// A backup of My mazes: one JSON file, in which each case is its own text.
import type { MazeFile, Trace } from "../maze/maze-file.ts";

const VERSION = 1;
const OPENING = '{"mazescope":"backup"';

export interface BackedUpMaze {
  name: string;
  /** In milliseconds since 1970. */
  changedAt: number;
  index: number;
  texts: MazeFile["texts"];
  cases: string[];
  homework?: MazeFile["homework"];
  /** `madeFor` is the text of a case that has been edited since. */
  traces?: Record<number, Omit<Trace, "madeFor"> & { madeFor?: string }>;
}

/** Also where an editor has indented it. */
export async function isBackup(file: Blob): Promise<boolean> {
  return (await file.slice(0, 100).text()).replace(/\s/g, "").startsWith(OPENING);
}

export function packBackup(mazes: BackedUpMaze[]): Blob {
  const lines = mazes.map((maze, place) => `${place > 0 ? "," : ""}\n${JSON.stringify(maze)}`);
  return new Blob([`${OPENING},"version":${VERSION},"mazes":[`, ...lines, "\n]}\n"], {
    type: "application/json",
  });
}

function isSound(maze: Partial<BackedUpMaze> | null): maze is BackedUpMaze {
  const { name, changedAt, index, texts, cases, homework, traces } = maze ?? {};
  if (!Array.isArray(cases) || !texts) return false;
  const written = [...Object.values(texts), ...Object.values(traces ?? {})].map((each) => each?.text);
  const strings = [name, homework?.note ?? "", ...cases, ...written];
  return (
    strings.every((text) => typeof text === "string") &&
    [changedAt, index].every(Number.isSafeInteger) &&
    Number(index) in cases
  );
}

/** One damaged maze does not spoil the others. It is given by its name, or else by its number. */
export function unpackBackup(text: string): { mazes: BackedUpMaze[]; damaged: string[] } {
  const refusal = "This is no backup of My mazes, or it is damaged. Nothing was changed.";
  let backup: { mazescope?: unknown; version?: unknown; mazes?: (Partial<BackedUpMaze> | null)[] };
  try {
    backup = { ...JSON.parse(text) };
  } catch (cause) {
    throw new Error(refusal, { cause });
  }
  const { mazescope, version, mazes } = backup;
  if (Number(version) > VERSION)
    throw new Error("This backup was made by a newer version of mazescope. Open it there.");
  if (mazescope !== "backup" || version !== VERSION || !Array.isArray(mazes)) throw new Error(refusal);
  const names = mazes.map((maze, place) =>
    typeof maze?.name === "string" ? maze.name : `maze ${place + 1}`,
  );
  return { mazes: mazes.filter(isSound), damaged: names.filter((_, place) => !isSound(mazes[place])) };
}
