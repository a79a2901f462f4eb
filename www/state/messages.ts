// What the page has to tell the user.
import { signal } from "@preact/signals";
import type { Fault } from "../engine/reading.ts";

/** `text` is a refused file, for mending in the text box. */
export const problem = signal<(Fault & { text?: string | null }) | null>(null);

/** Good news, or a small matter. It goes away by itself. */
export const notice = signal("");

/** For screen readers alone. */
export const spoken = signal("");

/** Long work that the user waits for. */
export const busy = signal("");

let noticeTimer: ReturnType<typeof setTimeout> | undefined;

export function tell(text: string): void {
  notice.value = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => {
    notice.value = "";
  }, 5000);
}

export function complain(cause: unknown): void {
  problem.value = { message: (cause instanceof Error && cause.message) || String(cause) };
}

/** Shows `label` while `work` runs, and its failure if it fails. */
export async function whileBusy(label: string, work: () => Promise<void>): Promise<void> {
  busy.value = label;
  try {
    await work();
  } catch (error) {
    complain(error);
  } finally {
    if (busy.value === label) busy.value = "";
  }
}
