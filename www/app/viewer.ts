// A viewer with all its features, and the keys and gestures that drive them.
import { Estimates } from "../features/estimates/model.ts";
import { Game } from "../features/game/model.ts";
import { Homework } from "../features/homework/model.ts";
import { Lessons } from "../features/lessons/model.ts";
import { Checking } from "../features/my-program/checking.ts";
import { Diagnosing } from "../features/my-program/diagnosing.ts";
import { Predicting } from "../features/predict/model.ts";
import { WhatIf } from "../features/what-if/model.ts";
import type { Surroundings } from "../viewer/base/floor.ts";
import { followNavigation } from "../viewer/sharing/navigation.ts";
import { buildFloors, type Exposed, type Floors, type Viewer } from "../viewer/viewer.ts";
import { Cursor } from "./input/cursor.ts";
import { gesturesOn } from "./input/gestures.ts";
import { shortcutFor } from "./input/shortcuts.ts";

function buildFeatures(floors: Floors) {
  const features = {
    lessons: new Lessons(floors),
    homework: new Homework(floors),
    predicting: new Predicting(floors),
    estimates: new Estimates(floors),
    game: new Game(floors),
    whatIf: new WhatIf(floors),
    // Both look at a dropped file. The test for a log is the stricter, so it comes first.
    diagnosing: new Diagnosing(floors),
    checking: new Checking(floors),
  };
  const all = { ...floors, ...features };
  floors.life.onEnd(
    floors.host.onKey((press) => {
      const action = shortcutFor(all, press);
      action?.();
      return action !== undefined;
    }),
  );
  return { ...features, cursor: new Cursor(floors), gestures: gesturesOn(all) };
}

export type Features = ReturnType<typeof buildFeatures>;
export type AppViewer = Viewer & Exposed<Features>;

/** The core must be loaded. It opens on the address's link, or else on what was saved. */
export async function createViewer(surroundings: Surroundings): Promise<AppViewer> {
  const { floors, unreadable } = await buildFloors(surroundings);
  const { links, mending, messages, workspace } = floors;
  const features = buildFeatures(floors);
  await Promise.all([links.openFirstAddress(), mending.loadDrafts()]);
  await followNavigation(floors);
  if (unreadable && !messages.problem.value) messages.showError(unreadable);
  const { view, info } = workspace;
  return { ...floors, ...features, view, info };
}
