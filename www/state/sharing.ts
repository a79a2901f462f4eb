// The current case and view as a link.
import { later } from "../engine/background.ts";
import { choices } from "./choices.ts";
import { caseText } from "./editing.ts";
import { type LinkView, LONGEST_LINK, packLink } from "./link-format.ts";
import { move, step } from "./playback.ts";
import { mode } from "./settings.ts";
import { file, puzzle } from "./workspace.ts";

/**
 * Null where the maze is too big for a usable link. An animation plays from its start, and a challenge opens
 * for playing.
 */
export async function linkFragment(purpose: "view" | "animation" | "challenge"): Promise<string | null> {
  const { name, cases, index } = file.value;
  const view: LinkView = {
    name: (cases.length > 1 ? `${name}, case ${index + 1}` : name).slice(0, 200),
    ...choices(),
    mode: purpose === "challenge" ? "play" : mode.value,
  };
  if (purpose === "view" && mode.value !== "play") {
    view.step = step.value;
    view.move = move.value === null ? undefined : Math.ceil(move.value);
  }
  const fragment = await packLink(view, caseText.value ?? (await later("write", [[puzzle.value]])));
  return fragment.length <= LONGEST_LINK ? fragment : null;
}
