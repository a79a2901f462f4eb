// The ways in which work could be lost, one a test.
import { readFileSync } from "node:fs";
import { serialize } from "node:v8";
import { expect, test } from "vitest";
import { openTab, StandInStorage } from "./stand-in.ts";

const LAND = "1\n.......\n...H...\n.......\n2 1\n2 7\n";
const MAZE = "+-+-+-+\n|S   G|\n+ + + +\n|     |\n+-+-+-+\n";
const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");
const pause = () => new Promise(setImmediate);

async function begin(text = LAND, storage = new StandInStorage()) {
  const tab = await openTab({ storage });
  await tab.load(text, "mine");
  return { tab, storage };
}

async function restart(tab, storage) {
  tab.leave();
  await pause();
  return openTab({ storage });
}

/** The text of each maze in My mazes, the latest first, as a new tab opens it. */
async function kept(storage) {
  await pause();
  const tab = await openTab({ storage });
  const texts = [];
  for (const entry of await tab.mine()) {
    await tab.myMazes.open(entry);
    texts.push(tab.text());
  }
  tab.leave();
  return texts;
}

test.each([
  ["link", (tab, link) => tab.links.open(link)],
  ["example", (tab) => tab.example("pick")],
  ["file", (tab) => tab.load(LAND)],
])("drawing on the same %s twice makes two mazes", async (_, open) => {
  const { tab, storage } = await begin();
  const link = await tab.link();
  const drawings = [];
  for (const column of [1.5, 2.5]) {
    await open(tab, link);
    tab.drag([column, 0.5]);
    drawings.push(tab.text());
  }
  expect((await tab.reload()).text()).toBe(drawings[1]);
  expect((await kept(storage)).sort()).toEqual(drawings.sort());
});

test("later edits go to the same entry, also after a restart", async () => {
  const { tab, storage } = await begin();
  expect(await tab.mine()).toEqual([]);
  tab.drag([1.5, 0.5]);
  tab.drag([2.5, 0.5]);
  const later = await restart(tab, storage);
  later.drag([3.5, 0.5]);
  expect(await kept(storage)).toEqual([LAND.replace(".......", ".XXX...")]);
});

test("a tab keeps what it made when another carries on from it", async () => {
  const { tab, storage } = await begin();
  tab.drag([1.5, 0.5]);
  const other = await openTab({ storage });
  other.drag([2.5, 0.5]);
  expect((await kept(storage)).sort()).toEqual([tab.text(), other.text()].sort());
  expect((await tab.reload()).text()).toBe(LAND.replace(".......", ".X....."));
});

test("a refused file is mended as a file of its own", async () => {
  const { tab, storage } = await begin();
  tab.drag([1.5, 0.5]);
  const drawing = tab.text();
  await tab.load("H..\r\n.0.\r\n1 1\r\n1 2", "bad.in");
  tab.messages.problem.value.offers[0].take();
  const { draft, reading } = tab.mending;
  expect([tab.text(), draft.value.text.slice(...reading.value.fault.span)]).toEqual([drawing, "0"]);
  tab.mending.type(draft.value.text.replace("0", "O"));
  tab.mending.open();
  expect(tab.workspace.file.value.name).toBe("bad.in");
  expect((await kept(storage)).sort()).toEqual([drawing, "H..\n.O.\n1 1\n1 2"].sort());
});

test("text with an error outlasts other cases, other puzzles and a reload", async () => {
  const tab = await openTab({ storage: new StandInStorage() });
  const { index } = tab.workspace.file.value;
  tab.drag([0.5, 0.5]);
  tab.editing.type("..H\n.X");
  tab.workspace.selectCase(0);
  tab.workspace.switchTo("wall-maze");
  const again = await tab.reload();
  again.workspace.switchTo("binary-land");
  again.workspace.selectCase(index);
  expect(again.text()).toBe("..H\n.X");
  again.editing.discardDraft();
  expect(again.text()).toMatch(/^1\nX\.{6}H/);
});

test.each(["2\n", ""])("a file of two cases can be typed to its last digit, after %j", async (count) => {
  const storage = new StandInStorage();
  const tab = await openTab({ storage });
  const text = `${count}.H.\n1 1\n1 3\n\n............\n.H..........\n2 1\n2 12`;
  for (let typed = 1; typed <= text.length; typed++) {
    tab.editing.type(text.slice(0, typed));
    expect(tab.text()).toBe(text.slice(0, typed));
  }
  tab.editing.openTyped();
  expect(tab.workspace.cases.value.map(({ pieces }) => pieces[1])).toEqual([2, 23]);
  expect((await tab.reload()).workspace.cases.value).toEqual(tab.workspace.cases.value);
});

test("what Undo and Redo show is what is saved", async () => {
  const { tab, storage } = await begin();
  tab.drag([1.5, 0.5]);
  const built = tab.text();
  const second = await restart(tab, storage);
  second.editing.apply([{ clear: {} }]);
  second.workspace.undo();
  const third = await restart(second, storage);
  expect(third.text()).toBe(built);
  third.editing.apply([{ clear: {} }]);
  third.workspace.undo();
  third.workspace.redo();
  expect((await restart(third, storage)).text()).toBe(LAND);
});

test("files that were only looked at make way, by count and for room, and edited ones never do", async () => {
  const { tab, storage } = await begin();
  tab.drag([1.5, 0.5]);
  const drawing = tab.text();
  for (let count = 0; count < 60; count++) await tab.load(MAZE, `file ${count}`);
  await pause();
  expect(await tab.myMazes.list()).toHaveLength(13);
  storage.refuses = (records) => records.size > 4;
  tab.editing.type(`Mine\n\n${MAZE}`);
  expect((await kept(storage)).sort()).toEqual([drawing, `Mine\n\n${MAZE}`].sort());
  expect(tab.autosave.isSaving.value).toBe(true);
});

test("what could not be written stays in the list, and is written once it can be", async () => {
  const { tab, storage } = await begin();
  storage.refuses = () => true;
  tab.drag([1.5, 0.5]);
  const drawing = tab.text();
  await tab.load(MAZE);
  await pause();
  expect([tab.autosave.isSaving.value, (await tab.mine()).length]).toEqual([false, 1]);
  storage.refuses = () => false;
  tab.leave();
  expect(await kept(storage)).toEqual([drawing]);
});

test("a reload after Copy link keeps the whole file, and the link's step", async () => {
  const tab = await openTab({ storage: new StandInStorage() });
  tab.drag([0.5, 0.5]);
  tab.playback.seek(9);
  await tab.link();
  const again = await tab.reload();
  expect([again.workspace.cases.value.length, again.text(), again.playback.step.value]).toEqual([
    5,
    tab.text(),
    9,
  ]);
});

test("a pasted output and a game survive a reload", async () => {
  const tab = await openTab({ storage: new StandInStorage() });
  await tab.checking.check("35\n141\n-1\n40\n99\n");
  tab.workspace.selectCase(0);
  tab.drag([1.5, 0.5]);
  tab.choices.chooseActivity("play");
  for (const key of "SS") tab.game.press(key);
  const again = await tab.reload();
  expect([again.choices.activity.value, again.game.keys.value]).toEqual(["play", "SS"]);
  again.choices.leaveGameOrPredict();
  await again.checking.resume();
  expect(again.checking.report.value.wrong.map((wrong) => wrong.case)).toEqual([2]);
  expect([0, 1].map((index) => again.checking.isOutdated(index))).toEqual([true, false]);
});

test("an edit to a large file writes one case, and outlives the deletion of its twin", async () => {
  const { tab, storage } = await begin(`${LAND.slice(2)}\n`.repeat(5000));
  tab.drag([1.5, 0.5]);
  await pause();
  const before = storage.bytesWritten;
  tab.drag([2.5, 0.5]);
  await pause();
  expect(storage.bytesWritten - before).toBeLessThan(2000);
  const other = await openTab({ storage });
  await other.myMazes.delete((await other.mine())[0]);
  expect([...storage.records.keys()]).toEqual([]);
  tab.drag([3.5, 0.5]);
  const again = await restart(tab, storage);
  expect([again.workspace.cases.value.length, again.text()]).toEqual([5000, tab.text()]);
});

test("a maze is renamed, deleted and brought back", async () => {
  const { tab, storage } = await begin();
  tab.opening.newMaze();
  tab.drag([0.5, 0.5]);
  const drawing = tab.text();
  tab.myMazes.renameShown("  First  ");
  tab.workspace.undo();
  tab.workspace.redo();
  await tab.load(MAZE);
  expect((await tab.mine()).map(({ name }) => name)).toEqual(["First"]);
  await tab.myMazes.rename((await tab.mine())[0], "Second");
  await tab.myMazes.delete((await tab.mine())[0]);
  tab.workspace.switchTo("binary-land");
  expect([await kept(storage), tab.workspace.file.value.name]).toEqual([[], "mine"]);
  await tab.myMazes.undoDelete();
  expect([await kept(storage), (await tab.mine())[0].name]).toEqual([[drawing], "Second"]);
});

test("a backup brings back what is missing, and only that", async () => {
  const { tab, storage } = await begin();
  tab.editing.type("half a m");
  await tab.load(MAZE);
  tab.drag([1, 0.5]);
  const backup = await tab.backup();
  const elsewhere = new StandInStorage();
  const other = await openTab({ storage: elsewhere });
  for (const _ of [1, 2]) await other.opening.openFile("backup.json", backup);
  expect((await kept(elsewhere)).sort()).toEqual((await kept(storage)).sort());
  expect(await other.mine()).toHaveLength(2);
  await other.opening.openFile("cut.json", backup.slice(0, 80));
  expect(other.messages.problem.value.message).toMatch(/damaged/);
});

function storageWith(name) {
  const storage = new StandInStorage();
  const arrays = { cells: Uint8Array, walls: Uint8Array, pieces: Uint32Array };
  const records = JSON.parse(fixture(name), (key, value) => (arrays[key] ? arrays[key].from(value) : value));
  for (const [key, value] of Object.entries(records)) storage.records.set(key, serialize(value));
  return storage;
}

/** Each maze's name, and the best cost of each of its cases. */
async function answers(tab) {
  const found = {};
  for (const entry of await tab.mine()) {
    await tab.myMazes.open(entry);
    found[entry.name] = tab.workspace.cases.value.map((_, index) => {
      tab.workspace.selectCase(index);
      return tab.results.best.value;
    });
  }
  return found;
}

const PUBLISHED = { "mine.txt": [7], "ZOJ 3478 samples": [35, 140, null, 40, 99] };

test.each(["save-v1.json", "save-v2.json"])("every maze of %s is in My mazes, whole", async (name) => {
  const storage = storageWith(name);
  const tab = await openTab({ storage });
  expect(tab.text()).toMatch(/^My maze\n/);
  expect(await answers(tab)).toEqual(PUBLISHED);
  tab.drag([0.5, 0.5]);
  expect(await kept(storage)).toHaveLength(2);
});

test("the backup of version 1 is brought back whole", async () => {
  const tab = await openTab({ storage: new StandInStorage() });
  await tab.load(fixture("backup-v1.json"));
  expect(await answers(tab)).toEqual(PUBLISHED);
});

const WHOLE_FILE = "2\n.H.\n1 1\n1 3\n\n..H..\n1 1\n1 5\n";

/** A save of version 2 or a backup of version 1, in which the second case's box holds the text of both. */
async function openWithWholeFile(source, typed) {
  const facts = { name: "Both", index: 1 };
  const texts = { 1: { ...typed, isWholeFile: true } };
  const storage = new StandInStorage();
  if (source === "save") {
    const land = (row, pieces) => ({
      kind: "binary-land",
      rows: 1,
      columns: row.length,
      cells: new TextEncoder().encode(row),
      pieces: Uint32Array.from(pieces),
    });
    const cases = [...[land(".H.", [0, 2, 1]), land("..H..", [0, 4, 2])].entries()];
    const shape = { kind: "binary-land", rows: 1, columns: 5, count: 2 };
    const entry = { version: 2, key: "1-1", lineage: "2-2", savedAt: 1, isEdited: true, ...facts, ...shape };
    const content = { version: 2, cases, text: typed.text, texts, warnings: [], example: null };
    storage.records.set("entry:1-1", serialize(entry));
    storage.records.set("cases:1-1", serialize(content));
  }
  const tab = await openTab({ storage });
  if (source === "backup") {
    const mazes = [{ ...facts, changedAt: 1, texts, cases: ["1\n.H.\n1 1\n1 3\n", "1\n..H..\n1 1\n1 5\n"] }];
    await tab.load(JSON.stringify({ mazescope: "backup", version: 1, mazes }));
  }
  return tab;
}

test.each([
  ["save", "reads"],
  ["save", "has a fault"],
  ["backup", "reads"],
  ["backup", "has a fault"],
])("a released %s whose box holds a whole file that %s loses nothing", async (source, state) => {
  const fault = { message: "0 is no cell", span: [15, 16] };
  const typed = state === "reads" ? { text: WHOLE_FILE } : { text: WHOLE_FILE.replace("..H", "0.H"), fault };
  const tab = await openWithWholeFile(source, typed);
  expect(await answers(tab)).toEqual({ Both: [5, 10] });
  expect([tab.text(), tab.editing.typed.value.fault]).toEqual([typed.text, typed.fault]);
  expect(tab.editing.caseText.value).toBe("1\n..H..\n1 1\n1 5\n");

  tab.drag([1.5, 0.5]);
  await pause();
  const again = await tab.reload();
  expect(again.text()).toBe("1\n.XH..\n1 1\n1 5\n");
  again.workspace.undo();
  expect(again.text()).toBe(typed.text);

  if (typed.fault) again.editing.type(WHOLE_FILE);
  again.editing.openTyped();
  expect(await answers(again)).toEqual({ Both: [5, 10], "Typed maze": [5, 10] });
});

test("two pasted mazes of one size are two recent files, and either survives a reload", async () => {
  const first = await openTab({ storage: new StandInStorage() });
  for (const text of [".H.\n1 1\n1 3", "H..\n1 2\n1 3"]) {
    await first.load(text, "Pasted text");
    await first.mine();
  }
  expect(await first.myMazes.list()).toHaveLength(2);
  first.workspace.goBack();
  await first.mine();
  expect((await first.reload()).text()).toContain(".H.");
});

test("Ctrl+Z in My mazes undoes a deletion", async () => {
  const { tab } = await begin();
  tab.drag([0.5, 0.5]);
  await tab.myMazes.delete((await tab.mine())[0]);
  expect(await tab.mine()).toHaveLength(0);
  tab.layout.showDialog({ name: "my-mazes" });
  tab.press("z", { hasCommand: true });
  expect(await tab.mine()).toHaveLength(1);
});
