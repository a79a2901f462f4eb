// The line that makes a program print its log.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useViewer } from "../../ui/context.ts";
import { Button, Segments } from "../../ui/controls.tsx";
import { copyWords } from "../../ui/exporting.ts";

/** By language, a statement that prints these variables to standard error. */
const PRINTERS: Record<string, (names: string[]) => string> = {
  "C++": (names) => `std::cerr << ${names.join(" << ' ' << ")} << '\\n';`,
  Java: (names) => `System.err.println(${names.join(' + " " + ')});`,
  Python: (names) => `import sys; print(${names.join(", ")}, file=sys.stderr)`,
};

export function LogRecipe(): JSX.Element {
  const viewer = useViewer();
  const [language, setLanguage] = useState("C++");
  const { walkers } = viewer.info.value;
  const cells = walkers.flatMap((_, walker) =>
    ["row", "col"].map((axis) => (walkers.length > 1 ? axis + (walker + 1) : axis)),
  );
  const code = PRINTERS[language]([...cells, "cost"]);
  return (
    <>
      <p class="aside">
        For a log, add this line where your program takes a state from its queue, with your own names. Then
        run it on this case alone.
      </p>
      <Segments
        label="Language"
        value={language}
        options={Object.keys(PRINTERS).map((name) => [name, name])}
        onChange={setLanguage}
      />
      <code>
        {code.split(/(' '|" ")/).map((part, place) => (place % 2 ? <span key={place}>{part}</span> : part))}
      </code>
      <div class="row">
        <Button class="small" onClick={() => copyWords(viewer, "Line", code)}>
          Copy the line
        </Button>
      </div>
    </>
  );
}
