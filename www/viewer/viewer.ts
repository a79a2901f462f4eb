// One object for a viewer: signals to read, and commands to call. It touches no DOM, and knows no feature.
import type { ReadonlySignal, Signal } from "@preact/signals";
import { buildBase, type Surroundings } from "./base/floor.ts";
import { buildMaze } from "./maze/floor.ts";
import { Legends } from "./sharing/legends.ts";
import { Links } from "./sharing/links.ts";
import { Mending } from "./sharing/mending.ts";
import { Opening } from "./sharing/opening.ts";
import { Autosave } from "./storage/autosave.ts";
import { Backups } from "./storage/backups.ts";
import { MyMazes } from "./storage/my-mazes.ts";
import { buildWatching } from "./watching/floor.ts";

/** `unreadable` is about a save that would not open. */
export async function buildFloors(surroundings: Surroundings) {
  const maze = buildMaze(buildBase(surroundings));
  const autosave = new Autosave(maze);
  const unreadable = await autosave.start();
  const myMazes = new MyMazes({ ...maze, autosave });
  const storage = { autosave, myMazes, backups: new Backups({ ...maze, myMazes }) };
  const watching = { ...buildWatching(maze), ...storage };
  const links = new Links(watching);
  const legends = new Legends(watching);
  const mending = new Mending({ ...watching, legends });
  const sharing = { ...watching, links, legends, mending };
  return { floors: { ...sharing, opening: new Opening(sharing) }, unreadable };
}

/** A feature picks the parts that it needs from these. */
export type Floors = Awaited<ReturnType<typeof buildFloors>>["floors"];

/** Parts as components see them: only a part's own commands can assign its signals. */
export type Exposed<Parts> = { [Name in keyof Parts]: ReadonlyPart<Parts[Name]> };

type ReadonlyPart<Part> = {
  readonly [Name in keyof Part]: Part[Name] extends Signal<infer Value>
    ? ReadonlySignal<Value> & Omit<Part[Name], keyof Signal>
    : Part[Name];
};

export type Viewer = Exposed<Floors> & Pick<Floors["workspace"], "view" | "info">;
