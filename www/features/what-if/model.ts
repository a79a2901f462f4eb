// What if?: the changes that would change the answer.

import { signal } from "@preact/signals";
import type { Output } from "../../engine/jobs.ts";
import { type JobResult, jobResult } from "../../viewer/base/job-result.ts";
import type { Floors } from "../../viewer/viewer.ts";

type Parts = Pick<Floors, "workers" | "messages" | "workspace" | "secrecy" | "layout" | "results" | "scenes">;

export class Designing {
  readonly showsWhatIf = signal(false);
  /** The walls that would change the best cost, in parts as they are found. */
  readonly whatIf: JobResult<Output<"whatIf">[]>;

  constructor(parts: Parts) {
    const { workspace, secrecy, layout, results, scenes } = parts;
    this.whatIf = jobResult(
      parts,
      "whatIf",
      () =>
        this.showsWhatIf.value && layout.canEdit.value && !secrecy.isHidden.value
          ? { input: [workspace.puzzle.value] }
          : null,
      (part, before: Output<"whatIf">[] | null) => [...(before ?? []), part],
    );
    scenes.additions.setBy(() => {
      const found = this.whatIf.value;
      const best = results.best.value;
      return found && best !== undefined ? () => ({ whatIf: { parts: found, best } }) : undefined;
    });
  }

  showWhatIf(isOn: boolean): void {
    this.showsWhatIf.value = isOn;
  }
}

export type WithDesigning = { designing: Designing };
