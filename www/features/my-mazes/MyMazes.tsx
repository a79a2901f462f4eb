// What the user made or edited, the files that were only looked at, and changing a maze's name.
import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { infoOf } from "../../engine/core.ts";
import type { Puzzle } from "../../engine/types.ts";
import { useViewer } from "../../ui/context.ts";
import { Button, Field, FileButton, IconButton, Thumbnail, useKeptFocus } from "../../ui/controls.tsx";
import { closing, Dialog, Form } from "../../ui/Dialog.tsx";
import { download } from "../../ui/exporting.ts";
import { SavingNote } from "../../ui/Messages.tsx";
import { LONGEST_NAME } from "../../viewer/maze/maze-file.ts";
import type { Card as Listed } from "../../viewer/storage/my-mazes.ts";
import type { Entry } from "../../viewer/storage/save-format.ts";
import { counted } from "../../words.ts";

/** Enter, or leaving the field, gives the new name. Escape gives the old one. */
function NameField({ name, onDone }: { name: string; onDone(name: string): void }): JSX.Element {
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

export function Rename(): JSX.Element {
  const { layout, myMazes, workspace } = useViewer();
  const rename = (field: (name: string) => string): void => {
    myMazes.renameShown(field("name"));
    layout.showDialog(null);
  };
  return (
    <Dialog title="Rename">
      <Form action="Rename it" onSubmit={rename}>
        <Field
          label="Name"
          name="name"
          required
          autofocus
          defaultValue={workspace.file.peek().name}
          maxLength={LONGEST_NAME}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Form>
    </Dialog>
  );
}

const about = (entry: Entry): string =>
  `${entry.assignment ? "Assignment" : (infoOf(entry)?.title ?? entry.kind)},  ${entry.count > 1 ? counted(entry.count, "case") : `${entry.rows}×${entry.columns}`}`;

const when = ({ savedAt }: Entry): string =>
  new Date(savedAt).toLocaleString(undefined, { dateStyle: "short", timeStyle: "medium" });

/** A maze may be megabytes, so it is read only once its card is in view. */
function Picture({ entry }: { entry: Entry }): JSX.Element {
  const { myMazes } = useViewer();
  const [puzzle, setPuzzle] = useState<Puzzle>();
  const place = useRef<HTMLElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      void myMazes.picture(entry).then(setPuzzle);
    });
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);
  return puzzle ? <Thumbnail puzzle={puzzle} /> : <i class="thumbnail" ref={place} />;
}

function Card({ entry }: { entry: Listed }): JSX.Element {
  const viewer = useViewer();
  const { myMazes, tasks } = viewer;
  const [isRenaming, setRenaming] = useState(false);
  const holder = useKeptFocus<HTMLDivElement>("input, .rename");
  const name = entry.title;
  const save = (): Promise<void> =>
    tasks.run("export", "Writing", async (task) => {
      const { maze, unread } = await myMazes.texts(task, entry);
      download(new Blob([maze], { type: "text/plain" }), ".txt", name);
      if (unread) download(new Blob([unread], { type: "text/plain" }), "-unfinished.txt", name);
    });
  const onRenamed = (next: string): void => {
    setRenaming(false);
    if (next !== name) void myMazes.rename(entry, next);
  };
  return (
    <li class={myMazes.isOnShow(entry) ? "saved on-show" : "saved"}>
      <Button class="example" onClick={closing(viewer, () => myMazes.open(entry))}>
        <Picture entry={entry} />
        <b class="clipped" title={name}>
          {name}
        </b>
        <small>{about(entry)}</small>
        <small>{when(entry)}</small>
      </Button>
      <div class="actions beside muted" ref={holder}>
        {isRenaming ? (
          <NameField name={name} onDone={onRenamed} />
        ) : (
          <>
            <Button
              class="quiet icon rename"
              glyph="pencil"
              label={`Rename ${name}`}
              onClick={() => setRenaming(true)}
            />
            <IconButton glyph="download" label={`Download ${name}`} onClick={save} />
            <IconButton
              glyph="clear"
              label={`Delete ${name}`}
              ignoresDoubleClick
              onClick={() => myMazes.delete(entry)}
            />
          </>
        )}
      </div>
    </li>
  );
}

function Deleted(): JSX.Element {
  const { myMazes } = useViewer();
  const holder = useRef<HTMLDivElement>(null);
  const deleted = myMazes.deleted.value;
  const count = useRef(deleted.length);
  // The button that was pressed is gone with its card or its line.
  useLayoutEffect(() => {
    if (deleted.length !== count.current) {
      const fallback =
        holder.current?.querySelector("p:last-of-type button") ?? holder.current?.parentElement;
      (fallback as HTMLElement | null)?.focus({ preventScroll: true });
    }
    count.current = deleted.length;
  }, [deleted]);
  return (
    <div class="deleted stacked" aria-live="polite" ref={holder}>
      {deleted.map((each) => (
        <p key={each.entry.key} class="callout row spread">
          <span>Deleted “{each.file.name}”. You can bring it back until you leave this page.</span>
          <Button class="small" ignoresDoubleClick onClick={() => myMazes.undoDelete(each)}>
            Undo delete
          </Button>
        </p>
      ))}
    </div>
  );
}

function Permanence(): JSX.Element {
  const { myMazes } = useViewer();
  useEffect(() => void myMazes.checkPermanence(), []);
  const permanence = myMazes.permanence.value;
  if (permanence === undefined || permanence === "promised")
    return <p class="aside">They are kept in this browser alone. Download a backup of what matters.</p>;
  return (
    <p class="callout row spread">
      <span>
        This browser has not promised to keep your mazes. Safari, for one, deletes them after seven days of
        use without a visit here. Download a backup of what matters.
      </span>
      {permanence === "unasked" && (
        <Button class="small" onClick={() => myMazes.askForPermanence()}>
          Ask the browser to keep them
        </Button>
      )}
    </p>
  );
}

export function MyMazes(): JSX.Element {
  const viewer = useViewer();
  const { backups, myMazes, opening, tasks } = viewer;
  const entries = useSignal<Listed[] | null>(null);
  useSignalEffect(() => {
    let isLatest = true;
    void myMazes.list().then((listed) => {
      if (isLatest) entries.value = listed;
    });
    return () => {
      isLatest = false;
    };
  });
  useEffect(() => () => backups.forgetReport(), []);
  const report = backups.report.value;
  const mine = entries.value?.filter(({ isEdited }) => isEdited);
  const looked = entries.value?.filter(({ isEdited }) => !isEdited) ?? [];
  // A renamed maze keeps its card, and so the focus. Two tabs may have left two of one lineage.
  const keyOf = (entry: Entry): string =>
    mine?.find(({ lineage }) => lineage === entry.lineage) === entry ? entry.lineage : entry.key;
  const backUp = (): Promise<void> =>
    tasks.run("export", "Backing up", async (task) =>
      download(await backups.make(task), ".json", "mazescope backup"),
    );
  return (
    <Dialog title="My mazes" isWide>
      <div class="row">
        <Button class="primary" glyph="plus" onClick={closing(viewer, () => opening.newMaze())}>
          Start a new maze
        </Button>
        <Button disabled={!mine?.length} onClick={backUp}>
          Download a backup
        </Button>
        <FileButton onChoose={(file) => backups.restore(file)}>Restore a backup</FileButton>
      </div>
      <SavingNote />
      <div role="status">
        {report && <p class={report.isWhole ? "verdict good" : "callout"}>{report.text}</p>}
      </div>
      <Deleted />
      {mine?.length === 0 && (
        <p class="muted">Nothing here yet. Any maze that you edit is kept here, as you go.</p>
      )}
      <ul class="gallery" aria-label="Edited mazes">
        {mine?.map((entry) => (
          <Card key={keyOf(entry)} entry={entry} />
        ))}
      </ul>
      {!!mine?.length && <Permanence />}
      {looked.length > 0 && (
        <>
          <h3>Recently opened</h3>
          <div class="recent">
            {looked.map((entry) => (
              <Button key={entry.key} class="example" onClick={closing(viewer, () => myMazes.open(entry))}>
                <b class="clipped">{entry.title}</b>
                <small>{about(entry)}</small>
              </Button>
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}
