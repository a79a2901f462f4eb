// A teacher's form for a homework link, and the question before a student's short cut to the answer.

import { untracked } from "@preact/signals";
import type { Assignment } from "../../viewer/sharing/links.ts";
import type { Floors } from "../../viewer/viewer.ts";

type Parts = Pick<Floors, "life" | "workspace" | "choices" | "answerLock" | "playback">;

export class Homework {
  /** By file: what was last typed into its form. */
  private readonly drafts = new Map<string, Partial<Assignment>>();

  constructor(private readonly parts: Parts) {
    const { life, workspace, answerLock, playback } = parts;
    life.follow(() => {
      void [workspace.showing.value, answerLock.isHidden.value];
      untracked(() => playback.forgetStopped());
    });
  }

  /** What the form opens with. */
  suggestion(): Assignment {
    const { workspace, choices, playback } = this.parts;
    const { id, name, homework } = workspace.file.value;
    const isMidway = !playback.isPlaying.value && !playback.isPastSearch.value;
    return {
      name,
      note: homework?.note ?? "",
      predict: choices.activity.value === "predict",
      hide: true,
      ...this.drafts.get(id),
      step: isMidway ? playback.step.value : 0,
    };
  }

  draft(part: Partial<Assignment>): void {
    const id = this.parts.workspace.id.value;
    this.drafts.set(id, { ...this.drafts.get(id), ...part });
  }

  /** The student has been asked, and wants the answer. */
  takeShortCut(): void {
    const { answerLock, playback } = this.parts;
    const shortCut = playback.stopped.value;
    answerLock.reveal();
    shortCut?.();
  }
}

export type WithHomework = { homework: Homework };
