// A grid whose symbols are in doubt, by each way into the viewer.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packLink } from "../../www/viewer/sharing/link-format.ts";
import { openTab, StandInStorage } from "./stand-in.ts";

/** From a to b it is 6 moves round the wall of stars, or 2 through it. */
const GRID = "*****\n*k*q*\n*_*_*\n*___*\n*****\n";
const rolesOf = (tab) =>
  Object.fromEntries(tab.legends.question.value.legend.symbols.map((m) => [m.symbol, m.role]));

test("a file asks, with a suggestion that opens in one click, and a saved maze never asks again", async () => {
  const tab = await openTab({ storage: new StandInStorage() });
  await tab.load(GRID, "stars.txt");
  expect(tab.layout.dialog.value).toEqual({ name: "legend" });
  expect(tab.results.best.value).toBe(140);
  expect(tab.legends.question.value.legend.symbols).toContainEqual({ symbol: "*", count: 18, role: "wall" });
  expect(rolesOf(tab)).toEqual({ "*": "wall", _: "floor", k: "start", q: "goal" });
  tab.legends.open();
  expect([tab.results.best.value, tab.layout.dialog.value]).toEqual([6, null]);
  expect((await tab.mine()).map(({ name }) => name)).toEqual(["stars.txt"]);

  const later = await tab.reload();
  expect([later.results.best.value, later.layout.dialog.value]).toEqual([6, null]);
});

test("the picture follows each mark, and a legend that makes no maze does not open", async () => {
  const tab = await openTab();
  await tab.load(GRID);
  await tab.legends.mark("_", "start");
  expect(rolesOf(tab).k).toBe("floor");
  expect(tab.legends.reading.value).toHaveProperty("fault");
  tab.legends.open();
  expect(tab.results.best.value).toBe(140);

  await tab.legends.mark("k", "start");
  await tab.legends.mark("*", "floor");
  tab.legends.open();
  expect(tab.results.best.value).toBe(2);
});

test("a paste over the text asks too, and leaves the old maze as it was", async () => {
  const tab = await openTab();
  const before = tab.text();
  await tab.opening.pasteOver(GRID);
  tab.legends.open();
  expect(tab.results.best.value).toBe(6);
  tab.workspace.switchTo("binary-land");
  expect(tab.text()).toBe(before);
});

test("a mended text goes on to the question", async () => {
  const tab = await openTab();
  tab.mending.begin("bad", "H0");
  tab.mending.type(GRID);
  await tab.mending.open();
  tab.legends.open();
  expect([tab.results.best.value, tab.mending.draft.value]).toEqual([6, null]);
});

const COSTS = "131,673,234\n201,96,342\n630,0,9999\n";
const UNTIDY = "S,.,#,G,\n.,#,.\n.,.,.,.,\n";

test("a grid that read without a doubt can be read another way, also after a reload", async () => {
  const first = await openTab({ storage: new StandInStorage() });
  await first.load("S 1 1\n0 0 1\n0 1 G\n");
  expect([first.results.best.value, first.layout.dialog.value]).toEqual([null, null]);
  await first.mine();
  const tab = await first.reload();
  await tab.legends.ask();
  await tab.legends.mark("1", "floor");
  await tab.legends.mark("0", "wall");
  tab.legends.open();
  expect(tab.results.best.value).toBe(4);
  await tab.legends.ask();
  expect(rolesOf(tab)).toEqual({ 0: "wall", 1: "floor", S: "start", G: "goal" });
});

test("a doubt about the ends is answered by place", async () => {
  const tab = await openTab();
  await tab.load("#####\n#S..#\n#####\n");
  expect(tab.legends.question.value.isSuggested).toBe(false);
  await tab.legends.say({ to: [2, 4] });
  tab.legends.open();
  expect(tab.results.best.value).toBe(2);
});

test("a refused grid offers the question", async () => {
  const tab = await openTab();
  await tab.load("S.S\n.#G\n");
  await tab.messages.problem.value.offers.at(-1).take();
  await tab.legends.mark("S", "floor");
  await tab.legends.say({ from: [2, 1] });
  tab.legends.open();
  expect(tab.results.best.value).toBe(4);
});

test("costs can be chosen and taken back, and marks count among them", async () => {
  const tab = await openTab();
  await tab.load("S 1 1\n0 0 1\nG 1 1\n");
  await tab.legends.ask();
  await tab.legends.say({ costs: true, symbols: undefined });
  expect(rolesOf(tab)).toEqual({ S: "start", G: "goal" });
  expect([...tab.legends.reading.value.puzzles[0].cells]).toEqual([1, 1, 1, 0, 0, 1, 1, 1, 1]);
  await tab.legends.say({ costs: false, symbols: undefined });
  expect(rolesOf(tab)[1]).toBe("wall");
});

test("large costs outlast moved ends, Undo, a link, a save and a backup", async () => {
  const tab = await openTab({ storage: new StandInStorage() });
  await tab.load(COSTS);
  tab.legends.open();
  expect(tab.results.best.value).toBe(201 + 96 + 342 + 9999);
  tab.editing.apply([{ place: { piece: 1, cell: 2 } }, { place: { piece: 0, cell: 6 } }]);
  tab.editing.apply([{ paint: { cells: [4], ground: "block" } }]);
  tab.workspace.undo();
  const puzzle = tab.workspace.puzzle.value;
  expect(puzzle.cells).toEqual(Uint16Array.of(131, 673, 234, 201, 96, 342, 630, 0, 9999));
  expect(tab.results.best.value).toBe(201 + 96 + 342 + 234);

  const linked = await openTab({ fragment: await tab.link() });
  const restored = await openTab({ storage: new StandInStorage() });
  await restored.backups.restore(await tab.backup());
  await restored.myMazes.open((await restored.mine())[0]);
  for (const other of [linked, restored, await tab.reload()])
    expect(other.workspace.puzzle.value).toEqual(puzzle);
});

test("a released link to a grid with a short row opens as it did, and so does a new link to that", async () => {
  const tab = await openTab({
    fragment: readFileSync("tests/fixtures/link-v1-untidy.txt", "utf8").trim().slice(1),
  });
  expect([tab.results.best.value, tab.layout.dialog.value]).toEqual([7, null]);
  const again = await openTab({ fragment: await tab.link() });
  await again.load(tab.text());
  for (const { cases } of again.workspace.files.value.slice(0, 2))
    expect(cases).toEqual(tab.workspace.cases.value);

  const strict = await openTab({ fragment: await packLink({}, UNTIDY) });
  expect(strict.messages.problem.value.message).toContain("3 cells");
});

test("a stored text that was read by a guess gives way to its maze's own", async () => {
  const tab = await openTab({ storage: new StandInStorage() });
  const cases = ["terrain\nS5G\n"];
  const mazes = [UNTIDY, "terrain\ns 5 g"].map((text, at) => ({
    name: `${at}`,
    changedAt: 9 - at,
    index: 0,
    texts: { 0: { text } },
    cases,
  }));
  await tab.backups.restore(new Blob([JSON.stringify({ mazescope: "backup", version: 1, mazes })]));
  const texts = [];
  for (const entry of await tab.mine()) {
    await tab.myMazes.open(entry);
    texts.push(tab.text().trim());
  }
  expect(texts).toEqual(["terrain\nS5G", "terrain\ns 5 g"]);
});
