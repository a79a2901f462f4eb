// The two forms: a new seeded maze, and a new size for this one.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { view } from "../../puzzles/index.ts";
import { applyEdits } from "../../state/editing.ts";
import { openGenerated } from "../../state/opening.ts";
import { kind, puzzle } from "../../state/workspace.ts";
import { Select } from "../controls.tsx";
import { closeDialog, Dialog } from "./Dialog.tsx";

function Form({
  action,
  onSubmit,
  children,
}: {
  action: string;
  onSubmit(field: (name: string) => string): void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <form
      class="stacked"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        closeDialog();
        onSubmit((name) => String(fields.get(name)));
      }}
    >
      {children}
      <button type="submit" class="primary">
        {action}
      </button>
    </form>
  );
}

function Count({
  name,
  value,
  most,
  isFixed,
}: {
  name: string;
  value: number;
  most: number;
  isFixed?: boolean;
}): JSX.Element {
  return (
    <label class="field">
      <span>{name}</span>
      <input type="number" name={name} min={1} max={most} required readOnly={isFixed} defaultValue={value} />
    </label>
  );
}

export function Size(): JSX.Element {
  const [{ rows, columns }] = useState(puzzle.peek());
  return (
    <Dialog title="Size">
      <Form
        action="Resize"
        onSubmit={(field) =>
          applyEdits([{ resize: { rows: Number(field("Rows")), columns: Number(field("Columns")) } }])
        }
      >
        <div class="fields">
          <Count name="Rows" value={rows} most={view.value.longestSide} />
          <Count name="Columns" value={columns} most={view.value.longestSide} />
        </div>
        <p class="aside">The top left corner stays. Whatever is cut off comes back with Undo.</p>
      </Form>
    </Dialog>
  );
}

export function Generate(): JSX.Element {
  const { styles, usualSize, longestSide, title } = view.value;
  const [chosen, choose] = useState(styles[0].name);
  const [seed] = useState(() => Math.floor(Math.random() * 1e6));
  const style = styles.find(({ name }) => name === chosen) ?? styles[0];
  const [rows, columns] = style.size ?? usualSize;
  return (
    <Dialog title={`Generate a ${title}`}>
      <Form
        action="Make it"
        onSubmit={(field) =>
          openGenerated({
            kind: kind.value,
            style: style.name,
            seed: field("Seed"),
            count: Number(field("How many")),
            rows: Number(field("Rows")),
            columns: Number(field("Columns")),
          })
        }
      >
        <Select
          label="Style"
          value={style.name}
          options={styles.map(({ name }) => [name, name])}
          onChange={choose}
        />
        <p class="aside">{style.about}</p>
        <div class="fields" key={style.size ? "fixed" : "free"}>
          <Count name="Rows" value={rows} most={longestSide} isFixed={style.size !== undefined} />
          <Count name="Columns" value={columns} most={longestSide} isFixed={style.size !== undefined} />
        </div>
        <div class="fields">
          <label class="field">
            <span>Seed</span>
            <input name="Seed" inputMode="numeric" pattern="[0-9]+" required defaultValue={seed} />
          </label>
          <Count name="How many" value={1} most={10_000} />
        </div>
      </Form>
    </Dialog>
  );
}
