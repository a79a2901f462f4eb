import { render } from "preact";
import "./styles/tokens.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/player.css";
import "./styles/game.css";
import "./styles/panels.css";
import "./styles/dialogs.css";
import { followTheme } from "./canvas/theme.ts";
import { loadCore } from "./engine/background.ts";
import { type Example, LAND_SAMPLES, LOOPS } from "./examples/gallery.ts";
import { restore, startAutosave } from "./state/autosave.ts";
import { keepChoicesOverReloads } from "./state/choices.ts";
import { startEditing } from "./state/editing.ts";
import { startGame } from "./state/game.ts";
import { isLink, unpackLink } from "./state/link-format.ts";
import { complain, problem } from "./state/messages.ts";
import { exampleFile, openAddress } from "./state/opening.ts";
import { restart, startPlayback } from "./state/playback.ts";
import { listSaves, loadContent } from "./state/save-format.ts";
import { isEmbedded } from "./state/settings.ts";
import { begin, type MazeFile } from "./state/workspace.ts";
import { App, forgetPlaces } from "./ui/App.tsx";
import { startGameNews } from "./ui/Game.tsx";
import { listenForFiles, listenToKeys } from "./ui/keys.ts";
import { startNarration } from "./ui/narration.ts";
import { Stranded } from "./ui/Stranded.tsx";

const root = document.getElementById("app") as HTMLElement;

/** The linked maze's text or the latest saved one's, which need no WebAssembly. */
async function keptText(): Promise<string | null> {
  const fragment = location.hash.slice(1);
  if (isLink(fragment)) return new TextDecoder().decode((await unpackLink(fragment)).bytes);
  return isEmbedded ? null : (await loadContent((await listSaves()).entries[0].key)).text;
}

async function strand(error: unknown): Promise<void> {
  const text = await keptText().catch(() => null);
  render(<Stranded cause={error instanceof Error ? error.message : String(error)} text={text} />, root);
}

async function start(): Promise<void> {
  const loading = loadCore();
  const restoring = isEmbedded ? undefined : restore(loading);
  await loading;
  const saved = await restoring;
  const builtIn = (example: Example): MazeFile => ({ ...exampleFile(example), origin: "built-in" });
  begin(saved?.kind ?? "binary-land", {
    "binary-land": saved?.files["binary-land"] ?? builtIn(LAND_SAMPLES),
    "wall-maze": saved?.files["wall-maze"] ?? builtIn(LOOPS),
  });
  if (!isEmbedded) keepChoicesOverReloads();
  followTheme();
  startEditing();
  startPlayback();
  restart();
  await openAddress();
  if (saved?.fault && !problem.value) complain(saved.fault);

  startGame();
  startGameNews();
  startNarration();
  forgetPlaces();
  listenToKeys();
  if (!isEmbedded) {
    startAutosave();
    listenForFiles();
  }
  render(<App />, root);

  // A trap leaves the core in an unknown state.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && strand(error));
  addEventListener(
    "unhandledrejection",
    ({ reason }) => reason instanceof WebAssembly.RuntimeError && strand(reason),
  );
}

start().catch(strand);
