// A backup of My mazes: one JSON file, in which each case is its own text.
import * as v from "valibot";
import { type StoredTerms, WHOLE, WORK } from "../maze/assignment.ts";
import type { MazeFile, Trace } from "../maze/maze-file.ts";

const VERSION = 1;
const OPENING = '{"mazescope":"backup"';

const TEXTS_BY_CASE = v.record(v.string(), v.object({ text: v.string() }));

const MAZE = v.pipe(
  v.object({
    name: v.string(),
    /** In milliseconds since 1970. */
    changedAt: WHOLE,
    index: WHOLE,
    texts: TEXTS_BY_CASE,
    cases: v.array(v.string()),
    homework: v.nullish(v.object({ note: v.nullish(v.string()) })),
    terms: v.optional(v.object({ title: v.string(), note: v.string(), first: WHOLE, steps: WHOLE })),
    work: v.optional(WORK),
    traces: v.nullish(TEXTS_BY_CASE),
  }),
  v.check(({ index, cases }) => index in cases),
);

const BACKUP = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ mazescope: v.literal("backup"), version: v.number(), mazes: v.optional(v.unknown()) }),
);

export type BackedUpMaze = Pick<MazeFile, "name" | "index" | "texts" | "work"> &
  StoredTerms & {
    changedAt: number;
    cases: string[];
    /** `madeFor` is the text of a case that has been edited since. */
    traces?: Record<number, Omit<Trace, "madeFor"> & { madeFor?: string }>;
  };

/** Also where an editor has indented it. */
export async function isBackup(file: Blob): Promise<boolean> {
  return (await file.slice(0, 100).text()).replace(/\s/g, "").startsWith(OPENING);
}

export function packBackup(mazes: BackedUpMaze[]): Blob {
  const lines = mazes.map((maze, place) => `${place > 0 ? "," : ""}\n${JSON.stringify(maze)}`);
  const parts = [`${OPENING},"version":${VERSION},"mazes":[`, ...lines, "\n]}\n"];
  return new Blob(parts, { type: "application/json" });
}

const isSound = (maze: unknown): maze is BackedUpMaze => v.is(MAZE, maze);

/** One damaged maze does not spoil the others. It is given by its name, or else by its number. */
export function unpackBackup(text: string): { mazes: BackedUpMaze[]; damaged: string[] } {
  const refusal = "This is no backup of My mazes, or it is damaged. Nothing was changed.";
  const backup = v.safeParse(BACKUP, text);
  if (!backup.success) throw new Error(refusal, { cause: backup.issues });
  const { version, mazes } = backup.output;
  if (version > VERSION)
    throw new Error("This backup was made by a newer version of mazescope. Open it there.");
  if (version !== VERSION || !Array.isArray(mazes)) throw new Error(refusal);
  const names = mazes.map((maze, place) =>
    typeof maze?.name === "string" ? maze.name : `maze ${place + 1}`,
  );
  return { mazes: mazes.filter(isSound), damaged: names.filter((_, place) => !isSound(mazes[place])) };
}
