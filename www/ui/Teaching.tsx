// What an example from the gallery shows, and the lesson that follows it.
import type { JSX } from "preact";
import { EXAMPLES } from "../examples/gallery.ts";
import { exampleId, openExample } from "../state/opening.ts";
import { file } from "../state/workspace.ts";
import { Button } from "./controls.tsx";

export function Teaching(): JSX.Element | null {
  const { id, origin } = file.value;
  const place = EXAMPLES.findIndex((example) => exampleId(example) === id);
  if (place < 0 || origin === "built-in") return null;
  const next = EXAMPLES[place + 1];
  if (origin === "edited" && next?.group !== "Lessons") return null;
  return (
    <p class="teaching">
      {origin !== "edited" && EXAMPLES[place].teaches}{" "}
      {next?.group === "Lessons" && (
        <Button class="small" onClick={() => openExample(next)}>
          Next lesson
        </Button>
      )}
    </p>
  );
}
