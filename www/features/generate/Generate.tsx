// The two forms: a new seeded maze, and a new size for this one.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useViewer } from "../../ui/context.ts";
import { Count, Field, Select } from "../../ui/controls.tsx";
import { Dialog, Form } from "../../ui/Dialog.tsx";

export function Size(): JSX.Element {
  const { editing, info, layout, messages, workspace } = useViewer();
  const [{ rows, columns }] = useState(workspace.puzzle.peek());
  return (
    <Dialog title="Size">
      <Form
        action="Resize"
        onSubmit={(field) => {
          editing.apply([{ resize: { rows: Number(field("Rows")), columns: Number(field("Columns")) } }]);
          if (!messages.problem.value) layout.showDialog(null);
        }}
      >
        <div class="fields">
          <Count name="Rows" defaultValue={rows} max={info.value.longestSide} />
          <Count name="Columns" defaultValue={columns} max={info.value.longestSide} />
        </div>
        <p class="aside">The top left corner stays. Whatever is cut off comes back with Undo.</p>
      </Form>
    </Dialog>
  );
}

export function Generate(): JSX.Element {
  const { info, opening, workspace } = useViewer();
  const { styles, longestSide, title } = info.value;
  const [chosen, choose] = useState(styles[0].name);
  const [seed] = useState(() => Math.floor(Math.random() * 1e6));
  const style = styles.find(({ name }) => name === chosen) ?? styles[0];
  const [rows, columns] = style.size;
  return (
    <Dialog title={`Generate a ${title}`}>
      <Form
        action="Make it"
        onSubmit={(field) =>
          opening.openGenerated({
            kind: workspace.kind.value,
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
        <div class="fields" key={style.isSizeFixed ? "fixed" : "free"}>
          <Count name="Rows" defaultValue={rows} max={longestSide} readOnly={style.isSizeFixed} />
          <Count name="Columns" defaultValue={columns} max={longestSide} readOnly={style.isSizeFixed} />
        </div>
        <div class="fields">
          <Field label="Seed" name="Seed" inputMode="numeric" pattern="[0-9]+" required defaultValue={seed} />
          <Count name="How many" defaultValue={1} max={10_000} />
        </div>
      </Form>
    </Dialog>
  );
}
