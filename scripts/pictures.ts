// Makes the README's animation and the docs' pictures from the real page.
import { mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "@playwright/test";
import sharp from "sharp";
import { launchOptions } from "./browser.ts";

const FOLDER = "docs/pictures";

const browser = await chromium.launch(await launchOptions());
mkdirSync(FOLDER, { recursive: true });

/** In a profile of its own, so that no picture shows what another left behind. */
async function open(): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1300, height: 820 }, reducedMotion: "reduce" });
  await page.clock.install({ time: 0 });
  await page.goto(pathToFileURL("dist/index.html").href);
  return page;
}

const click = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).click();

async function look(page: Page): Promise<Buffer> {
  await page.evaluate("document.activeElement.blur()");
  await page.clock.runFor(32);
  return page.screenshot();
}

async function animate(): Promise<void> {
  const page = await open();
  await page.getByRole("heading", { name: /penguins/ }).waitFor();
  await page.clock.pauseAt(3_600_000);
  const frames: Buffer[] = [];
  const delay: number[] = [];
  const film = async (milliseconds: number): Promise<void> => {
    frames.push(
      await sharp(await look(page))
        .resize(960)
        .toBuffer(),
    );
    delay.push(milliseconds);
  };
  // A paused board has more marks than a playing one, so the search really plays, on a clock that waits for the film.
  const filmPlaying = async (): Promise<void> => {
    await click(page, "Play");
    await page.mouse.move(0, 0);
    const pause = page.getByRole("button", { name: "Pause" });
    for (let isPlaying = true; isPlaying; ) {
      await page.clock.runFor(320);
      isPlaying = await pause.isVisible();
      await film(isPlaying ? 170 : 1200);
    }
  };

  await filmPlaying();
  await click(page, "Wall Maze");
  await filmPlaying();
  const board = await page.locator("canvas.maze").boundingBox();
  if (!board) throw new Error("the board is not on show");
  for (let part = 0; part <= 8; part++) {
    await page.mouse.move(board.x + board.width * 0.575, board.y + board.height * (0.97 - part * 0.05));
    if (part === 0) await page.mouse.down();
    await film(part === 8 ? 1600 : 220);
  }
  await page.mouse.up();
  await sharp(frames, { join: { animated: true } })
    .gif({ delay, dither: 0, interFrameMaxError: 4 })
    .toFile(`${FOLDER}/mazescope.gif`);
}

async function save(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await sharp(await look(page))
    .png({ palette: true, dither: 0 })
    .toFile(`${FOLDER}/${name}.png`);
}

/** A lesson, at its key step or at its end. */
async function still(name: string, lesson: string, moment: "key step" | "end"): Promise<void> {
  const page = await open();
  await click(page, "Lessons");
  await click(page, lesson);
  await page.getByRole("heading", { name: lesson }).waitFor();
  // The table fills in from a worker.
  await page.getByRole("cell", { name: "…" }).last().waitFor({ state: "detached" });
  if (moment === "end") await page.keyboard.press("End");
  else await click(page, "Key step");
  await save(page, name);
}

/** The log of a BFS that takes one block for floor. */
async function wrongLog(): Promise<void> {
  const page = await open();
  const rows = ["S11#1111111", "111#11#1111", "111#11#1##1", "111111#11#1", "1##111#11#G", "111111111#1"];
  await page.getByLabel("Open file").setInputFiles({
    name: "rocks.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(["terrain", ...rows].join("\n")),
  });
  const queue = [[0, 0, 0]];
  for (const [row, column, cost] of queue)
    for (const [down, across] of [
      [row, column + 1],
      [row + 1, column],
      [row, column - 1],
      [row - 1, column],
    ]) {
      const isOpen = (rows[down]?.[across] ?? "#") !== "#" || (down === 3 && across === 6);
      if (isOpen && !queue.some((seen) => seen[0] === down && seen[1] === across))
        queue.push([down, across, cost + 1]);
    }
  await page.getByRole("tab", { name: "My program" }).click();
  await page
    .getByLabel("Route or log")
    .fill(queue.map(([row, column, cost]) => `${row + 1} ${column + 1} ${cost}`).join("\n"));
  await click(page, "Show on the board");
  await save(page, "log");
}

await animate();
await wrongLog();
await still("bfs-shortest", "1. BFS works", "key step");
await still("mud", "3. Mud makes BFS fail", "end");
await still("astar", "5. A* saves work", "key step");
await still("pairs", "7. A state can be a pair", "key step");
await still("jumping", "12. Jumping saves work", "key step");
await browser.close();
