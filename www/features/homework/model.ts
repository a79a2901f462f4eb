// Setting homework from the search on show, and leaving an assignment.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { ESTIMATES } from "../../algorithms/options.ts";
import { type Assignment, checkedTerms, type Terms } from "../../viewer/maze/assignment.ts";
import { freshId, titleOf } from "../../viewer/maze/maze-file.ts";
import type { Floors } from "../../viewer/viewer.ts";

export class Homework {
  /** By file and case: what was last typed into its form. */
  private readonly drafts = signal<Record<string, Partial<Terms>>>({});

  /** What the form stands for. It starts at the step on show, where the search is paused midway. */
  readonly proposal: ReadonlySignal<Assignment> = computed(() => {
    const { workspace, playback, searches } = this.parts;
    const puzzle = workspace.puzzle.value;
    const first = playback.isPlaying.value || playback.isPastSearch.value ? 0 : playback.step.value;
    const typed = { title: titleOf(workspace.file.value), ...this.drafts.value[workspace.showing.value] };
    return {
      puzzle,
      ...checkedTerms(puzzle, { ...typed, first, strategy: searches.watched.value[0]?.strategy }),
    };
  });

  /** Why the search on show cannot be set. */
  readonly obstacle: ReadonlySignal<string | undefined> = computed(() => {
    const { algorithm, estimate } = this.parts.searches.watched.value[0]?.strategy ?? {};
    if (algorithm === "log") return "A log has no rule to predict. Choose an algorithm.";
    if (!estimate || !this.parts.workspace.info.value.telling.includes(estimate)) return undefined;
    return `The heuristic “${ESTIMATES[estimate].name}” is made from the true costs, so it tells the answer. Choose another in Options.`;
  });

  constructor(private readonly parts: Pick<Floors, "workspace" | "choices" | "searches" | "playback">) {}

  /** The search comes to rest, so that the link, the worksheet and its key are all of one step. */
  begin(): void {
    const { choices, playback } = this.parts;
    if (choices.activity.value === "play") choices.leaveGameOrPredict();
    playback.seek(this.proposal.value.first);
  }

  draft(part: Partial<Terms>): void {
    const { value: showing } = this.parts.workspace.showing;
    this.drafts.value = { ...this.drafts.value, [showing]: { ...this.drafts.value[showing], ...part } };
  }

  /** Opens a copy of the maze in the ordinary page, and notes that for the hand-in. `moves` are those made in a challenge. */
  leave(moves: number): void {
    const { workspace, choices, playback } = this.parts;
    const { terms, work: _, ...file } = workspace.file.value;
    const { attempts, wins, left } = workspace.work.value;
    const step = playback.step.value;
    const here = terms?.strategy
      ? { attempt: attempts.length, step }
      : { attempt: wins.length + 1, step: moves };
    const pick = workspace.info.value.picks[choices.pick.value ?? -1];
    workspace.keepWork({ left: left ?? here });
    batch(() => {
      workspace.open({ ...file, id: freshId(), origin: "opened" });
      choices.apply({ ...terms?.strategy, pick });
    });
    playback.seek(step);
  }
}
