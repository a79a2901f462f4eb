// The chosen algorithm as pseudocode, with the lines of this step lit.
import type { JSX } from "preact";
import { algorithmView } from "../../algorithms/index.ts";
import { runs } from "../../algorithms/pseudocode.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import { useViewer } from "../../ui/context.ts";

export function Code({ search }: { search: WatchedSearch }): JSX.Element {
  const { playback, view } = useViewer();
  const now = search.report(playback.step.value);
  const lines = algorithmView(view.value, search.strategy).pseudocode;
  const returned = lines.findIndex(([, when]) => when === now?.finish);
  return (
    <ol class="code" aria-label="Pseudocode">
      {lines.map(([text, when], line) => {
        const isLit = now !== undefined && runs(when, now) && (returned < 0 || line <= returned);
        const tried =
          isLit && Array.isArray(when) ? now.attempts.filter(({ outcome }) => when.includes(outcome)) : [];
        return (
          <li key={text} aria-current={isLit ? "step" : undefined}>
            <code>{text}</code>
            <small>{tried.map(({ key }) => key).join(" ")}</small>
          </li>
        );
      })}
    </ol>
  );
}
