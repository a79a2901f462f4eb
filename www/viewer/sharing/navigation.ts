// The way back to the maze that was on show before: by the browser's Back, or by a button for a few seconds.
import { untracked } from "@preact/signals";
import type { Kind } from "../../engine/types.ts";
import { builtInFile, kindOf } from "../maze/maze-file.ts";
import type { MyMazes } from "../storage/my-mazes.ts";
import type { WatchingFloor } from "../watching/floor.ts";
import { isLink, type LinkView } from "./link-format.ts";
import type { Links } from "./links.ts";

const TAB_RECORD = "mazescope-places";

/** Browsers keep no longer a history. */
const MOST_PLACES = 100;

/** What was on show. A file's id does not outlast a reload, but its save's lineage does. */
interface Place {
  name: string;
  lineage?: string;
  builtIn?: Kind;
  index: number;
  moment: LinkView;
}

type Parts = WatchingFloor & { myMazes: MyMazes; links: Links };

export async function followNavigation(parts: Parts): Promise<void> {
  const { life, host, messages, workspace, myMazes, links } = parts;
  const { address, tab } = host;
  if (!address) return;
  // An embed's history is that of the page around it.
  if (host.isEmbedded) return life.onEnd(address.onChange(() => links.openAddress()));

  /** By the id of the file, the latest last. */
  const places = new Map(Object.entries(tab?.read(TAB_RECORD) ?? {}) as [string, Place][]);
  /** Counts the presses of Back or Forward being handled. A maze that opens for one adds no entry to the history. */
  let arrivals = 0;

  const bringBack = async (id: string | undefined): Promise<void> => {
    const place = places.get(id ?? "");
    const open = workspace.withId(id);
    const saved =
      !open && place?.lineage && (await myMazes.list()).find(({ lineage }) => lineage === place.lineage);
    if (address.visited() !== id) return;
    if (open) workspace.open(open);
    else if (saved) await myMazes.open(saved);
    else if (!place || isLink(address.fragment())) return links.openAddress();
    else if (place.builtIn) workspace.open(builtInFile(place.builtIn));
    else return messages.tell(`“${place.name}” is no longer kept.`);
    if (place?.index === workspace.file.value.index) links.resume(place.moment);
  };
  const arrive = (): Promise<void> => {
    arrivals++;
    return bringBack(address.visited()).finally(() => arrivals--);
  };
  life.onEnd(address.onChange(arrive));
  // Coming back from another site may skip places.
  if (address.visited() !== [...places.keys()].at(-1) && !isLink(address.fragment())) await arrive();

  life.follow(() => {
    const { id, name, origin, index } = workspace.file.value;
    if (host.storage) void myMazes.saves.revision.value;
    const lineage = host.storage && myMazes.saves.entryOf(id)?.lineage;
    const builtIn = origin === "built-in" ? workspace.kind.value : undefined;
    places.delete(id);
    places.set(id, { name, lineage, builtIn, index, moment: links.moment() });
    tab?.write(TAB_RECORD, Object.fromEntries([...places].slice(-MOST_PLACES)));
  });

  let seen = new Set<string>();
  life.follow(() => {
    const id = workspace.id.value;
    untracked(() => {
      address.visit(id, seen.size > 0 && arrivals === 0);
      const left = workspace.previous.value;
      const isPushedOut = left?.origin === "edited" && seen.has(left.id) && !seen.has(id);
      const isSwitch =
        workspace.file.value.origin === "built-in" && left && kindOf(left) !== workspace.kind.value;
      if (isPushedOut && !isSwitch && !workspace.assignment.value)
        messages.tell(`“${left.name}” is kept in My mazes.`, {
          label: "Go back",
          take: () => workspace.open(left),
        });
      else if (messages.notice.value?.offer) messages.tell("");
      seen = new Set(workspace.files.value.map((file) => file.id));
    });
  });
}
