// Whether the answer is hidden: by a teacher or a challenger, or for as long as a game lasts.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Puzzle } from "../../engine/types.ts";
import type { Host } from "../base/host.ts";
import type { Lifetime } from "../base/lifetime.ts";
import type { Workspace } from "../maze/workspace.ts";
import type { Autosave } from "../storage/autosave.ts";
import type { Choices } from "./choices.ts";

const TAB_RECORD = "mazescope-homework";

interface Parts {
  life: Lifetime;
  host: Host;
  workspace: Workspace;
  autosave: Autosave;
  choices: Choices;
}

export class AnswerLock {
  /** The ids of the files whose answer the user has asked for. */
  private readonly revealed = signal<string[]>([]);
  /** The cases that the user has worked through. An easier version of one earns nothing for the case itself. */
  private readonly earned = signal<Puzzle[]>([]);
  private readonly shownInGame = signal<Puzzle | null>(null);

  /** Somebody else has set this maze, with its answer hidden. */
  readonly isAssigned: ReadonlySignal<boolean> = computed(() => {
    const { file, puzzle } = this.parts.workspace;
    return (
      file.value.homework?.hidesAnswer === true &&
      !this.revealed.value.includes(file.value.id) &&
      !this.earned.value.includes(puzzle.value)
    );
  });
  readonly isHidden: ReadonlySignal<boolean> = computed(() => {
    const { choices, workspace } = this.parts;
    return (
      this.isAssigned.value ||
      (choices.activity.value === "play" && this.shownInGame.value !== workspace.puzzle.value)
    );
  });

  constructor(private readonly parts: Parts) {
    const { life, host, workspace, autosave, choices } = parts;
    const recalled = autosave.recall(TAB_RECORD);
    if (recalled.isRevealed === true) this.reveal();
    if (recalled.isEarned === true) this.earned.value = [workspace.puzzle.value];
    life.follow(() =>
      host.tab?.write(TAB_RECORD, {
        isRevealed: this.revealed.value.includes(workspace.id.value),
        isEarned: this.earned.value.includes(workspace.puzzle.value),
      }),
    );
    life.follow(() => {
      if (choices.activity.value !== "play") this.shownInGame.value = null;
    });
  }

  reveal(): void {
    const { id, puzzle } = this.parts.workspace;
    batch(() => {
      if (this.isAssigned.value) this.revealed.value = [...this.revealed.value, id.value];
      this.showInGame(puzzle.value);
    });
  }

  /** The user has got to the answer one step at a time. */
  earn(): void {
    const { puzzle } = this.parts.workspace;
    batch(() => {
      if (this.isAssigned.value) this.earned.value = [...this.earned.value, puzzle.value];
      this.showInGame(puzzle.value);
    });
  }

  private showInGame(puzzle: Puzzle): void {
    if (this.parts.choices.activity.value === "play") this.shownInGame.value = puzzle;
  }
}
