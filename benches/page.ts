// The page's size, its start, and how soon an edit shows.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { median, ms, type Row } from "./row.ts";

const PAGE = "dist/index.html";

// Scripts for the page are text, since the TypeScript runner adds helpers to functions that the page lacks.
const NOTE_FIRST_DRAWING = `
  window.drawnAt = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (!document.querySelector("canvas.maze")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { childList: true, subtree: true }));`;

/** Presses a cell on the best route, and counts frames until the Result and the picture have both changed. */
const TIME_AN_EDIT = `(async () => {
  const canvas = document.querySelector("canvas.maze");
  const look = () => [document.querySelector("output").textContent, canvas.toDataURL()];
  const frame = () => new Promise(requestAnimationFrame);
  await frame();
  const before = look();
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const press = { clientX: x + width * 0.445, clientY: y + height * 0.09, buttons: 1, bubbles: true };
  const began = performance.now();
  canvas.dispatchEvent(new PointerEvent("pointerdown", press));
  await null;
  const work = performance.now() - began;
  let frames = 0;
  do await frame();
  while (++frames < 60 && look().some((part, place) => part === before[place]));
  canvas.dispatchEvent(new PointerEvent("pointerup", press));
  return [frames, work];
})()`;

/** The browser goes on setting up a new profile for about this long, on the same cores as the page. */
const SETTLE_MS = 1500;

/** In a profile of its own. */
export async function freshPage(browser: Browser, settleMs = SETTLE_MS): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(NOTE_FIRST_DRAWING);
  await page.waitForTimeout(settleMs);
  await page.goto(pathToFileURL(PAGE).href);
  return page;
}

export const toEnd = (page: Page): Promise<void> =>
  page.getByRole("slider", { name: "Search step" }).press("End");

export async function* pageRows(browser: Browser): AsyncGenerator<Row> {
  const kilobytes = gzipSync(readFileSync(PAGE)).length / 1000;
  yield { what: "dist/index.html, gzipped", detail: "", value: kilobytes, unit: " KB", atMost: 450 };

  const starts: number[] = [];
  const coldStarts: number[] = [];
  const edits: [number, number][] = [];
  for (let round = 0; round < 9; round++) {
    const hurried = await freshPage(browser, 0);
    coldStarts.push(await hurried.evaluate("drawnAt"));
    await hurried.close();
    const page = await freshPage(browser);
    starts.push(await page.evaluate("drawnAt"));
    await toEnd(page);
    edits.push(await page.evaluate(TIME_AN_EDIT));
    await page.close();
  }
  for (const [what, times, atMost] of [
    ["from navigation to the first drawn maze", starts, 200],
    ["the same, while the browser is still making its profile", coldStarts, 400],
  ] as const)
    yield {
      what,
      detail: "median of 9",
      value: median(times),
      unit: " ms",
      atMost,
    };
  const work = median(edits.map((edit) => edit[1]));
  yield {
    what: "an edit to a judge-size maze shows after",
    detail: `${ms(work)} of work`,
    value: Math.max(...edits.map((edit) => edit[0])),
    unit: " frame",
    atMost: 1,
  };
}

/** Times the next click, from its press until the Result has been taken away and is back. */
const TIME_A_RESULT = `void (window.resultAfter = new Promise((resolve) => {
  const result = document.querySelector("output");
  addEventListener("pointerdown", ({ timeStamp }) => new MutationObserver((_, observer) => {
    if (!/\\d|No route/.test(result.textContent)) return;
    observer.disconnect();
    resolve(performance.now() - timeStamp);
  }).observe(result, { childList: true, characterData: true, subtree: true }), { once: true, capture: true });
}))`;

/** Each round builds or erases one wall, and the command then solves the same edited maze. */
export async function resultRow(
  browser: Browser,
  command: string,
  path: string,
  scratch: string,
): Promise<Row> {
  const page = await freshPage(browser);
  const result = page.getByRole("status", { name: "Result" });
  await page.getByLabel("Open file").setInputFiles(path);
  await page.getByRole("heading", { name: /\.in$/ }).waitFor();
  await page.getByRole("tab", { name: "Text" }).click();
  await toEnd(page);
  const ours: number[] = [];
  const theirs: number[] = [];
  for (let round = 0; round < 5; round++) {
    await page.getByRole("timer").waitFor({ timeout: 120_000 });
    await page.evaluate(TIME_A_RESULT);
    await page.locator("canvas.maze").click({ position: { x: 300 + 40 * round, y: 250 } });
    ours.push(await page.evaluate("resultAfter"));
    // The watched search has ended once its clock shows, and leaves the cores to the command.
    await page.getByRole("timer").waitFor({ timeout: 120_000 });
    const edited = join(scratch, "edited.in");
    writeFileSync(edited, await page.getByRole("textbox", { name: "Puzzle text" }).inputValue());
    const began = performance.now();
    const answer = execFileSync(command, ["solve", edited], { encoding: "utf8" });
    theirs.push(performance.now() - began);
    assert.equal(await result.textContent(), `${answer.trim()} s`);
  }
  await page.close();
  return {
    what: "time to the Result after an edit to the 50×50 Binary Land, against solve",
    detail: `${ms(median(ours))} against ${ms(median(theirs))}`,
    value: median(ours) / median(theirs),
    unit: "×",
    atMost: 3,
  };
}
