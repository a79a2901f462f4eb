// What the viewer has to tell the user.
import { signal } from "@preact/signals";
import { causeOf, logFailure, OUR_FAULT } from "../../engine/errors.ts";
import type { Fault } from "../../engine/reading.ts";
import { asSentence } from "../../words.ts";

const NOTICE_MS = 5000;

/** A button beside a message. */
export interface Offer {
  label: string;
  take(): void;
}

export type Problem = Fault & {
  offers?: Offer[];
  /** It is a bug in the page, and no fault of the input. */
  isOurs?: boolean;
};

export class Messages {
  readonly problem = signal<Problem | null>(null);
  /** Good news, or a small matter. It goes away by itself. */
  readonly notice = signal<{ text: string; offer?: Offer } | null>(null);
  /** For screen readers alone. */
  readonly spoken = signal("");
  private timer: ReturnType<typeof setTimeout> | undefined;

  tell(text: string, offer?: Offer): void {
    clearTimeout(this.timer);
    this.notice.value = text ? { text, offer } : null;
    if (text) this.timer = setTimeout(() => this.tell(""), offer ? 2 * NOTICE_MS : NOTICE_MS);
  }

  speak(text: string): void {
    this.spoken.value = text;
  }

  showProblem(problem: Problem): void {
    this.problem.value = problem;
  }

  showError(cause: unknown): void {
    if (causeOf(cause) === OUR_FAULT) {
      this.reportBug(cause);
      return;
    }
    // The user gets plain words, and the console what lay behind them.
    if (cause instanceof Error && cause.cause) logFailure("go on", cause);
    this.showProblem({ message: causeOf(cause) });
  }

  /** For a fault that no input should be able to cause. The console gets what a bug report needs. */
  reportBug(error: unknown): void {
    console.error(error);
    this.showProblem({ message: asSentence(OUR_FAULT), isOurs: true });
  }

  dismiss(): void {
    this.problem.value = null;
  }
}
