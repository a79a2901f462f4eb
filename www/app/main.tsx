import type { JSX } from "preact";
import { render } from "preact";
import { causeOf, logFailure } from "../engine/errors.ts";
import { loadCore } from "../engine/load.ts";
import { serveJobs } from "../engine/worker.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { addFont } from "../ui/font/font.ts";
import type { Host } from "../viewer/base/host.ts";
import { isLink, unpackLink } from "../viewer/sharing/link-format.ts";
import { listSaves, loadText } from "../viewer/storage/save-format.ts";
import { listenForFiles, pageHost, presentInFullScreen } from "./host/browser.ts";
import { followServedFiles } from "./host/served.ts";
import { mount } from "./mount.tsx";
import { createViewer } from "./viewer.ts";

const root = (): HTMLElement => document.getElementById("app") as HTMLElement;

let ownAddress: string | undefined;

/** The page is one file, so its script is the workers' too. */
function newWorker(): Worker {
  const ownScript = document.querySelector("script[type=module]")?.textContent ?? "";
  ownAddress ??= URL.createObjectURL(new Blob([ownScript], { type: "text/javascript" }));
  return new Worker(ownAddress);
}

/** The core, which knows the limit for a link, is missing here. This is more than a text box can show. */
const MOST_KEPT_BYTES = 4 << 20;

/** The linked maze's text or the latest saved one's, which need no WebAssembly. */
async function keptText({ address, storage }: Host): Promise<string | null> {
  const fragment = address?.fragment() ?? "";
  if (isLink(fragment)) return new TextDecoder().decode((await unpackLink(fragment, MOST_KEPT_BYTES)).bytes);
  const latest = storage && (await listSaves(storage)).entries[0];
  return latest ? loadText(storage, latest) : null;
}

/** What shows where WebAssembly is missing. Nothing is saved from here, so nothing is lost. */
function CannotRun({ cause, text }: { cause: string; text: string | null }): JSX.Element {
  return (
    <main class="cannot-run stacked">
      <h1>mazescope cannot run</h1>
      <p role="alert">
        WebAssembly is missing or switched off in this browser ({cause}). Your maze is kept: reload, or open
        this address in a current browser.
      </p>
      {text && <textarea aria-label="Puzzle text" readOnly rows={14} wrap="off" value={text} />}
    </main>
  );
}

async function giveUp(host: Host, error: unknown): Promise<void> {
  const text = await keptText(host).catch((cause) => logFailure("recover the maze's text", cause) ?? null);
  render(<CannotRun cause={causeOf(error)} text={text} />, root());
}

async function start(host: Host): Promise<void> {
  // The database opens while the core loads. A failure comes again, and is reported, when the saves are listed.
  void Promise.allSettled([host.storage?.read([])]);
  const [workers] = await Promise.all([loadCore(newWorker), addFont(document)]);
  const viewer = await createViewer({ workers, puzzles: PUZZLES, host });
  if (!host.isEmbedded) listenForFiles(viewer);
  presentInFullScreen(viewer, document.documentElement);
  mount(viewer, root());
  void followServedFiles(viewer);
  // Tabs, bookmarks and the browser's history go by it.
  viewer.life.follow(() => {
    const { name, origin } = viewer.workspace.file.value;
    document.title = origin === "built-in" ? "mazescope: see a search solve a maze" : `${name} · mazescope`;
  });

  addEventListener("error", ({ error }) => error && viewer.messages.reportBug(error));
  addEventListener("unhandledrejection", ({ reason }) => viewer.messages.reportBug(reason));
}

if (typeof document === "undefined") {
  serveJobs();
} else {
  const host = pageHost();
  start(host).catch((error) => giveUp(host, error));
}
