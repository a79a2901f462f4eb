// Opening files, links and examples. Each is one undo, and a refused one changes nothing.
import { batch, effect } from "@preact/signals";
import { atOnce, later } from "../engine/background.ts";
import { checkLength, decode } from "../engine/core.ts";
import type { Reading } from "../engine/reading.ts";
import type { Algorithm, Recipe } from "../engine/types.ts";
import { type Example, exampleCases } from "../examples/gallery.ts";
import { check } from "./checking.ts";
import { applyChoices } from "./choices.ts";
import { isLink, unpackLink } from "./link-format.ts";
import { problem, whileBusy } from "./messages.ts";
import { seek } from "./playback.ts";
import { chooseAlgorithm, chooseRival, chosenPick, mode, panel, USUAL } from "./settings.ts";
import { kind, type MazeFile, newFile, open, puzzle } from "./workspace.ts";

const QUICK_BYTES = 200_000;

async function readAnySize(bytes: Uint8Array): Promise<Reading> {
  return bytes.length <= QUICK_BYTES ? atOnce("read", [bytes]) : later("read", [bytes]);
}

/** Null where it is refused, which the user is told. */
async function readFile(name: string, bytes: Uint8Array): Promise<MazeFile | null> {
  const reading = await readAnySize(bytes);
  if ("fault" in reading) {
    problem.value = { ...reading.fault, source: name, text: reading.text };
    return null;
  }
  const { puzzles, warnings, text } = reading;
  return newFile(name, puzzles, { warnings, text: puzzles.length === 1 ? text : null });
}

/** The text, where it looks like a program's output: one number or route a line. */
function answersIn(bytes: Uint8Array): string | null {
  try {
    const text = decode(bytes);
    return /[^\s\dnesw-]|\S[ \t]+\S/i.test(text) ? null : text;
  } catch {
    // The reader names the cause.
    return null;
  }
}

export function openBlob(name: string, blob: Blob): Promise<void> {
  return whileBusy(`Reading ${name}`, async () => {
    checkLength(blob.size);
    const bytes = new Uint8Array(await blob.arrayBuffer());
    const output = panel.value === "check" && mode.value !== "play" ? answersIn(bytes) : null;
    if (output) return check(output);
    const next = await readFile(name, bytes);
    if (!next) return;
    open(next);
    if (next.cases.length > 20 && panel.value === "text") panel.value = "cases";
  });
}

/** The fragment of a pasted address, where it is one of our links. */
export function linkIn(text: string): string | undefined {
  const fragment = text.trim().match(/^\S*#(\S+)$/)?.[1];
  return fragment && isLink(fragment) ? fragment : undefined;
}

export function openPasted(text: string): Promise<void> {
  const fragment = linkIn(text);
  return fragment ? openLink(fragment) : openBlob("Pasted text", new Blob([text]));
}

const count = (value: unknown): number | null =>
  Number.isSafeInteger(value) ? Math.max(0, value as number) : null;

/** Opening the same link twice makes one recent maze. */
function idOf(bytes: Uint8Array): string {
  const hash = (seed: number): number =>
    bytes.subarray(0, 1 << 20).reduce((sum, byte) => Math.imul(sum ^ byte, 16777619) >>> 0, seed);
  return `link-${hash(2166136261)}-${hash(bytes.length)}`;
}

function openLink(fragment: string): Promise<void> {
  return whileBusy("Opening the link", async () => {
    const { view, bytes } = await unpackLink(fragment);
    const next = await readFile("This link is damaged", bytes);
    if (!next) return;
    batch(() => {
      open({ ...next, id: idOf(bytes), name: typeof view.name === "string" ? view.name : "Linked maze" });
      applyChoices(view);
    });
    const step = count(view.step);
    if (step !== null) seek(step, count(view.move));
  });
}

/** The address holds a link only while the page shows that link's maze, or a reload would lose later work. */
export function keepInAddress(fragment: string): void {
  const linked = puzzle.peek();
  const setAddress = (ending: string): void =>
    history.replaceState(null, "", location.href.split("#")[0] + ending);
  setAddress(`#${fragment}`);
  const stop = effect(() => {
    if (puzzle.value === linked) return;
    if (location.hash === `#${fragment}`) setAddress("");
    stop();
  });
}

export async function openAddress(): Promise<void> {
  const fragment = location.hash.slice(1);
  if (!isLink(fragment)) return;
  await openLink(fragment);
  keepInAddress(fragment);
}

export const exampleId = ({ id }: Example): string => `example-${id}`;

export function exampleFile(example: Example, cases = exampleCases(example)): MazeFile {
  return newFile(example.title, cases, { id: exampleId(example), index: example.index ?? 0 });
}

export function openExample(example: Example): Promise<void> {
  return whileBusy(`Making ${example.title}`, async () => {
    const cases = typeof example.source === "string" ? undefined : await later("generate", [example.source]);
    batch(() => {
      open(exampleFile(example, cases));
      const [first, second]: Algorithm[] = example.algorithms ?? [USUAL[kind.value]];
      chooseAlgorithm(first);
      if (second) chooseRival(second);
      chosenPick.value = null;
      if (mode.value !== "play") mode.value = second ? "compare" : "watch";
    });
  });
}

export function openGenerated(recipe: Recipe): Promise<void> {
  return whileBusy("Generating", async () => {
    open(newFile(`${recipe.style}, seed ${recipe.seed}`, await later("generate", [recipe])));
  });
}
