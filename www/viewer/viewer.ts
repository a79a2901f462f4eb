// One object for a viewer: signals to read, and commands to call. It touches no DOM, and knows no feature.
import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Kind } from "../engine/types.ts";
import type { WorkerPool } from "../engine/worker-pool.ts";
import type { PuzzleView } from "../puzzles/view.ts";
import type { Host } from "./base/host.ts";
import { Lifetime } from "./base/lifetime.ts";
import { Messages } from "./base/messages.ts";
import { Tasks } from "./base/tasks.ts";
import { Editing } from "./maze/editing.ts";
import { Workspace } from "./maze/workspace.ts";
import { Legends } from "./sharing/legends.ts";
import { Links } from "./sharing/links.ts";
import { Mending } from "./sharing/mending.ts";
import { Opening } from "./sharing/opening.ts";
import { Autosave } from "./storage/autosave.ts";
import { Backups } from "./storage/backups.ts";
import { MyMazes } from "./storage/my-mazes.ts";
import { Board } from "./watching/board.ts";
import { Choices } from "./watching/choices.ts";
import { Inspection } from "./watching/inspection.ts";
import { Layout } from "./watching/layout.ts";
import { Looking } from "./watching/looking.ts";
import { Motion } from "./watching/motion.ts";
import { Narration } from "./watching/narration.ts";
import { Playback } from "./watching/playback.ts";
import { Results } from "./watching/results.ts";
import { Scenes } from "./watching/scenes.ts";
import { Searches } from "./watching/searches.ts";
import { Traces } from "./watching/traces.ts";

export interface Surroundings {
  workers: WorkerPool;
  /** In the order in which the page offers them. */
  puzzles: Record<Kind, PuzzleView>;
  host: Host;
}

/** Each part can be given only those that are built before it. `unreadable` is about a save that would not open. */
export async function buildFloors({ workers, puzzles, host }: Surroundings) {
  const kinds = Object.keys(puzzles) as Kind[];
  const messages = new Messages();
  const life = new Lifetime(messages);
  const base = { life, host, workers, messages, tasks: new Tasks({ life, messages, workers }) };

  const workspace = new Workspace(puzzles);
  const maze = { ...base, workspace, editing: new Editing({ ...base, workspace }) };

  const autosave = new Autosave({ ...maze, kinds });
  const unreadable = await autosave.start();
  const myMazes = new MyMazes({ ...maze, autosave });
  const storage = { ...maze, autosave, myMazes, backups: new Backups({ ...maze, myMazes }) };

  const choices = new Choices(storage);
  const layout = new Layout({ ...storage, choices });
  const chosen = { ...storage, choices, layout };
  const solved = { ...chosen, traces: new Traces(chosen), results: new Results(chosen) };
  const searches = new Searches(solved);
  const playback = new Playback({ ...solved, searches });
  const shown = { ...solved, searches, playback, board: new Board(solved) };
  const inspection = new Inspection(shown);
  const looking = new Looking({ ...shown, inspection });
  const scenes = new Scenes({ ...shown, inspection, looking, motion: new Motion(shown) });
  const watching = { ...shown, inspection, looking, scenes, narration: new Narration(shown) };

  const links = new Links(watching);
  const legends = new Legends(watching);
  const mending = new Mending({ ...watching, legends });
  const sharing = { ...watching, links, legends, mending };
  return { floors: { ...sharing, opening: new Opening(sharing) }, kinds, unreadable };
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

export type Viewer = Exposed<Floors> &
  Pick<Workspace, "view" | "info"> &
  Pick<Surroundings, "puzzles"> & { kinds: Kind[] };
