// One object for a whole viewer: signals to read, and commands to call. It touches no DOM.
// The parts are built floor by floor, and each can be given only those that are built before it.
import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Kind } from "../engine/types.ts";
import type { WorkerPool } from "../engine/worker-pool.ts";
import { Estimates } from "../features/estimates/model.ts";
import { Game } from "../features/game/model.ts";
import { Homework } from "../features/homework/model.ts";
import { Lessons } from "../features/lessons/model.ts";
import { Checking } from "../features/my-program/checking.ts";
import { Diagnosing } from "../features/my-program/diagnosing.ts";
import { Predicting } from "../features/predict/model.ts";
import { Designing } from "../features/what-if/model.ts";
import type { PuzzleView } from "../puzzles/view.ts";
import type { Host } from "../viewer/base/host.ts";
import { Lifetime } from "../viewer/base/lifetime.ts";
import { Messages } from "../viewer/base/messages.ts";
import { Tasks } from "../viewer/base/tasks.ts";
import { Editing } from "../viewer/maze/editing.ts";
import { Workspace } from "../viewer/maze/workspace.ts";
import { Legends } from "../viewer/sharing/legends.ts";
import { Links } from "../viewer/sharing/links.ts";
import { Mending } from "../viewer/sharing/mending.ts";
import { keepWayBack } from "../viewer/sharing/navigation.ts";
import { Opening } from "../viewer/sharing/opening.ts";
import { Autosave } from "../viewer/storage/autosave.ts";
import { Backups } from "../viewer/storage/backups.ts";
import { MyMazes } from "../viewer/storage/my-mazes.ts";
import { Secrecy } from "../viewer/watching/answer-lock.ts";
import { Board } from "../viewer/watching/board.ts";
import { Choices } from "../viewer/watching/choices.ts";
import { Inspection } from "../viewer/watching/inspection.ts";
import { Layout } from "../viewer/watching/layout.ts";
import { Narration } from "../viewer/watching/narration.ts";
import { Playback } from "../viewer/watching/playback.ts";
import { Results } from "../viewer/watching/results.ts";
import { Scenes } from "../viewer/watching/scenes.ts";
import { Searches } from "../viewer/watching/searches.ts";
import { Traces } from "../viewer/watching/traces.ts";
import { Cursor } from "./input/cursor.ts";
import { gesturesOn } from "./input/gestures.ts";
import { shortcutFor } from "./input/shortcuts.ts";

export interface Surroundings {
  workers: WorkerPool;
  /** In the order in which the page offers them. */
  puzzles: Record<Kind, PuzzleView>;
  host: Host;
}

async function build({ workers, puzzles, host }: Surroundings) {
  const kinds = Object.keys(puzzles) as Kind[];

  const messages = new Messages();
  const life = new Lifetime(messages);
  const tasks = new Tasks({ life, messages, workers });

  const workspace = new Workspace(puzzles);
  const editing = new Editing({ life, messages, workspace });

  const autosave = new Autosave({ life, host, kinds, messages, workspace });
  const unreadable = await autosave.start();
  const myMazes = new MyMazes({ host, messages, tasks, workspace, autosave });
  const backups = new Backups({ messages, tasks, myMazes });

  const choices = new Choices({ life, host, workspace });
  const layout = new Layout({ life, host, workspace, choices });
  const secrecy = new Secrecy({ life, host, workspace, autosave, choices });
  const traces = new Traces({ workers, workspace, choices, secrecy });
  const results = new Results({ workers, workspace, choices, secrecy });
  const searches = new Searches({
    life,
    host,
    workers,
    messages,
    workspace,
    choices,
    secrecy,
    traces,
    results,
  });
  const playback = new Playback({ life, host, workspace, choices, results, searches });
  const board = new Board({ life, workspace, layout });
  const inspection = new Inspection({ life, host, workspace, layout, searches, playback, board });
  const scenes = new Scenes({ host, workspace, choices, layout, searches, playback, board, inspection });
  const narration = new Narration({ life, messages, workspace, choices, results, searches, playback });

  const links = new Links({
    life,
    host,
    messages,
    tasks,
    workspace,
    autosave,
    choices,
    layout,
    traces,
    playback,
  });
  const legends = new Legends({ tasks, workspace, layout });
  const mending = new Mending({ host, messages, workspace, autosave, layout, legends });
  const opening = new Opening({
    life,
    messages,
    tasks,
    workspace,
    editing,
    backups,
    choices,
    layout,
    links,
    legends,
    mending,
  });

  // Each feature names what it takes of the floors below, and is given no other feature.
  const floors = {
    life,
    host,
    workers,
    messages,
    tasks,
    workspace,
    editing,
    autosave,
    myMazes,
    backups,
    choices,
    layout,
    secrecy,
    traces,
    results,
    searches,
    playback,
    board,
    inspection,
    scenes,
    narration,
    links,
    legends,
    mending,
    opening,
  };
  const lessons = new Lessons(floors);
  const homework = new Homework(floors);
  const predicting = new Predicting(floors);
  const estimates = new Estimates(floors);
  const game = new Game(floors);
  const designing = new Designing(floors);
  // Of a file that is dropped, a log's test is the stricter, so it comes first.
  const diagnosing = new Diagnosing(floors);
  const checking = new Checking(floors);

  const cursor = new Cursor(floors);
  const gestures = gesturesOn({ ...floors, game });
  life.onEnd(
    host.onKey((press) => {
      const action = shortcutFor({ ...floors, game, lessons }, press);
      action?.();
      return action !== undefined;
    }),
  );

  await Promise.all([links.openFirstAddress(), mending.loadDrafts()]);
  await keepWayBack(floors);
  if (unreadable && !messages.problem.value) messages.complain(unreadable);

  const features = { lessons, homework, predicting, estimates, game, designing, checking, diagnosing };
  const parts = { ...floors, ...features, cursor, gestures };
  return { parts, kinds, puzzles };
}

type Built = Awaited<ReturnType<typeof build>>;

/** A part as components see it: only its own commands can assign its signals. */
type Exposed<Part> = {
  readonly [Name in keyof Part]: Part[Name] extends Signal<infer Value>
    ? ReadonlySignal<Value> & Omit<Part[Name], keyof Signal>
    : Part[Name];
};

export type Viewer = { [Name in keyof Built["parts"]]: Exposed<Built["parts"][Name]> } & Omit<
  Built,
  "parts"
> &
  Pick<Workspace, "view" | "info">;

/** The core must be loaded. It opens on the address's link, or else on what was saved. */
export async function createViewer(surroundings: Surroundings): Promise<Viewer> {
  const { parts, ...rest } = await build(surroundings);
  return { ...parts, ...rest, view: parts.workspace.view, info: parts.workspace.info };
}
