// What each tool does to the maze and its answer.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTab } from "./stand-in.ts";

const LAND = "1\n.......\n...H...\n.......\n2 1\n2 7\n";
const MAZE = "+-+-+-+-+\n|S     G|\n+ + + + +\n|       |\n+ + + + +\n|       |\n+-+-+-+-+\n";

async function tabWith(text) {
  const tab = await openTab();
  await tab.load(text);
  return tab;
}

test("a fast drag leaves no gap and skips the pieces, and one from a wall erases", async () => {
  const tab = await tabWith(LAND);
  tab.drag([1.5, 1.5], [6.5, 1.5]);
  expect(tab.text()).toContain("\n.XXHXX.\n");
  tab.drag([1.5, 1.5], [4.5, 1.5]);
  expect(tab.text()).toContain("\n...H.X.\n");
});

test("webs are drawn, and the heart and a penguin are dragged with any tool", async () => {
  const tab = await tabWith(LAND);
  tab.layout.chooseTool("Web");
  tab.drag([0.5, 0.5]);
  tab.drag([3.5, 1.5], [3.5, 2.5]);
  tab.drag([0.5, 1.5], [2.5, 1.5]);
  expect(tab.text()).toContain("O......\n.......\n...H...\n2 3\n2 7");
});

test("a thin wall follows its line and turns a corner", async () => {
  const tab = await tabWith(MAZE);
  expect(tab.results.best.value).toBe(3);
  tab.drag([2, 0.4], [2.1, 2], [3, 2]);
  expect(tab.results.best.value).toBe(7);
  expect(tab.text()).toContain("+   +   +---+   +");
  tab.workspace.undo();
  expect(tab.text()).toBe(MAZE);
});

test("blocks, a second goal and the start can be placed", async () => {
  const tab = await tabWith(MAZE);
  tab.layout.chooseTool("Block");
  tab.drag([1.5, 0.5], [1.5, 1.5]);
  expect(tab.results.best.value).toBe(7);
  tab.layout.chooseTool("Add goal");
  tab.drag([0.5, 2.5]);
  expect(tab.results.best.value).toBe(2);
  tab.drag([0.5, 0.5], [2.5, 0.5]);
  expect(tab.results.best.value).toBe(1);
});

test("a dragged goal leaves the ground as it was, and costs what its cell does", async () => {
  const tab = await tabWith("terrain\nS99G\n1#11\n111.\n");
  tab.drag([3.5, 0.5], [2.5, 0.5], [1.5, 0.5]);
  expect([tab.text(), tab.results.best.value]).toEqual(["terrain\nSG91\n1#11\n1111\nG costs 9\n", 9]);
});

test("a fourth wall turns the judge's text into a drawn maze, with a word", async () => {
  const tab = await tabWith(readFileSync("www/examples/wall-maze-sample.txt"));
  tab.drag([4, 2.5]);
  tab.drag([2.5, 2]);
  expect(tab.text()).toMatch(/^\+---\+/);
  expect(tab.messages.notice.value.text).toContain("outgrown the judge's format");
});

test("an edit at the end of a search stays at the end", async () => {
  const tab = await tabWith(LAND);
  tab.press("End");
  tab.drag([1.5, 1.5]);
  expect(tab.results.best.value).toBeGreaterThan(15);
  expect(tab.narration.sentence.value).toContain("That is the heart");
  expect(tab.playback.isPlaying.value).toBe(false);
});

test("an edit to one case keeps the others", async () => {
  const tab = await tabWith("2\n..H..\n1 1\n1 5\n\n.H.\n1 1\n1 3\n");
  tab.drag([1.5, 0.5]);
  tab.workspace.selectCase(1);
  expect(tab.results.best.value).toBe(5);
  tab.workspace.selectCase(0);
  expect(tab.text()).toContain(".XH..");
});
