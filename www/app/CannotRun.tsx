// What shows where WebAssembly is missing. Nothing is saved from here, so nothing is lost.
import type { JSX } from "preact";

export function CannotRun({ cause, text }: { cause: string; text: string | null }): JSX.Element {
  return (
    <main class="cannot-run stacked">
      <h1>mazescope cannot run</h1>
      <p role="alert">
        WebAssembly is missing or switched off in this browser ({cause}). Your maze is kept: reload, or open
        this address in a current browser.
      </p>
      {text && <textarea aria-label="Puzzle text" readOnly rows={14} wrap="off" value={text} />}
    </main>
  );
}
