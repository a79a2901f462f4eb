// What each side of the board shows now.
import { computed, type ReadonlySignal } from "@preact/signals";
import { algorithmView } from "../../algorithms/index.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import { type LegendItem, LOOK, type Scene } from "../../puzzles/view.ts";
import { whatIfLegend } from "../../puzzles/what-if.ts";
import { Slot } from "../base/slot.ts";
import type { MazeFloor } from "../maze/floor.ts";
import type { Board } from "./board.ts";
import type { Choices } from "./choices.ts";
import type { Inspection } from "./inspection.ts";
import type { Layout } from "./layout.ts";
import type { Looking } from "./looking.ts";
import type { Motion } from "./motion.ts";
import type { Playback } from "./playback.ts";
import type { Searches } from "./searches.ts";

/** In a longer search, the route to each state taken would strobe even with one walker. */
const MOST_FOLLOWED_STEPS = 5000;

const MOST_IN_LEGEND = 4;

interface Parts extends MazeFloor {
  choices: Choices;
  layout: Layout;
  searches: Searches;
  playback: Playback;
  board: Board;
  inspection: Inspection;
  looking: Looking;
  motion: Motion;
}

export class Scenes {
  /** A picture that takes the search's place. */
  readonly replacement = new Slot<Scene>();
  /** Marks that lie over the search. */
  readonly additions = new Slot<(scene: Scene) => Partial<Scene> | undefined>();
  /** The board and its legend both ask, on every frame. */
  private readonly sides: ReadonlySignal<Scene>[] = [0, 1].map((side) => computed(() => this.compose(side)));

  /** Whether words near the board name cells, so that it needs the numbers along its edges. */
  readonly namesCells: ReadonlySignal<boolean> = computed(() => {
    const { playback, layout, choices } = this.parts;
    if (playback.isPlaying.value) return false;
    const activity = choices.activity.value;
    return (
      layout.panel.value !== "search" ||
      activity === "predict" ||
      (activity !== "play" && playback.step.value > 0)
    );
  });

  constructor(private readonly parts: Parts) {}

  of(side: number): Scene {
    return this.sides[side].value;
  }

  /** Without what follows the pointer, for a picture or a video. */
  forExport(side: number): Scene {
    return { ...this.of(side), preview: undefined, pointedCell: undefined };
  }

  /** What the marks on the board mean just now, on either side. */
  legend(): LegendItem[] {
    const { board, choices, workspace } = this.parts;
    const { scale } = board.camera();
    const [first, second = []] = (choices.activity.value === "compare" ? [0, 1] : [0])
      .map((side) => this.of(side))
      // A side that still searches goes first, since its words for a line hold for both.
      .sort((one, other) => Number(!!one.route) - Number(!!other.route))
      .map((scene) =>
        scene.whatIf ? whatIfLegend(scene.whatIf, scale) : workspace.view.value.legend(scene, scale),
      )
      .map((legend) => legend.filter((item) => !!item));
    const look = ({ swatch }: LegendItem): string => JSON.stringify(swatch);
    const isNew = (item: LegendItem): boolean =>
      first.every((named) => named.text !== item.text && look(named) !== look(item));
    return [...first, ...second.filter(isNew)].slice(0, MOST_IN_LEGEND);
  }

  private compose(side: number): Scene {
    const { searches, workspace } = this.parts;
    const puzzle = workspace.puzzle.value;
    const search = searches.watched.value[side];
    if (this.replacement.value) return this.replacement.value;
    return search?.puzzle === puzzle && !search.failure.value ? this.ofSearch(search, side) : { puzzle };
  }

  private ofSearch(search: WatchedSearch, side: number): Scene {
    const { playback, board, inspection, layout, workspace, looking, motion } = this.parts;
    const { steps, isDone, finish } = search.progress.value;
    const step = search.clampStep(playback.step.value);
    const isChanging = workspace.isChanging.value;
    const isOver = isDone && step === steps;
    const found = isOver ? search.route : undefined;
    const at = playback.move.value ?? undefined;
    const isExhausted = isOver && finish === "exhausted";
    const chosen = inspection.chosen.value;
    const tool = layout.tool.value;
    const point = board.pointer.value;
    const pin = looking.pinned.value;
    // A state that is chosen elsewhere shows among all the others.
    const pinned = pin && at === undefined && (!chosen || chosen[pin.walker] === pin.cell) ? pin : undefined;
    const showsStep = !chosen && !pinned && !isChanging && !isExhausted && at === undefined;
    const scene: Scene = {
      puzzle: search.puzzle,
      search,
      algorithm: algorithmView(workspace.view.value, search.strategy),
      step,
      isMoving: playback.isPlaying.value || isChanging || at !== undefined,
      ...(chosen && { state: chosen, isChosen: true }),
      ...(showsStep && this.ofStep(search, step, isOver)),
      route: found && { walk: found, at, pick: search.strategy.pick },
      pointedCell:
        isChanging || inspection.pointed.value
          ? undefined
          : (board.pointedCell.value ?? inspection.cell.value ?? undefined),
      pinned,
      changes: motion.changes(side),
      preview: point && !isChanging && tool !== LOOK ? { tool, point } : undefined,
    };
    return Object.assign(scene, ...this.additions.all.map((add) => add(scene)));
  }

  private ofStep(search: WatchedSearch, step: number, isOver: boolean): Partial<Scene> {
    const { playback, workspace, choices } = this.parts;
    const { steps, isDone } = search.progress.value;
    const isTooFastToFollow = playback.isTooFastToFollow.value && !isOver;
    if (isTooFastToFollow && workspace.info.value.walkers.length > 1)
      return { leader: search.leader(step)?.cells };
    // Only a search that goes deep first has a route that changes a little at a time.
    const { order } = algorithmView(workspace.view.value, search.strategy);
    const goesDeep = order === "stack" || order === "rounds";
    if (isTooFastToFollow && (!goesDeep || !isDone || steps > MOST_FOLLOWED_STEPS)) return {};
    const report = search.report(step);
    const state = report?.taken?.cells;
    if (playback.isPlaying.value || isOver) return { state, jump: report?.jump };
    return {
      state,
      jump: report?.jump,

      next: choices.activity.value === "predict" ? undefined : search.next(step)?.cells,
    };
  }
}
