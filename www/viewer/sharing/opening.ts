// Opening files, examples and new mazes. None changes the maze that was on show, and a refused one changes nothing.
import { batch, untracked } from "@preact/signals";
import { checkLength, decode, edited } from "../../engine/core.ts";
import type { Reading } from "../../engine/reading.ts";
import type { Recipe } from "../../engine/types.ts";
import type { Example } from "../../examples/example.ts";
import { Slot } from "../base/slot.ts";
import { builtInFile, exampleFile, fileFrom, newFile } from "../maze/maze-file.ts";
import { isBackup } from "../storage/backup-format.ts";
import type { Backups } from "../storage/backups.ts";
import type { WatchingFloor } from "../watching/floor.ts";
import { type Legends, questionAbout } from "./legends.ts";
import { linkIn } from "./link-format.ts";
import type { Links } from "./links.ts";
import type { Mending } from "./mending.ts";

/** With more cases than this, their list is of more use than the chart. */
const MANY_CASES = 20;

type Parts = WatchingFloor & { backups: Backups; links: Links; legends: Legends; mending: Mending };

export class Opening {
  /** A feature that expects a file of another sort. It tells whether it took this one. */
  readonly fileHandler = new Slot<(bytes: Uint8Array, reading: Reading) => boolean>();

  /** Whatever comes on show, by any route, wins over a file that is still on its way. */
  constructor(private readonly parts: Parts) {
    parts.life.follow(() => {
      void parts.workspace.id.value;
      untracked(() => parts.tasks.find("open")?.stop());
    });
  }

  openFile(name: string, blob: Blob): Promise<void> {
    const { messages, tasks, layout, workspace, backups, legends, mending } = this.parts;
    return tasks.run("open", `Reading ${name}`, async (task) => {
      if (await task.wait(isBackup(blob))) {
        layout.showDialog({ name: "my-mazes" });
        // A task of its own, which opening a maze meanwhile does not stop.
        task.stop();
        return backups.restore(blob);
      }
      checkLength(blob.size);
      const bytes = new Uint8Array(await task.wait(blob.arrayBuffer()));
      const reading = await task.read(bytes);
      if (this.fileHandler.all.some((take) => take(bytes, reading))) return;
      const question = questionAbout(name, bytes, reading);
      if ("fault" in reading) {
        const { fault, text } = reading;
        const mend = text ? () => mending.begin(name, text) : undefined;
        const ask = question && (() => legends.ask({ ...question, mend }));
        if (ask && fault.isDoubt) return ask();
        const offers = [
          mend && { label: "Mend it here", take: mend },
          ask && { label: "Say how to read it", take: ask },
        ];
        return messages.showProblem({ ...fault, source: name, offers: offers.filter((offer) => !!offer) });
      }
      workspace.open({ ...fileFrom(name, reading), grid: question });
      if (reading.puzzles.length > MANY_CASES && layout.panel.value === "search") layout.choosePanel("text");
    });
  }

  /** Takes a file as text, whatever it looks like. */
  readAsText(name: string, blob: Blob, take: (text: string) => unknown): Promise<void> {
    return this.parts.tasks.run("open", `Reading ${name}`, async (task) => {
      checkLength(blob.size);
      take(decode(new Uint8Array(await task.wait(blob.arrayBuffer()))));
    });
  }

  openPasted(text: string): Promise<void> {
    const fragment = linkIn(text);
    return fragment ? this.parts.links.open(fragment) : this.openFile("Pasted text", new Blob([text]));
  }

  /** A paste that takes the place of all the text in the box. */
  async pasteOver(text: string): Promise<void> {
    const { editing, legends } = this.parts;
    editing.paste(text);
    if (editing.draft.value?.fault?.isDoubt) await legends.ask();
  }

  openExample(example: Example): Promise<void> {
    const { tasks, workspace } = this.parts;
    return tasks.run("open", `Making ${example.title}`, async (task) => {
      const cases =
        typeof example.source === "string" ? undefined : await task.job("generate", [example.source]);
      workspace.open(exampleFile(example, cases));
    });
  }

  openGenerated(recipe: Recipe): Promise<void> {
    const { tasks, workspace, layout } = this.parts;
    return tasks.run("open", "Generating", async (task) => {
      workspace.open(newFile(`${recipe.style}, seed ${recipe.seed}`, await task.job("generate", [recipe])));
      if (layout.dialog.value?.name === "generate") layout.showDialog(null);
    });
  }

  /** It joins My mazes with its first change. */
  newMaze(): void {
    const { workspace, choices } = this.parts;
    const { cases, index } = builtInFile(workspace.kind.value);
    batch(() => {
      workspace.open(newFile("Untitled maze", [edited(cases[index], { clear: {} })]));
      choices.chooseActivity("watch");
    });
  }
}
