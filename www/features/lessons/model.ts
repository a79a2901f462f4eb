// The example on show, the lessons before and after it, and going through them with a clicker.
import { computed, type ReadonlySignal } from "@preact/signals";
import { COURSE } from "../../examples/course.ts";
import type { Example } from "../../examples/example.ts";
import { exampleWithId } from "../../examples/gallery.ts";
import type { Floors } from "../../viewer/viewer.ts";

/** A clicker takes single steps and moves up to this many, and strides through a longer search or route. */
const MOST_SINGLE_CLICKS = 60;
const STRIDES = 20;

type Parts = Pick<Floors, "workspace" | "choices" | "playback" | "opening">;

export class Lessons {
  private readonly example: ReadonlySignal<Example | undefined> = computed(() =>
    exampleWithId(this.parts.workspace.file.value.example),
  );
  private readonly place: ReadonlySignal<number> = computed(() =>
    COURSE.findIndex(({ id }) => id === this.example.value?.id),
  );
  readonly isInCourse: ReadonlySignal<boolean> = computed(() => this.place.value >= 0);
  readonly title: ReadonlySignal<string | undefined> = computed(() => this.example.value?.title);
  /** Empty once an edit may have made it untrue. */
  readonly teaching: ReadonlySignal<string> = computed(() => {
    const example = this.example.value;
    return example && this.parts.workspace.file.value.origin !== "edited" ? this.sentenceOf(example) : "";
  });
  /** Only while the lesson's own searches are on show. */
  readonly keyStep: ReadonlySignal<Example["keyStep"]> = computed(() =>
    this.parts.choices.matchesExample.value && this.teaching.value
      ? COURSE[this.place.value]?.keyStep
      : undefined,
  );
  readonly isAtKeyStep: ReadonlySignal<boolean> = computed(() => {
    const { step, move, isPlaying } = this.parts.playback;
    return !isPlaying.value && move.value === null && step.value === this.keyStep.value?.step;
  });

  constructor(private readonly parts: Parts) {
    parts.playback.keyStep.fill(() => this.keyStep.value?.step);
  }

  /** Empty while an answer is hidden, which it might tell. */
  sentenceOf(example: Example): string {
    return this.parts.choices.hidesAnswer.value ? "" : example.teaches;
  }

  hasNeighbour(offset: 1 | -1): boolean {
    return this.isInCourse.value && this.place.value + offset in COURSE;
  }

  async turn(offset: 1 | -1): Promise<void> {
    if (this.hasNeighbour(offset)) await this.parts.opening.openExample(COURSE[this.place.value + offset]);
  }

  /** PageDown for 1, and PageUp for -1. Past either end it opens the neighbouring lesson, paused at its nearer end. */
  async click(offset: 1 | -1): Promise<void> {
    const { playback } = this.parts;
    const step = playback.step.value;
    const steps = playback.steps.value;
    const moves = playback.moves.value;
    const walked = Math.ceil(playback.move.value ?? 0);
    const isOnRoute = offset > 0 ? playback.isPastSearch.value : walked > 0;
    if (offset > 0 ? playback.isAtEnd.value : step === 0) {
      if (!this.hasNeighbour(offset)) return;
      await this.turn(offset);
      if (offset > 0) playback.seek(0);
      else playback.jumpToEnd();
    } else if (isOnRoute) {
      const next = walked + offset * (moves > MOST_SINGLE_CLICKS ? Math.ceil(moves / STRIDES) : 1);
      playback.seek(Infinity, next > 0 ? next : null);
    } else {
      const next = step + offset * (steps > MOST_SINGLE_CLICKS ? Math.ceil(steps / STRIDES) : 1);
      const key = this.keyStep.value?.step ?? step;
      playback.seek((key - step) * (next - key) > 0 ? key : next);
    }
  }
}

export type WithLessons = { lessons: Lessons };
