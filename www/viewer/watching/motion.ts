// The steps of the last moment, so that the board can show them happening. At rest there are none.
import { computed, signal, untracked } from "@preact/signals";
import { PUSHED } from "../../algorithms/pseudocode.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import type { Change } from "../../puzzles/view.ts";
import { eachFrame } from "../base/host.ts";
import type { MazeFloor } from "../maze/floor.ts";
import type { Board } from "./board.ts";
import type { Playback } from "./playback.ts";
import type { Searches } from "./searches.ts";

const SECONDS = 0.28;

/** More steps in a frame, or fewer pixels a cell, and no eye could follow one state. */
const MOST_STEPS = 24;
const LEAST_SCALE = 9;

type Parts = MazeFloor & { searches: Searches; playback: Playback; board: Board };

/** Back along one trail to the nearest cell that it shares with the other, and on along that. */
function wayBetween(from: number[], to: number[]): number[] {
  let way: number[] = [];
  for (const [place, cell] of from.entries()) {
    const shared = to.lastIndexOf(cell);
    const isShorter = way.length === 0 || from.length - place + to.length - shared <= way.length;
    if (shared >= 0 && isShorter) way = [...from.slice(place + 1).reverse(), ...to.slice(shared)];
  }
  return way;
}

function changeOf(
  search: WatchedSearch,
  from: number,
  to: number,
  isFollowed: boolean,
): Omit<Change, "part"> {
  const steps: Change["steps"] = [];
  for (let step = from + 1; isFollowed && step <= search.clampStep(to); step++) {
    const { taken, attempts = [] } = search.report(step) ?? {};
    const joined = attempts.filter(({ outcome }) => PUSHED.includes(outcome)).map(({ cells }) => cells);
    if (taken) steps.push({ taken: taken.cells, joined });
  }
  const [before, after] = [from, to].map((step) => search.leader(step)?.cells);
  if (!before || !after || after.length === 1 || before.join() === after.join()) return { steps };
  const trails = [search.trail(before, from), search.trail(after, to)].map((trail) => [...(trail ?? [])]);
  const ways = after.map((_, walker) => {
    const [old, fresh] = trails.map((trail) => trail.filter((_, at) => at % after.length === walker));
    return wayBetween(old, fresh).filter((cell, at, way) => cell !== way[at - 1]);
  });
  return { steps, ways };
}

export class Motion {
  /** `age` runs from 0 to 1. */
  private readonly recent = signal<{ age: number; sides: Omit<Change, "part">[] }[]>([]);

  constructor(parts: Parts) {
    const { life, host, searches, playback, board } = parts;
    let seen = { watched: searches.watched.peek(), step: playback.step.peek() };
    life.follow(() => {
      const before = seen;
      seen = { watched: searches.watched.value, step: playback.step.value };
      const { watched, step } = seen;
      const count = step - before.step;
      untracked(() => {
        const isOnward = watched === before.watched && (playback.isPlaying.value ? count > 0 : count === 1);
        if (!isOnward || host.prefersReducedMotion() || board.camera().scale < LEAST_SCALE) {
          if (this.recent.value.length > 0) this.recent.value = [];
          return;
        }
        const sides = watched.map((search) => changeOf(search, before.step, step, count <= MOST_STEPS));
        this.recent.value = [...this.recent.value, { age: 0, sides }];
      });
    });
    const isMoving = computed(() => this.recent.value.length > 0);
    life.follow(() => (isMoving.value ? eachFrame(host, (seconds) => this.age(seconds)) : undefined));
  }

  changes(side: number): Change[] {
    return this.recent.value.map(({ age, sides }) => ({ ...sides[side], part: age * (2 - age) }));
  }

  private age(seconds: number): void {
    const aged = this.recent.value.map((each) => ({ ...each, age: each.age + seconds / SECONDS }));
    this.recent.value = aged.filter(({ age }) => age < 1);
  }
}
