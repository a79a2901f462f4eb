// What an example from the gallery shows, and the lesson that follows it.

import type { JSX } from "preact";
import { EXAMPLES } from "../examples/gallery.ts";
import { useViewer } from "./context.ts";
import { Button } from "./controls.tsx";

export function Teaching(): JSX.Element | null {
  const { opening, workspace } = useViewer();
  const { example, origin } = workspace.file.value;
  const place = EXAMPLES.findIndex(({ id }) => id === example);
  if (place < 0) return null;
  const next = EXAMPLES[place + 1];
  if (origin === "edited" && next?.group !== "Lessons") return null;
  return (
    <p class="teaching">
      {origin !== "edited" && EXAMPLES[place].teaches}{" "}
      {next?.group === "Lessons" && (
        <Button class="small" onClick={() => opening.openExample(next)}>
          Next lesson
        </Button>
      )}
    </p>
  );
}
