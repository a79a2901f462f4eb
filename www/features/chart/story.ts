// What the search chart singles out at this moment: one state with its route, and the state that is next.
import type { AlgorithmView } from "../../algorithms/view.ts";
import type { Inspection, StateCells } from "../../engine/types.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import type { Viewer } from "../../viewer/viewer.ts";

/** A longer route is drawn through this many of its states. */
const MOST_CORNERS = 160;

export interface Story {
  search: WatchedSearch;
  algorithm: AlgorithmView;
  step: number;
  isOver: boolean;
  /** The state that the board shows, and why it does. */
  shown?: { state: StateCells; role: "taken" | "leader" | "chosen" | "route" };
  /** Not in Predict, where the next state and the line through it are the question. */
  tellsNext: boolean;
  marksNext: boolean;
}

export function storyOf({ choices, playback, scenes }: Viewer, side: number): Story | undefined {
  const { search, algorithm, step = 0, state, isChosen, blame, ...scene } = scenes.of(side);
  const route = blame ? undefined : scene.route;
  if (!search?.extent || !algorithm) return undefined;
  const { steps, isDone } = search.progress.value;
  const isOver = isDone && step === steps;
  const tellsNext = !isOver && choices.activity.value !== "predict";
  const story = {
    search,
    algorithm,
    step,
    isOver,
    tellsNext,
    marksNext: tellsNext && !isChosen && !playback.isPlaying.value,
  };
  if (state && (isChosen || !route)) {
    const isReached = typeof search.inspect(state, step)?.cost === "number";
    return isReached ? { ...story, shown: { state, role: isChosen ? "chosen" : "taken" } } : story;
  }
  if (route) {
    const { cells, keys } = route.walk;
    const walkers = cells.length / (keys.length + 1);
    const walked = Math.min(Math.round(route.at ?? Infinity), keys.length);
    const here = [...cells.subarray(walked * walkers, (walked + 1) * walkers)];
    return { ...story, shown: { state: here, role: "route" } };
  }
  const leader = playback.isTooFastToFollow.value && !isOver ? search.leader(step) : undefined;
  return leader ? { ...story, shown: { state: leader.cells, role: "leader" } } : story;
}

/** The states along the route on show, from its beginning. */
export function cornersOf({ search, step, shown }: Story): Inspection[] {
  const cells = shown && (shown.role === "route" ? search.route?.cells : search.trail(shown.state, step));
  if (!shown || !cells) return [];
  const walkers = shown.state.length;
  const moves = cells.length / walkers - 1;
  const stride = 2 ** Math.ceil(Math.log2(Math.max(1, moves / MOST_CORNERS)));
  return Array.from({ length: Math.ceil(moves / stride) + 1 }, (_, corner) => {
    const at = Math.min(corner * stride, moves) * walkers;
    return search.inspect([...cells.subarray(at, at + walkers)], step) ?? [];
  })
    .flat()
    .filter(({ cost }) => cost !== null);
}

/** The state that the following step takes, as it stands now. */
export function nextOf({ search, step, tellsNext }: Story): Inspection | undefined {
  return tellsNext ? search.next(step) : undefined;
}
