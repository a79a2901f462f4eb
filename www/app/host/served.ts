// The maze and the log that `mazescope-web` was given. Each is opened again once it has been written.
import { checkLength, decode, write } from "../../engine/core.ts";
import { causeOf } from "../../engine/errors.ts";
import type { Settings } from "../../features/my-program/diagnosing.ts";
import { isLink } from "../../viewer/sharing/link-format.ts";
import type { AppViewer } from "../viewer.ts";

/** A file is read once two looks this far apart find it the same, so not while it is being written. */
const LOOK_EVERY_MS = 150;
const RETRY_EVERY_MS = 1000;
const STOPPED = "mazescope-web has stopped, so its files are not watched.";

/** Its stamp changes with each writing, and is missing while there is no such file. */
type Served = { name: string; stamp?: string; size: number };
type Role = "maze" | "log";

async function fetched(path: string): Promise<Response> {
  const response = await fetch(`/files/${path}`);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export async function followServedFiles(viewer: AppViewer): Promise<void> {
  if (!document.querySelector("meta[name=mazescope-files]")) return;
  const { choices, diagnosing, messages, opening, traces, workspace } = viewer;
  let settings: Settings = {};
  /** The maze that was on show when MAZE was refused, or asked about. The log is not for that one. */
  let wrongMaze: string | undefined;
  const opened: Partial<Record<Role, string>> = {};

  const open: Record<Role, (name: string, content: Blob) => Promise<void>> = {
    async maze(name, content) {
      const before = workspace.file.value;
      await opening.openFile(name, content);
      const { id, cases } = workspace.file.value;
      wrongMaze = id === before.id ? id : undefined;
      opened.log = undefined;
      if (before.name !== name) settings = {};
      // After a reload the tab has this maze already, with the user's choices.
      if (wrongMaze || before.name !== name || write(before.cases) !== write(cases)) return;
      workspace.open(before);
      workspace.close(id);
    },
    async log(_, content) {
      diagnosing.enter(decode(new Uint8Array(await content.arrayBuffer())), settings);
    },
  };

  let seen: Partial<Record<Role, Served>> | undefined;
  const look = async (): Promise<void> => {
    const before = seen;
    const now: typeof seen = await (await fetched("stamps")).json();
    seen = now;
    for (const role of ["maze", "log"] as const) {
      const { name = "", stamp, size = 0 } = now?.[role] ?? {};
      // A link in the address wins over the files as they are now.
      if (!before && isLink(location.hash.slice(1))) opened[role] = stamp;
      if (!before && !stamp && name) messages.tell(`Waiting for ${name} to be written.`);
      if (before && stamp !== before[role]?.stamp) return;
      // A game is not interrupted.
      const isBusy =
        (before && choices.hidesAnswer.value) || (role === "log" && wrongMaze === workspace.id.value);
      if (!stamp || stamp === opened[role] || isBusy) continue;
      opened[role] = stamp;
      checkLength(size);
      settings = traces.shown.value ?? settings;
      await open[role](name, await (await fetched(role)).blob());
    }
  };

  let failure: string | undefined;
  for (;;) {
    const last = failure;
    failure = await look().then(
      () => undefined,
      (error) => (error instanceof TypeError ? STOPPED : causeOf(error)),
    );
    if (failure && failure !== last) messages.showError(failure);
    if (last === STOPPED && !failure) messages.dismiss();
    await new Promise((done) => setTimeout(done, failure ? RETRY_EVERY_MS : LOOK_EVERY_MS));
  }
}
