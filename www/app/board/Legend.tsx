// What the marks on the board mean.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useViewer } from "../../ui/context.ts";
import { Button, Picture } from "../../ui/controls.tsx";

export function Legend(): JSX.Element {
  const { scenes, looking } = useViewer();
  const items = useComputed(() => scenes.legend());
  // The scene changes on every frame, and its legend seldom does.
  void useComputed(() => JSON.stringify(items.value)).value;
  return (
    <ul class="legend row" aria-label="Legend">
      {items.peek().map(({ swatch, partner, letter, text }) => (
        <li key={text} class="beside">
          <i
            class={`swatch ${typeof swatch === "string" ? swatch : "art"}`}
            data-letter={letter}
            aria-hidden="true"
          >
            {typeof swatch !== "string" && <Picture art={swatch} />}
          </i>
          {partner && (
            <i class="swatch art partner" aria-hidden="true">
              <Picture art={partner} />
            </i>
          )}
          {text}
        </li>
      ))}
      {looking.pinned.value && (
        <li class="beside">
          <Button class="small" onClick={() => looking.unpin()}>
            Unpin
          </Button>
        </li>
      )}
    </ul>
  );
}
