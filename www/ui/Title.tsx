// A maze's name, which can be changed where it shows.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useViewer } from "./context.ts";
import { Button } from "./controls.tsx";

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
      maxLength={200}
      onBlur={({ currentTarget }) => finish(currentTarget.value)}
      onKeyDown={(event) => {
        if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
        event.preventDefault();
        finish(event.key === "Enter" ? event.currentTarget.value : name);
      }}
    />
  );
}

/** Where the field was, the focus goes back to the button that opened it. */
export function useRenaming(): [boolean, (isOn: boolean) => void, { current: HTMLDivElement | null }] {
  const [isRenaming, setRenaming] = useState<boolean>();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isRenaming === false && document.activeElement === document.body)
      holder.current?.querySelector<HTMLElement>(".rename")?.focus();
  }, [isRenaming]);
  return [isRenaming === true, setRenaming, holder];
}

export function Title(): JSX.Element {
  const { workspace, myMazes } = useViewer();
  const [isRenaming, setRenaming, holder] = useRenaming();
  const { name } = workspace.file.value;
  const onDone = (next: string): void => {
    myMazes.renameShown(next);
    setRenaming(false);
  };
  return (
    <div class="title" ref={holder}>
      {isRenaming ? (
        <NameField name={name} onDone={onDone} />
      ) : (
        <>
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: the button beside it does the same */}
          <h2 title={name} onClick={() => setRenaming(true)}>
            {name}
          </h2>
          <Button
            class="quiet icon small rename"
            glyph="pencil"
            label="Rename"
            onClick={() => setRenaming(true)}
          />
        </>
      )}
    </div>
  );
}
