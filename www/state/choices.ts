// What is being watched, as plain data for a link or a reload.
import { effect } from "@preact/signals";
import type { LinkView } from "./link-format.ts";
import {
  ALGORITHMS,
  algorithm,
  chooseAlgorithm,
  chooseRival,
  chosenPick,
  mode,
  rival,
  USUAL,
} from "./settings.ts";
import { kind } from "./workspace.ts";

const SESSION = "mazescope-choices";

export const choices = (): LinkView => ({
  algorithm: algorithm.value,
  pick: chosenPick.value ?? undefined,
  mode: mode.value,
  rival: mode.value === "compare" ? rival.value : undefined,
});

const among = <Choice>(allowed: readonly Choice[], value: unknown): Choice | undefined =>
  allowed.find((choice) => choice === value);

/** Whatever is missing, or does not fit the puzzle on show, gets its default. */
export function applyChoices(view: Record<string, unknown>): void {
  const algorithms = ALGORITHMS[kind.value];
  const rivals = kind.value === "binary-land" ? [...algorithms, "other-pick" as const] : algorithms;
  chooseAlgorithm(among(algorithms, view.algorithm) ?? USUAL[kind.value]);
  chooseRival(among(rivals, view.rival) ?? "astar");
  chosenPick.value = among(["gurin", "malon"] as const, view.pick) ?? null;
  mode.value = among(["compare", "play"] as const, view.mode) ?? "watch";
}

export function keepChoicesOverReloads(): void {
  try {
    applyChoices(JSON.parse(sessionStorage.getItem(SESSION) ?? "{}"));
  } catch {
    // The defaults stay.
  }
  effect(() => {
    const record = JSON.stringify(choices());
    try {
      sessionStorage.setItem(SESSION, record);
    } catch {
      // The autosave tells of blocked storage.
    }
  });
}
