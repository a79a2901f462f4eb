// Making and opening links, and keeping the address true.
import { batch, signal } from "@preact/signals";
import { maxFileBytes } from "../engine/core.ts";
import { isLink, type LinkView, LONGEST_LINK, packLink, unpackLink } from "./link-format.ts";
import type { MazeFile } from "./maze-file.ts";
import type { Task } from "./tasks.ts";
import type { Viewer } from "./viewer.ts";

/** A view is this very moment. An animation plays from its start, and a challenge opens for playing. */
export type LinkPurpose = "view" | "animation" | "challenge";

const count = (value: unknown): number | null =>
  Number.isSafeInteger(value) ? Math.max(0, value as number) : null;

const TAB_RECORD = "mazescope-link";

export class Links {
  private readonly inAddress = signal<{ fragment: string; file: MazeFile } | null>(null);

  constructor(private readonly viewer: Viewer) {}

  async start(): Promise<void> {
    const { host, workspace } = this.viewer;
    const { address } = host;
    if (!address) return;
    // The address holds a link only while that link's maze shows, or a reload would lose later work.
    this.viewer.follow(() => {
      const linked = this.inAddress.value;
      if (!linked || linked.file === workspace.file.value) return;
      if (address.fragment() === linked.fragment) address.setFragment("");
      host.tab?.write(TAB_RECORD, {});
      this.inAddress.value = null;
    });
    const openAddress = async (): Promise<void> => {
      const fragment = address.fragment();
      if (!isLink(fragment)) return;
      await this.open(fragment);
      this.keepInAddress(fragment);
    };
    this.viewer.onDispose(address.onChange(openAddress));
    const fragment = address.fragment();
    // After a reload the tab has its own file back, which may hold more than the link's one case.
    if (
      this.viewer.autosave.isRestored &&
      isLink(fragment) &&
      host.tab?.read(TAB_RECORD).fragment === fragment
    ) {
      this.keepInAddress(fragment);
      await unpackLink(fragment, maxFileBytes()).then(
        ({ view }) => this.viewer.predicting.isOn.value || this.seek(view),
        () => openAddress(),
      );
    } else {
      await openAddress();
    }
  }

  open(fragment: string): Promise<void> {
    const { tasks, opening, workspace, choices } = this.viewer;
    return tasks.run("open", "Opening the link", async (task) => {
      const { view, bytes } = await task.wait(unpackLink(fragment, maxFileBytes()));
      const next = await opening.read(task, "This link is damaged", bytes);
      if (!next) return;
      batch(() => {
        workspace.open({
          ...next,
          name: typeof view.name === "string" ? view.name : "Linked maze",
        });
        choices.apply(view);
      });
      this.seek(view);
    });
  }

  /** The current case's fragment, or null where the maze is too big for a usable link. */
  async make(task: Task, purpose: LinkPurpose): Promise<string | null> {
    const { workspace, choices, playback, editing } = this.viewer;
    const { name, cases, index } = workspace.file.value;
    const view: LinkView = {
      name: (cases.length > 1 ? `${name}, case ${index + 1}` : name).slice(0, 200),
      ...choices.asData(),
      mode: purpose === "challenge" ? "play" : choices.mode.value,
    };
    if (purpose === "view" && view.mode !== "play") {
      view.step = playback.step.value;
      view.move = playback.move.value === null ? undefined : Math.ceil(playback.move.value);
    }
    const text = editing.caseText.value ?? (await task.job("write", [[cases[index]]]));
    const fragment = await task.wait(packLink(view, text));
    if (fragment.length > LONGEST_LINK) return null;
    if (purpose === "view" && workspace.puzzle.value === cases[index]) this.keepInAddress(fragment);
    return fragment;
  }

  private seek(view: Record<string, unknown>): void {
    const step = count(view.step);
    if (step !== null) this.viewer.playback.seek(step, count(view.move));
  }

  private keepInAddress(fragment: string): void {
    this.viewer.host.tab?.write(TAB_RECORD, { fragment });
    this.viewer.host.address?.setFragment(fragment);
    this.inAddress.value = { fragment, file: this.viewer.workspace.file.value };
  }
}
