// Taking work elsewhere: links and text.
import { logFailure } from "../engine/errors.ts";
import type { Puzzle } from "../engine/types.ts";
import type { Task } from "../viewer/base/tasks.ts";
import { USUAL_STEPS } from "../viewer/maze/assignment.ts";
import { OUTGROWN } from "../viewer/maze/editing.ts";
import { titleOf } from "../viewer/maze/maze-file.ts";
import { sourceOf } from "../viewer/maze/texts.ts";
import type { LinkPurpose } from "../viewer/sharing/links.ts";
import type { Viewer } from "../viewer/viewer.ts";

export function download(content: Blob, ending: string, stem: string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(content);
  anchor.download = `${
    stem
      .replace(/\.\w{1,5}$/, "")
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 80) || "maze"
  }${ending}`;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** Where the browser refuses the clipboard, the text is shown for copying by hand. */
export async function copy(
  { messages, layout }: Viewer,
  what: string,
  making: Promise<string | null>,
  caveat = "",
): Promise<void> {
  // Safari allows the write only within the click, so it is handed the promise.
  const blob = making.then((text) =>
    text === null ? Promise.reject() : new Blob([text], { type: "text/plain" }),
  );
  // A failure to make the text is thrown below, where `making` is awaited.
  blob.catch(() => {});
  const write = async (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  const written = write().then(
    () => true,
    (error) => logFailure("hand the clipboard a promise", error),
  );
  const text = await making;
  if (text === null) return;
  try {
    if (!(await written)) await navigator.clipboard.writeText(text);
    messages.tell(`${what} copied.${caveat}`);
  } catch (error) {
    logFailure("write to the clipboard", error);
    layout.showDialog({ name: "copy", text });
  }
}

export const pageAddress = (): string => location.href.split(/[?#]/)[0];

export function copyAddress(
  viewer: Viewer,
  what: string,
  purpose: LinkPurpose,
  toText = (fragment: string): string => `${pageAddress()}#${fragment}`,
): void {
  const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);
  const remedy =
    purpose === "animation"
      ? "put the page on a web host first"
      : "others can paste it onto their own mazescope page";
  void viewer.tasks.run("export", "Packing", (task) => {
    const making = viewer.links.make(task, purpose).then((fragment) => {
      if (fragment === null) viewer.layout.showDialog({ name: "too-big" });
      return fragment && toText(fragment);
    });
    return copy(viewer, what, making, isLocal ? ` It points at this computer: ${remedy}.` : "");
  });
}

export function copyChallenge(viewer: Viewer): void {
  const { file, puzzle } = viewer.workspace;
  const terms = { title: titleOf(file.value), note: "", first: 0, steps: USUAL_STEPS };
  copyAddress(viewer, "Challenge link", { ...terms, puzzle: puzzle.value });
}

export function copyEmbedCode(viewer: Viewer): void {
  copyAddress(viewer, "Embed code", "animation", (fragment) => {
    const source = `${pageAddress()}?embed#${fragment}`.replaceAll("&", "&amp;").replaceAll('"', "%22");
    return `<iframe src="${source}" title="A maze search in mazescope" width="720" height="560" style="max-width:100%;border:0" loading="lazy"></iframe>`;
  });
}

/** All the cases or the one on show, for the user's program: in the form in which they were opened. */
async function inputFor(
  { workspace }: Viewer,
  task: Task,
  cases: Puzzle[],
): Promise<{ text: string; caveat?: string }> {
  const file = workspace.file.value;
  const source = sourceOf(file);
  const only = cases.length < file.cases.length ? file.index : undefined;
  const own = source && (await task.job("inOwnForm", [source, cases, only]));
  return own ? { text: own } : { text: await task.job("write", [cases]), caveat: source && OUTGROWN };
}

export const copyText = (viewer: Viewer, cases: Puzzle[]): Promise<void> =>
  viewer.tasks.run("export", "Writing", async (task) => {
    const input = inputFor(viewer, task, cases);
    await copy(
      viewer,
      "Text",
      input.then(({ text }) => text),
    );
    const { caveat } = await input;
    if (caveat) viewer.messages.tell(`Text copied. ${caveat}`);
  });

export const downloadInput = (viewer: Viewer, cases: Puzzle[]): Promise<void> =>
  downloadCases(viewer, cases.length, ".txt", async (task) => {
    const { text, caveat } = await inputFor(viewer, task, cases);
    if (caveat) viewer.messages.tell(caveat);
    return text;
  });

export const copyWords = (viewer: Viewer, what: string, text: string): Promise<void> =>
  copy(viewer, what, Promise.resolve(text));

export function downloadText(viewer: Viewer, cases: Puzzle[]): Promise<void> {
  return downloadCases(viewer, cases.length, ".txt", (task) => task.job("write", [cases]));
}

export function downloadGrid(viewer: Viewer): Promise<void> {
  const puzzle = viewer.workspace.puzzle.value;
  return downloadCases(viewer, 1, ".grid.txt", (task) => task.job("writeGrid", [puzzle]));
}

export function downloadCases(
  { workspace, tasks }: Viewer,
  count: number,
  ending: string,
  write: (task: Task) => Promise<string>,
): Promise<void> {
  const { name, index, cases } = workspace.file.value;
  const part = count < cases.length ? `-case-${index + 1}` : "";
  return tasks.run("export", "Writing", async (task) =>
    download(new Blob([await write(task)], { type: "text/plain" }), part + ending, name),
  );
}
