// The program's log as a whole: how to print one, what it bears out, and where it parts from our search.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useViewer } from "../../ui/context.ts";
import { Button, Segments } from "../../ui/controls.tsx";
import { copyWords } from "../../ui/exporting.ts";
import { Failure } from "../../ui/Messages.tsx";
import { counted, figure, inflected, listed } from "../../words.ts";
import type { WithDiagnosing } from "./diagnosing.ts";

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

/** What the whole log bears out. */
export function LogSummary(): JSX.Element | null {
  const { choices, diagnosing, narration, traces, view } = useViewer<WithDiagnosing>();
  const search = diagnosing.found.value && traces.search();
  if (!search) return null;
  const { like, repeats, lines, own, unit, diagonal } = search;
  const skipped = diagnosing.found.value?.skipped ?? 0;
  const names = like.map((algorithm) => narration.strategyName(choices.strategyOf(algorithm)));
  const again = `${figure(repeats)} of its steps ${inflected(repeats, "takes", "take")} a ${own ? "state" : view.value.noun} again`;
  return (
    <p>
      Your log has {counted(lines.length, "step")}
      {names.length > 0 && `, and behaves like ${listed(names)}`}
      {repeats > 0 && `${names.length > 0 ? ", but" : ", and"} ${again}`}.
      {skipped > 0 && ` ${counted(skipped, "other line")} ${inflected(skipped, "is", "are")} skipped.`}
      {own && !own.hasCosts && " It has no costs."}
      {diagonal && ` It counts a diagonal as ${figure(diagonal / (unit ?? 1))}, and is judged by that.`}
      {unit && ` It counts a straight move as ${10 / unit}, and the board as 10.`}
    </p>
  );
}

export function Departure(): JSX.Element {
  const { diagnosing, narration, playback, searches, traces, view } = useViewer<WithDiagnosing>();
  const ours = searches.watched.value.find(({ log }) => !log);
  const name = ours && narration.strategyName(ours.strategy);
  const departure = diagnosing.departure.value;
  const step = departure?.step;
  return (
    <section class="stacked" aria-label="Your program against ours">
      {traces.isOutdated.value && (
        <p class="callout">The log is out of date: the maze has been edited since.</p>
      )}
      <LogSummary />
      {departure && !step && (
        <p class="callout good">{name} could have taken each of these steps. Ties are no differences.</p>
      )}
      {step && (
        <p class="callout row spread">
          At step {figure(step)} it takes a {view.value.noun} that {name} could not have taken.
          <Button class="small" pressed={playback.step.value === step} onClick={() => playback.seek(step)}>
            Go to that step
          </Button>
        </p>
      )}
      <Failure cause={diagnosing.departure.failure.value} />
    </section>
  );
}
