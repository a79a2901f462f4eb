// What a viewer shows after a file, a link or a reload.
import { readFileSync } from "node:fs";
import { serialize } from "node:v8";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { openTab, StandInStorage } from "./stand-in.ts";

/** A Binary Land in one row, which takes 5 s for each of `cells`. */
const row = (cells) => `${".".repeat(cells)}H${".".repeat(cells)}\n1 1\n1 ${2 * cells + 1}`;
const follow = (link) => openTab({ fragment: link.replace(/^#/, "") });

test("each puzzle keeps its maze while another shows", async () => {
  const tab = await openTab();
  await tab.load(row(3));
  await tab.load("+-+-+-+\n|S   G|\n+-+-+-+\n");
  tab.workspace.switchTo("binary-land");
  expect(tab.results.best.value).toBe(15);
  tab.workspace.switchTo("wall-maze");
  expect(tab.results.best.value).toBe(2);
});

test("UTF-16 micromouse text and a Moving AI map open, with a word on their defaults", async () => {
  const tab = await openTab();
  const warnings = () => JSON.stringify(tab.workspace.file.value.warnings);
  const mouse =
    "\ufeffo---o---o---o\r\n|           |\r\no   o---o   o\r\n|   |       |\r\no   o---o   o\r\n|           |\r\no---o---o---o\r\n";
  await tab.load(Buffer.from(mouse, "utf16le"));
  expect([tab.results.best.value, warnings()]).toEqual([4, expect.stringContaining("bottom left")]);
  await tab.load("type octile\nheight 3\nwidth 3\nmap\n...\n@@.\n...\n", "small.map");
  expect([tab.results.best.value, warnings()]).toEqual([4, expect.stringContaining("largest")]);
});

test("the link of version 1 opens", async () => {
  const tab = await follow(readFileSync("tests/fixtures/link-v1.txt", "utf8").trim());
  expect([tab.results.best.value, tab.playback.step.value]).toEqual([99, 120]);
  expect(tab.workspace.file.value.name).toBe("ZOJ 3478 samples, case 5");
  expect(tab.choices.asData()).toMatchObject({
    algorithm: "astar",
    mode: "compare",
    rival: "bfs",
    pick: "malon",
  });
});

test.each([
  ["from a newer version", "v4.abc", /newer version/],
  [
    "that unpacks to too much",
    `v1.${deflateSync(Buffer.alloc(65 << 20, " ")).toString("base64url")}`,
    /64 MiB/,
  ],
])("a link %s gets a message, and stays in the address", async (_, fragment, message) => {
  const tab = await follow(fragment);
  expect(tab.messages.problem.value.message).toMatch(message);
  expect([tab.results.best.value, tab.host.address.fragment()]).toEqual([140, fragment]);
});

test("a link opens the same Terrain", async () => {
  const tab = await openTab();
  await tab.load("829\n317\n");
  const other = await follow(await tab.link());
  expect([other.workspace.kind.value, other.results.best.value]).toEqual(["terrain", 10]);
});

test("a link and a reload keep the weight", async () => {
  const tab = await openTab({ storage: new StandInStorage() });
  tab.choices.chooseAlgorithm("astar");
  tab.choices.chooseOptions({ weight: 2.3 });
  const reloaded = await tab.reload();
  const other = await follow(await reloaded.link());
  for (const { choices } of [reloaded, other]) expect(choices.strategies(0)[0].weight).toBe(2.3);
});

test("a reload keeps the algorithm that a lesson chose", async () => {
  const tab = await openTab({ storage: new StandInStorage() });
  await tab.example("mud");
  expect((await tab.reload()).choices.algorithm.value).toBe("bfs");
});

test("a maze that another file replaced is in My mazes after a reload", async () => {
  const tab = await openTab({ storage: new StandInStorage() });
  await tab.load(row(1), "first.txt");
  tab.editing.type(row(2));
  await tab.load(row(3), "second.txt");
  tab.editing.type(row(4));
  const reloaded = await tab.reload();
  await reloaded.myMazes.open((await reloaded.mine()).find(({ name }) => name === "first.txt"));
  expect(reloaded.results.best.value).toBe(10);
});

test.each([
  ["a damaged save", 1, /damaged/],
  ["a save from a newer version", 3, /newer version/],
])("%s gets a message, and is not overwritten", async (_, version, message) => {
  const kind = "binary-land";
  const entry = { version, key: "a", name: "A", kind, rows: 1, columns: 1, count: 1, index: 0, savedAt: 1 };
  const records = { "entry:a": serialize(entry), "cases:a": serialize({ version, cases: [{ kind }] }) };
  const storage = new StandInStorage();
  storage.records = new Map(Object.entries(records));
  const tab = await openTab({ storage });
  expect(tab.messages.problem.value.message).toMatch(message);
  tab.editing.type(row(2));
  expect((await tab.reload()).text()).toBe(row(2));
  expect(Object.fromEntries(storage.records)).toMatchObject(records);
});

test("Back and Forward find each maze across reloads, the built-in one too", async () => {
  let tab = await openTab({ storage: new StandInStorage() });
  for (const cells of [1, 2]) {
    tab.opening.newMaze();
    tab.editing.type(row(cells));
    tab = await tab.reload();
  }
  const found = [];
  for (const offset of [-1, -1, 1, 1]) {
    await tab.go(offset);
    found.push(tab.results.best.value);
  }
  expect(found).toEqual([5, 140, 5, 10]);
});

test.each([false, true])(
  "Back to a paused link rests at its step, where reloaded is %s",
  async (isReloaded) => {
    const sender = await openTab();
    sender.choices.chooseAlgorithm("astar");
    sender.playback.seek(40);
    let tab = await openTab({ storage: new StandInStorage(), fragment: await sender.link(), isStill: false });
    await tab.example("mud");
    if (isReloaded) tab = await tab.reload();
    await tab.go(-1);
    const { playback, choices } = tab;
    expect([playback.step.value, playback.isPlaying.value, choices.algorithm.value]).toEqual([
      40,
      false,
      "astar",
    ]);
  },
);
