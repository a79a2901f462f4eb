// Changes to the current case, from the board and from its text.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { edited, handleOf, write } from "../engine/core.ts";
import { type Fault, LONGEST_TEXT, read } from "../engine/reading.ts";
import type { Edit } from "../engine/types.ts";
import { type MazeFile, newFile } from "./maze-file.ts";
import type { Viewer } from "./viewer.ts";

export class Editing {
  readonly hasEdited = signal(false);
  /** Text that does not read, kept in the box while the last good board stays. */
  readonly draft = signal<{ text: string; fault: Fault } | null>(null);
  /** Null where it is too long for a text box. */
  readonly caseText: ReadonlySignal<string | null> = computed(() => {
    const { file, puzzle } = this.viewer.workspace;
    return (
      file.value.text ?? (handleOf(puzzle.value).textLength() > LONGEST_TEXT ? null : write([puzzle.value]))
    );
  });
  /** The file that the latest keystroke made. Typing on from there is the same undo. */
  private typedInto: MazeFile | undefined;

  constructor(private readonly viewer: Viewer) {}

  start(): void {
    this.viewer.follow(() => {
      void this.viewer.workspace.file.value;
      this.draft.value = null;
    });
  }

  apply(edits: Edit[]): void {
    const { workspace, messages } = this.viewer;
    try {
      const before = workspace.puzzle.value;
      const oldFormat = handleOf(before).format();
      const after = edits.reduce(edited, before);
      if (after === before) return;
      batch(() => {
        workspace.replaceCase(after);
        this.hasEdited.value = true;
      });
      const format = handleOf(after).format();
      if (oldFormat === "judge" && format !== oldFormat)
        messages.tell(`This maze has outgrown the judge's format, so its text is now ${format}.`);
    } catch (error) {
      messages.complain(error);
    }
  }

  type(text: string): void {
    const { workspace, messages } = this.viewer;
    const reading = read(new TextEncoder().encode(text));
    if ("fault" in reading) {
      this.draft.value = { text, fault: reading.fault };
      messages.dismiss();
      return;
    }
    const { puzzles, warnings } = reading;
    const isOneCase = puzzles.length === 1;
    if (isOneCase && puzzles[0].kind === workspace.kind.value) {
      workspace.replaceCase(puzzles[0], {
        text,
        warnings,
        joinsLast: this.typedInto === workspace.file.value,
      });
      this.typedInto = workspace.file.value;
    } else {
      workspace.open(newFile("Pasted text", puzzles, { warnings, text: isOneCase ? reading.text : null }));
    }
    this.hasEdited.value = true;
  }

  /** Puts a refused file into the text box. */
  mend(text: string): void {
    this.viewer.choices.chooseMode("watch");
    this.viewer.layout.choosePanel("text");
    this.type(text);
  }
}
