// Frame times and the longest task, while a user plays, scrubs, pans and draws on a big maze.
import { readFileSync, writeFileSync } from "node:fs";
import type { Browser, Page } from "@playwright/test";
import { init, parse, search } from "../npm/index.ts";
import { toEnd } from "./page.ts";
import { ms, percentile, type Row } from "./row.ts";

const SECONDS_EACH = 4;

declare global {
  var frameGaps: number[];
  var redraws: number;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  args?: { name?: string };
}

async function longestTask(browser: Browser, page: Page, activity: () => Promise<void>): Promise<number> {
  await browser.startTracing(page, { categories: ["-*", "toplevel"] });
  await activity();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threads = new Set(
    events.filter(({ args }) => args?.name === "CrRendererMain").map(({ pid, tid }) => `${pid} ${tid}`),
  );
  const tasks = events.filter(
    ({ name, pid, tid }) => name.endsWith("RunTask") && threads.has(`${pid} ${tid}`),
  );
  if (tasks.length === 0) throw new Error("the trace holds no task of the page");
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur / 1000), 0);
}

// Frames that draw nothing are quick, so the board's redraws are counted too.
const COUNT_FRAMES = `
  frameGaps = [];
  redraws = 0;
  requestAnimationFrame(function tick(now) {
    frameGaps.push(now - tick.last || 0);
    tick.last = now;
    requestAnimationFrame(tick);
  });
  const board = document.querySelector("canvas.maze");
  const pen = board.getContext("2d");
  void (board.getContext = () => (redraws++, pen));`;

/** The 95th-percentile frame time, and the percentage of frames that redraw the board. */
async function watchFrames(page: Page, activity: () => Promise<void>): Promise<[number, number]> {
  await page.evaluate("frameGaps = [], redraws = 0");
  await activity();
  const [gaps, drawn] = await page.evaluate(() => [frameGaps, redraws] as const);
  return [percentile(gaps, 0.95), (100 * drawn) / gaps.length];
}

/** Drags round an ellipse in the middle of an element, with a move each frame. */
async function sweep(
  page: Page,
  selector: string,
  reach: [number, number],
  button: "left" | "right" = "left",
): Promise<void> {
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not on show`);
  // Playwright's own mouse looks for drag-and-drop after each move, and so moves only every other frame.
  const input = await page.context().newCDPSession(page);
  const send = (type: "mousePressed" | "mouseMoved" | "mouseReleased", angle: number): Promise<unknown> =>
    input.send("Input.dispatchMouseEvent", {
      type,
      button,
      clickCount: 1,
      x: box.x + box.width * (0.5 + reach[0] * Math.cos(angle)),
      y: box.y + box.height * (0.5 + reach[1] * Math.sin(angle)),
    });
  const began = performance.now();
  const angle = (): number => (performance.now() - began) / 700;
  await send("mousePressed", 0);
  while (performance.now() < began + SECONDS_EACH * 1000) await send("mouseMoved", angle());
  await send("mouseReleased", angle());
  await page.mouse.move(0, 0);
}

async function openFile(page: Page, path: string): Promise<void> {
  await page.getByLabel("Open file").setInputFiles(path);
  await page.getByRole("heading", { name: /\.in$/ }).waitFor();
}

/** Opens the log of BFS on the maze that is on show, and times that until all its steps are on the timeline. */
async function logRow(page: Page, path: string, logPath: string): Promise<Row> {
  await init();
  const lines = Array.from(search(parse(readFileSync(path)).puzzles[0]), ({ state, cost }) =>
    [...Object.values(state), cost].join(" "),
  );
  writeFileSync(logPath, lines.join("\n"));
  await toEnd(page);
  await page.getByRole("timer").waitFor({ timeout: 120_000 });
  const began = performance.now();
  await page.getByLabel("Open file").setInputFiles(logPath);
  await page.locator("option[value=log]:checked").waitFor({ state: "attached" });
  await page.locator(`[aria-label="Search step"][max="${lines.length}"]`).waitFor();
  const value = (performance.now() - began) / 1000;
  return {
    what: "a log is read and all on the timeline after",
    detail: `${lines.length.toLocaleString("en")} lines`,
    value,
    unit: " s",
    atMost: 3,
  };
}

/** With a `logPath`, a log is written there, and is played in place of the search. */
export async function* frameRows(
  browser: Browser,
  page: Page,
  name: string,
  path: string,
  logPath?: string,
): AsyncGenerator<Row> {
  const click = (button: string): Promise<void> =>
    page.getByRole("button", { name: button, exact: true }).click();
  const rest = (): Promise<void> => page.waitForTimeout(SECONDS_EACH * 1000);
  await toEnd(page);
  await page.evaluate(COUNT_FRAMES);
  const [idle] = await watchFrames(page, rest);
  await openFile(page, path);
  if (logPath) yield await logRow(page, path, logPath);

  // Playing starts as the file opens, so it shares its frames with the search itself.
  const activities: Record<string, { prepare?(): Promise<void>; act(): Promise<void> }> = {
    playing: { act: rest },
    scrubbing: {
      async prepare() {
        await toEnd(page);
        await page.getByRole("timer").waitFor({ timeout: 120_000 });
      },
      act: () => sweep(page, "[aria-label='Search step']", [0.48, 0]),
    },
    panning: {
      // The zoom buttons show only on a maze that is too large to read, or once it is zoomed.
      prepare: () => page.keyboard.press("+").then(() => click("Zoom in")),
      act: () => sweep(page, "canvas.maze", [0.3, 0.3], "right"),
    },
    drawing: { prepare: () => click("Fit to view"), act: () => sweep(page, "canvas.maze", [0.15, 0.2]) },
  };
  const frames: [string, number][] = [];
  const drawn: [string, number][] = [];
  const tasks: [string, number][] = [];
  for (const [activity, { prepare, act }] of Object.entries(activities)) {
    await prepare?.();
    const task = await longestTask(browser, page, async () => {
      const [slow, share] = await watchFrames(page, act);
      frames.push([activity, slow]);
      drawn.push([activity, share]);
    });
    tasks.push([activity, task]);
  }
  const listed = (figures: [string, number][]): string =>
    figures.map(([activity, figure]) => `${activity} ${figure.toFixed(0)}`).join(", ");
  const worst = (figures: [string, number][]): number => Math.max(...figures.map(([, figure]) => figure));
  yield {
    what: `${name}: 95th-percentile frame against idle`,
    detail: `${listed(frames)}, idle ${ms(idle)}`,
    value: worst(frames) / idle,
    unit: "×",
    atMost: 1.25,
  };
  yield {
    what: `${name}: frames that redraw the board`,
    detail: listed(drawn),
    value: Math.min(...drawn.map(([, share]) => share)),
    unit: "%",
  };
  yield {
    what: `${name}: longest task`,
    detail: listed(tasks),
    value: worst(tasks),
    unit: " ms",
    atMost: 50,
  };
}
