// WebKitGTK has Safari's engine.
import { mkdirSync, readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { PAGE_URL } from "./app.ts";
import { hasWebKit, withWebKit } from "./webkit.ts";

const test = base.extend({
  safari: async ({ baseURL: _ }, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    await withWebKit(outputDir, use);
  },
});

test.skip(!hasWebKit, "WebKitWebDriver or xvfb-run is not installed");

const PUZZLES = { "Binary Land": "140 s", "Wall Maze": "69 moves", Terrain: "cost 22" };

test("WebKit watches each puzzle, draws, keeps the edit and opens a link", async ({ safari }) => {
  const result = () => safari.read("output");
  const text = () => safari.read("textarea", "value");
  const picture = () => safari.evaluate(() => document.querySelector("canvas.maze").toDataURL());
  const expectNoErrors = async () => {
    expect(await safari.uncaught()).toEqual([]);
    expect(await safari.read("[role=alert]")).toBeFalsy();
  };

  await safari.visit(PAGE_URL);
  for (const [puzzle, best] of Object.entries(PUZZLES))
    await test.step(puzzle, async () => {
      await safari.click("header button", puzzle);
      await expect.poll(result).toBe(best);
      // It has been playing by itself, and on a busy machine may have ended.
      await safari.press("input[aria-label='Search step']", "Home");
      await safari.find(".player", "Step 0 of");
      const first = await picture();
      await safari.click(".player .play");
      await expect.poll(async () => (await picture()) !== first).toBe(true);
      await expect.poll(() => safari.read(".player")).toMatch(/Step [1-9]/);
      await expectNoErrors();
    });

  await test.step("an edit outlasts a reload", async () => {
    await safari.click(".tab-text");
    await expect.poll(text).toContain("S");
    const before = await text();
    await safari.drag(await safari.find("canvas.maze"), [-100, 200], [100, 200]);
    await expect.poll(text).not.toBe(before);
    await safari.click("header button", "Mazes");
    await safari.click(":popover-open [aria-label='My mazes']");
    await safari.find(".saved", "Round the lake");
    const edited = await text();
    await expectNoErrors();
    await safari.reload();
    await expect.poll(text).toBe(edited);
    await expectNoErrors();
  });

  await test.step("a link opens", async () => {
    const link = readFileSync(new URL("../tests/fixtures/link-v1.txt", import.meta.url), "utf8").trim();
    await safari.visit("about:blank");
    await safari.visit(PAGE_URL + link);
    await expect.poll(result).toBe("99 s");
    await safari.find("[aria-label='Second search']");
    await safari.find(".player", "Step 120 of");
    await expectNoErrors();
  });
});
