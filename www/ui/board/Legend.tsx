// What the marks on the board mean.
import type { JSX } from "preact";
import { useViewer } from "../context.ts";

export function Legend(): JSX.Element {
  const { choices, designing, game, info, playback, scenes, view } = useViewer();
  const isPlay = choices.mode.value === "play";
  const pair = info.value.walkers.length > 1 ? "pair-" : "";
  const route = isPlay
    ? "your route"
    : playback.isPastSearch.value && playback.moves.value > 0
      ? "route found"
      : "route so far";
  const items = [...(isPlay ? [] : view.value.legend), { swatch: `${pair}line`, text: route }];
  if (isPlay && game.showsBest.value) items.push({ swatch: `dots ${pair}best`, text: "a best route" });
  if (!isPlay && scenes.programsRoute.value) items.push({ swatch: "dots", text: "your program's route" });
  if (!isPlay && designing.showsWhatIf.value) {
    items.splice(
      0,
      9,
      { swatch: "bad", text: "+ longer" },
      { swatch: "good", text: "− shorter" },
      { swatch: "ink", text: "✕ no route" },
    );
  }
  return (
    <ul class="legend" aria-label="Legend">
      {items.map(({ swatch, text }) => (
        <li key={text}>
          <i class={`swatch ${swatch}`} />
          {text}
        </li>
      ))}
    </ul>
  );
}
