// Errors, notices and progress, and what screen readers hear.
import type { JSX } from "preact";
import type { Fault } from "../engine/reading.ts";
import type { Offer } from "../viewer/base/messages.ts";
import type { Task } from "../viewer/base/tasks.ts";
import { asSentence, capitalised } from "../words.ts";
import { useViewer } from "./context.ts";
import { Button, IconButton } from "./controls.tsx";

export function FaultText({ fault: { message, source, quote } }: { fault: Fault }): JSX.Element {
  return (
    <div role="alert" class="fault wrapped">
      <p>{source ? `${source}: ${message}` : capitalised(message)}</p>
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

function Offered({ offer }: { offer: Offer }): JSX.Element {
  return (
    <Button class="small" onClick={offer.take}>
      {offer.label}
    </Button>
  );
}

function Working({ task }: { task: Task }): JSX.Element {
  return (
    <p class="toast beside wrapped working">
      {task.label}… <progress aria-label={task.label} value={task.progress.value} />
      <Button class="small" onClick={() => task.stop()}>
        Stop
      </Button>
    </p>
  );
}

/** The error, the work under way and the notice. An open dialog shows them, since all behind it is out of reach. */
export function Toasts(): JSX.Element {
  const { messages, tasks } = useViewer();
  const problem = messages.problem.value;
  const notice = messages.notice.value;
  return (
    <>
      {problem && (
        <div class="toast beside wrapped error">
          <div class="stacked">
            <FaultText fault={problem} />
            <div class="row">
              {problem.offers?.map((offer) => (
                <Offered key={offer.label} offer={offer} />
              ))}
            </div>
          </div>
          <IconButton glyph="close" label="Dismiss" onClick={() => messages.dismiss()} />
        </div>
      )}
      {tasks.running.value.map((task) => (
        <Working key={task.purpose} task={task} />
      ))}
      <div aria-live="polite">
        {notice && (
          <p class="toast beside wrapped">
            {notice.text} {notice.offer && <Offered offer={notice.offer} />}
          </p>
        )}
      </div>
    </>
  );
}

export function Messages(): JSX.Element {
  const { layout, messages } = useViewer();
  return (
    <section class="messages" aria-label="Messages">
      {!layout.dialog.value && <SavingNote />}
      {!layout.dialog.value && <Toasts />}
      <p class="unseen" aria-live="polite">
        {messages.spoken}
      </p>
    </section>
  );
}

export function SavingNote(): JSX.Element | null {
  const { autosave } = useViewer();
  if (autosave.isSaving.value) return null;
  return (
    <p class="callout saving">
      Not saving: this browser's storage is full or blocked. Use Share to keep your work.
    </p>
  );
}

/** Stands where an answer would, so that an edit does not raise the same error anew. */
export function Failure({ cause }: { cause: string | null }): JSX.Element | null {
  return cause ? <p class="callout">{asSentence(cause)}</p> : null;
}
