// Taking work elsewhere: links and text.
import { later } from "../engine/background.ts";
import type { Puzzle } from "../engine/types.ts";
import { tell, whileBusy } from "../state/messages.ts";
import { keepInAddress } from "../state/opening.ts";
import { linkFragment } from "../state/sharing.ts";
import { file } from "../state/workspace.ts";
import { openDialog, textToCopy } from "./dialogs/Dialog.tsx";

export function download(content: Blob, ending: string, stem = file.value.name): void {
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
async function copy(what: string, making: Promise<string | null>, caveat = ""): Promise<void> {
  // Safari allows the write only within the click, so it is handed the promise.
  const blob = making.then((text) =>
    text === null ? Promise.reject() : new Blob([text], { type: "text/plain" }),
  );
  blob.catch(() => {});
  const write = async (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  const written = write().then(
    () => true,
    () => false,
  );
  const text = await making;
  if (text === null) return;
  try {
    if (!(await written)) await navigator.clipboard.writeText(text);
    tell(`${what} copied.${caveat}`);
  } catch {
    textToCopy.value = text;
    openDialog("copy");
  }
}

export const pageAddress = (): string => location.href.split(/[?#]/)[0];

function copyAddress(
  what: string,
  purpose: Parameters<typeof linkFragment>[0],
  dress: (fragment: string) => string,
): void {
  const making = linkFragment(purpose).then((fragment) => {
    if (fragment === null) openDialog("too-big");
    else if (purpose === "view") keepInAddress(fragment);
    return fragment && dress(fragment);
  });
  const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);
  const remedy =
    purpose === "animation"
      ? "put the page on a web host first"
      : "others can paste it onto their own mazescope page";
  void whileBusy("Packing", () =>
    copy(what, making, isLocal ? ` It points at this computer: ${remedy}.` : ""),
  );
}

export const copyLink = (): void => copyAddress("Link", "view", (fragment) => `${pageAddress()}#${fragment}`);
export const copyChallenge = (): void =>
  copyAddress("Challenge link", "challenge", (fragment) => `${pageAddress()}#${fragment}`);

export function copyEmbedCode(): void {
  const source = (fragment: string): string =>
    `${pageAddress()}?embed#${fragment}`.replaceAll("&", "&amp;").replaceAll('"', "%22");
  copyAddress(
    "Embed code",
    "animation",
    (fragment) =>
      `<iframe src="${source(fragment)}" title="A maze search in mazescope" width="720" height="560" style="max-width:100%;border:0" loading="lazy"></iframe>`,
  );
}

export const copyText = (cases: Puzzle[]): Promise<void> =>
  whileBusy("Writing", () => copy("Text", later("write", [cases])));

export function downloadText(cases: Puzzle[]): Promise<void> {
  const { name, index, cases: all } = file.value;
  const ending = cases.length < all.length ? `-case-${index + 1}.txt` : ".txt";
  return whileBusy("Writing", async () =>
    download(new Blob([await later("write", [cases])], { type: "text/plain" }), ending, name),
  );
}
