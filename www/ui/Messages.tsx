// Errors, notices and progress, and what screen readers hear.
import type { JSX } from "preact";
import type { Fault } from "../engine/reading.ts";
import { isSaving } from "../state/autosave.ts";
import { typeText } from "../state/editing.ts";
import { busy, notice, problem, spoken } from "../state/messages.ts";
import { mode, panel } from "../state/settings.ts";
import { Button } from "./controls.tsx";
import { stopRecording } from "./slides.ts";

export function FaultText({ fault: { message, source, quote } }: { fault: Fault }): JSX.Element {
  return (
    <div role="alert" class="fault">
      <p>{source ? `${source}: ${message}` : message[0].toUpperCase() + message.slice(1)}</p>
      {quote && (
        <pre>
          {quote[0]}
          <mark>{quote[1]}</mark>
          {quote[2]}
        </pre>
      )}
    </div>
  );
}

function mend(text: string): void {
  mode.value = "watch";
  panel.value = "text";
  typeText(text);
}

function dismiss(): void {
  problem.value = null;
}

export function Messages(): JSX.Element {
  const refused = problem.value?.text;
  return (
    <aside class="messages" aria-label="Messages">
      {problem.value && (
        <div class="toast error">
          <div>
            <FaultText fault={problem.value} />
            {refused && (
              <Button class="small" onClick={() => mend(refused)}>
                Mend it here
              </Button>
            )}
          </div>
          <Button class="quiet icon" glyph="close" label="Dismiss" onClick={dismiss} />
        </div>
      )}
      {busy.value && (
        <p class="toast working">
          {busy.value}… <progress aria-label={busy.value} />
        </p>
      )}
      {stopRecording.value && (
        <p class="toast recording">
          Recording…
          <Button class="small" onClick={stopRecording.value}>
            Stop and save
          </Button>
        </p>
      )}
      <div aria-live="polite">{notice.value && <p class="toast">{notice.value}</p>}</div>
      <p class="unseen" aria-live="polite">
        {spoken}
      </p>
    </aside>
  );
}

export function SavingNote(): JSX.Element | null {
  if (isSaving.value) return null;
  return (
    <p class="callout saving">
      Not saving: this browser's storage is full or blocked. Use Copy link or Export to keep your work.
    </p>
  );
}
