// Deleting, renaming and restoring, where they go wrong.
import { expect, test, vi } from "vitest";
import { openTab, StandInStorage } from "./stand-in.ts";

const LAND = ".....\n..H..\n.....\n2 1\n2 5\n";
const pause = () => new Promise(setImmediate);
const names = async (tab) => (await tab.mine()).map(({ name }) => name).sort();

async function withMazes(wanted, storage = new StandInStorage()) {
  const tab = await openTab({ storage });
  for (const name of wanted) {
    await tab.load(LAND, name);
    tab.drag([0.5, 0.5]);
  }
  await pause();
  return tab;
}

const entryOf = async (tab, name) => (await tab.mine()).find((entry) => entry.name === name);

test("after a deletion, Undo takes nothing off another maze", async () => {
  const tab = await withMazes(["first", "second"]);
  await tab.myMazes.delete(await entryOf(tab, "second"));
  tab.workspace.undo();
  await tab.myMazes.undoDelete();
  await tab.myMazes.open(await entryOf(tab, "first"));
  expect(tab.text()).toMatch(/^1\nX/);
});

test("a maze that is deleted twice at once is deleted once", async () => {
  const tab = await withMazes(["first", "second"]);
  const entry = await entryOf(tab, "second");
  await Promise.all([tab.myMazes.delete(entry), tab.myMazes.delete(entry)]);
  expect([await names(tab), tab.myMazes.deleted.value.length]).toEqual([["first"], 1]);
});

test("a new maze has no card until it is changed", async () => {
  const tab = await withMazes([]);
  for (const _ of [1, 2, 3]) tab.opening.newMaze();
  expect(await names(tab)).toEqual([]);
  tab.drag([0.5, 0.5]);
  expect(await names(tab)).toEqual(["Untitled maze"]);
});

test("a maze that is renamed in a second tab has that name in both", async () => {
  const storage = new StandInStorage();
  const first = await withMazes(["old"], storage);
  const second = await openTab({ storage });
  await second.myMazes.rename(await entryOf(second, "old"), "new");
  await pause();
  first.drag([1.5, 0.5]);
  await pause();
  expect([await names(second), first.workspace.file.value.name]).toEqual([["new"], "new"]);
});

test("a long stroke is saved before it ends", async () => {
  const storage = new StandInStorage();
  const tab = await withMazes([], storage);
  tab.workspace.beginChange();
  tab.editing.apply([{ paint: { cells: [0], ground: "wall" } }]);
  const other = await openTab({ storage });
  await vi.waitUntil(async () => (await other.mine()).length > 0, { timeout: 60_000 });
  expect(tab.workspace.isChanging.value).toBe(true);
});

test("the browser is asked to keep the mazes only when the user says so", async () => {
  const storage = new StandInStorage();
  const { myMazes } = await withMazes(["first"], storage);
  await myMazes.checkPermanence();
  expect([storage.wasAskedToPersist, myMazes.permanence.value]).toEqual([false, "unasked"]);
  await myMazes.askForPermanence();
  expect(myMazes.permanence.value).toBe("promised");
});

const FOUR = ["a", "b", "c", "d"];

test.each([
  ["text", (maze) => ({ ...maze, cases: ["?"] })],
  ["shape", (maze) => ({ ...maze, texts: null })],
])("a maze with damaged %s does not keep the rest of a backup out", async (_, damage) => {
  const backup = JSON.parse(await (await (await withMazes(FOUR)).backup()).text());
  backup.mazes = backup.mazes.map((maze) => (maze.name === "c" ? damage(maze) : maze));
  const tab = await withMazes([]);
  await tab.load(JSON.stringify(backup));
  expect(await names(tab)).toEqual(["a", "b", "d"]);
  expect(tab.backups.report.value.text).toBe("Brought back 3 of 4 mazes. Damaged in the backup: “c”.");
});

test("opening a card does not stop a restore", async () => {
  const backup = await (await withMazes(FOUR)).backup();
  const tab = await withMazes(["e", "f"]);
  const entry = await entryOf(tab, "e");
  await Promise.all([tab.backups.restore(backup), tab.myMazes.open(entry)]);
  expect(await names(tab)).toEqual([...FOUR, "e", "f"]);
});

test("a restore that the storage refuses says so", async () => {
  const storage = new StandInStorage();
  storage.refuses = () => true;
  const tab = await openTab({ storage });
  await tab.backups.restore(await (await withMazes(FOUR)).backup());
  expect(tab.backups.report.value.text).toMatch(/^Brought back 0 of 4 mazes.*4 mazes will be gone/);
});

const titles = async (tab) => (await tab.mine()).map(({ title }) => title).sort();

test("two tabs that carry one maze on leave two titles", async () => {
  const storage = new StandInStorage();
  const first = await withMazes(["mine"], storage);
  (await openTab({ storage })).drag([1.5, 0.5]);
  await pause();
  expect(await titles(first)).toEqual(["mine", "mine (2)"]);
  expect(new Set((await first.mine()).map(({ lineage }) => lineage)).size).toBe(2);
});

test("a backup adds a maze only where no card has it, and under a title of its own", async () => {
  const tab = await withMazes(["mine", "mine (2)"]);
  const backup = await tab.backup();
  tab.drag([1.5, 0.5]);
  tab.workspace.undo();
  await tab.backups.restore(backup);
  expect(await titles(tab)).toEqual(["mine", "mine (2)"]);
  tab.workspace.goBack();
  tab.drag([1.5, 0.5]);
  for (const _ of [1, 2]) await tab.backups.restore(backup);
  expect(await titles(tab)).toEqual(["mine", "mine (2)", "mine (3)"]);
});
