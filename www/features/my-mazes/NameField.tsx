// A maze's name, being changed where it shows.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LONGEST_NAME } from "../../viewer/maze/maze-file.ts";

/** Enter, or leaving the field, gives the new name. Escape gives the old one. */
export function NameField({ name, onDone }: { name: string; onDone(name: string): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const isDone = useRef(false);
  useLayoutEffect(() => field.current?.select(), []);
  const finish = (chosen: string): void => {
    if (!isDone.current) onDone(chosen);
    isDone.current = true;
  };
  return (
    <input
      ref={field}
      class="name-field"
      aria-label="Name"
      defaultValue={name}
      maxLength={LONGEST_NAME}
      onBlur={({ currentTarget }) => finish(currentTarget.value)}
      onKeyDown={(event) => {
        if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
        event.preventDefault();
        finish(event.key === "Enter" ? event.currentTarget.value : name);
      }}
    />
  );
}
