// Making and opening links, and keeping the address true.
import { batch, signal } from "@preact/signals";
import { maxFileBytes } from "../engine/core.ts";
import type { Puzzle } from "../engine/types.ts";
import { isLink, type LinkView, LONGEST_LINK, packLink, unpackLink } from "./link-format.ts";
import type { Task } from "./tasks.ts";
import type { Viewer } from "./viewer.ts";

/** A view is this very moment. An animation plays from its start, and a challenge opens for playing. */
export type LinkPurpose = "view" | "animation" | "challenge";

const count = (value: unknown): number | null =>
  Number.isSafeInteger(value) ? Math.max(0, value as number) : null;

/** Opening the same link twice makes one recent maze. */
function idOf(bytes: Uint8Array): string {
  const hash = (seed: number): number =>
    bytes.subarray(0, 1 << 20).reduce((sum, byte) => Math.imul(sum ^ byte, 16777619) >>> 0, seed);
  return `link-${hash(2166136261)}-${hash(bytes.length)}`;
}

export class Links {
  private readonly inAddress = signal<{ fragment: string; puzzle: Puzzle } | null>(null);

  constructor(private readonly viewer: Viewer) {}

  async start(): Promise<void> {
    const { host, workspace } = this.viewer;
    const { address } = host;
    if (!address) return;
    // The address holds a link only while that link's maze shows, or a reload would lose later work.
    this.viewer.follow(() => {
      const linked = this.inAddress.value;
      if (!linked || linked.puzzle === workspace.puzzle.value) return;
      if (address.fragment() === linked.fragment) address.setFragment("");
      this.inAddress.value = null;
    });
    const openAddress = async (): Promise<void> => {
      const fragment = address.fragment();
      if (!isLink(fragment)) return;
      await this.open(fragment);
      this.keepInAddress(fragment);
    };
    this.viewer.onDispose(address.onChange(openAddress));
    await openAddress();
  }

  open(fragment: string): Promise<void> {
    const { tasks, opening, workspace, choices, playback } = this.viewer;
    return tasks.run("open", "Opening the link", async (task) => {
      const { view, bytes } = await task.wait(unpackLink(fragment, maxFileBytes()));
      const next = await opening.read(task, "This link is damaged", bytes);
      if (!next) return;
      batch(() => {
        workspace.open({
          ...next,
          id: idOf(bytes),
          name: typeof view.name === "string" ? view.name : "Linked maze",
        });
        choices.apply(view);
      });
      const step = count(view.step);
      if (step !== null) playback.seek(step, count(view.move));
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

  private keepInAddress(fragment: string): void {
    this.viewer.host.address?.setFragment(fragment);
    this.inAddress.value = { fragment, puzzle: this.viewer.workspace.puzzle.value };
  }
}
