// What each side of the board shows now.
import { computed, type ReadonlySignal } from "@preact/signals";
import { walk } from "../engine/core.ts";
import type { Walk } from "../engine/types.ts";
import type { WatchedSearch } from "../engine/watched-search.ts";
import { LOOK, type Scene } from "../puzzles/view.ts";
import type { Viewer } from "./viewer.ts";

/** In a longer search, the route to each state taken would strobe even with one walker. */
const MOST_FOLLOWED_STEPS = 5000;

export class Scenes {
  /** The route that the user's program printed, as far as the rules allow it. */
  readonly programsRoute: ReadonlySignal<Scene["beside"]> = computed(() => {
    const { checking, info, workspace } = this.viewer;
    const answer = checking.failure.value?.answer;
    if (typeof answer !== "string" || answer === "-1" || !info.value.answersWithRoute) return undefined;
    const tried = walk(workspace.puzzle.value, 0, answer);
    return { walk: tried, isWrong: true, failsWith: answer[tried.keys.length] };
  });

  private readonly bestWalk: ReadonlySignal<Walk | undefined> = computed(() => {
    const { searches, workspace } = this.viewer;
    const keys = searches.bestFor(searches.pick.value)?.moves;
    return keys ? walk(workspace.puzzle.value, searches.pick.value, keys) : undefined;
  });

  constructor(private readonly viewer: Viewer) {}

  of(side: number): Scene {
    const { choices, searches, workspace } = this.viewer;
    if (choices.mode.value === "play") return this.ofGame();
    const search = searches.watched.value[side];
    return search && !search.failure.value ? this.ofSearch(search) : { puzzle: workspace.puzzle.value };
  }

  private ofGame(): Scene {
    const { game, searches, workspace } = this.viewer;
    const shown = game.showsBest.value ? this.bestWalk.value : undefined;
    return {
      puzzle: workspace.puzzle.value,
      route: { walk: game.played.value, at: game.walked.value, pick: searches.pick.value },
      beside: shown && { walk: shown, isWrong: false },
    };
  }

  private ofSearch(search: WatchedSearch): Scene {
    const { playback, board, layout, designing, searches, workspace, info } = this.viewer;
    const { steps, isDone } = search.progress.value;
    const step = search.held(playback.step.value);
    const isChanging = workspace.isChanging.value;
    const isOver = isDone && step === steps;
    const isInspecting = layout.panel.value === "inspect";
    const found = isOver ? search.route : undefined;
    const chosen = board.pointedState.value ?? (isInspecting ? board.inspectedState.value : null);
    const wouldStrobe =
      playback.isRushing.value && (info.value.walkers.length > 1 || !isDone || steps > MOST_FOLLOWED_STEPS);
    const [tool, point] = [layout.tool.value, board.pointer.value];
    const [whatIf, best] = [designing.whatIf.value, searches.best.value];
    return {
      puzzle: search.puzzle,
      search,
      step,
      state: chosen ?? (isOver || wouldStrobe || isChanging ? undefined : search.report(step)?.taken?.cells),
      route: found && { walk: found, at: playback.move.value ?? undefined, pick: search.pick },
      beside: this.programsRoute.value,
      pointedCell:
        isChanging || board.pointedState.value
          ? undefined
          : (board.pointedCell.value ?? (isInspecting ? board.inspectedCell.value : null) ?? undefined),
      preview: point && !isChanging && tool !== LOOK ? { tool, point } : undefined,
      whatIf: whatIf && best ? { parts: whatIf, best: best.cost } : undefined,
      showsNumbers: layout.showsNumbers.value,
    };
  }
}
