// What if?: the changes that would change the answer.
import { signal } from "@preact/signals";
import type { Output } from "../../engine/jobs.ts";
import { type JobResult, jobResult } from "../../viewer/base/job-result.ts";
import type { Floors } from "../../viewer/viewer.ts";

type Parts = Pick<Floors, "workers" | "messages" | "workspace" | "layout" | "results" | "scenes">;

export class WhatIf {
  readonly isOn = signal(false);
  /** The walls and blocks that would change the best cost, in parts as they are found. */
  readonly found: JobResult<Output<"whatIf">[]>;

  constructor(parts: Parts) {
    const { workspace, layout, results, scenes } = parts;
    this.found = jobResult(
      parts,
      "whatIf",
      () => (this.isOn.value && layout.canEdit.value ? { input: [workspace.puzzle.value] } : null),
      (part, before: Output<"whatIf">[] | null) => [...(before ?? []), part],
    );
    scenes.additions.fill(() => {
      const found = this.found.value;
      const best = results.best.value;
      return found && best !== undefined ? () => ({ whatIf: { parts: found, best } }) : undefined;
    });
  }

  turn(isOn: boolean): void {
    this.isOn.value = isOn;
  }
}

export type WithWhatIf = { whatIf: WhatIf };
