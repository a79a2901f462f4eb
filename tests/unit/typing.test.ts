// Typing changes the case on show, and nothing else.
import { expect, test } from "vitest";
import { openTab, StandInStorage } from "./stand-in.ts";

const LAND = ".....\n..H..\n.....\n2 1\n2 5\n";
const GRID = "#####\n#S.G#\n#####\n";
const FIVE = `5\n${`${LAND}\n`.repeat(5)}`;

const open = () => openTab({ storage: new StandInStorage() });

async function download(tab, name) {
  const entry = (await tab.mine()).find((each) => each.name === name);
  let texts;
  await tab.tasks.run("export", "", async (task) => {
    texts = await tab.myMazes.texts(task, entry);
  });
  return texts;
}

test.each([
  ["a grid", GRID, "wall-maze", 1],
  ["a judge's file", FIVE, "binary-land", 5],
])(
  "%s pasted over a typed maze opens apart, and leaves that maze as it was",
  async (_, text, kind, count) => {
    const tab = await open();
    tab.opening.newMaze();
    tab.editing.type(LAND);
    tab.myMazes.renameShown("Mine");
    tab.editing.paste(text);
    expect([tab.workspace.kind.value, tab.workspace.cases.value.length]).toEqual([kind, count]);
    expect(await download(tab, "Mine")).toEqual({ maze: LAND, unread: "" });
  },
);

test("typing on either side of a stroke on another maze leaves that stroke alone", async () => {
  const tab = await open();
  tab.editing.type(LAND);
  tab.workspace.switchTo("wall-maze");
  tab.drag([0.5, 1], [3.5, 1]);
  const drawing = tab.text();
  tab.workspace.switchTo("binary-land");
  tab.editing.type(`X${LAND.slice(1)}`);
  tab.workspace.undo();
  tab.workspace.redo();
  expect(tab.text()).toBe(`X${LAND.slice(1)}`);
  tab.workspace.switchTo("wall-maze");
  expect(tab.text()).toBe(drawing);
});

test("typing after an Undo leaves nothing to redo", async () => {
  const tab = await open();
  tab.editing.type(LAND);
  tab.drag([0.5, 0.5]);
  tab.workspace.undo();
  tab.editing.type(`O${LAND.slice(1)}`);
  tab.workspace.redo();
  expect(tab.text()).toBe(`O${LAND.slice(1)}`);
});

test("mending a typo in one case keeps a drawing on another", async () => {
  const tab = await open();
  tab.editing.paste(FIVE);
  tab.editing.type(`?${LAND}`);
  tab.workspace.selectCase(1);
  tab.drag([0.5, 0.5]);
  tab.workspace.selectCase(0);
  tab.editing.type(LAND);
  tab.workspace.selectCase(1);
  expect(tab.text()).toBe(`1\nX${LAND.slice(1)}`);
});

test("text that reads as another puzzle halfway stays in its case's box", async () => {
  const tab = await open();
  const { showing } = tab.workspace;
  const before = showing.value;
  const text = "XXXXX\nX...X\nX.H.X\nXXXXX\n3 2\n3 4";
  const offers = [...text].map((_, last) => {
    tab.editing.type(text.slice(0, last + 1));
    return tab.editing.typed.value.readsAs;
  });
  expect(offers).toContain("a Wall Maze");
  expect([showing.value, tab.text(), tab.results.best.value]).toEqual([before, text, 5]);
});

test("a drawing whose box was emptied, or holds an error, still downloads", async () => {
  const tab = await open();
  await tab.load(LAND, "Mine");
  tab.drag([0.5, 0.5]);
  for (const unread of ["", "half a m"]) {
    tab.editing.type(unread);
    expect(await download(tab, "Mine")).toEqual({ maze: `1\nX${LAND.slice(1)}\n`, unread });
  }
});

async function restarted(tab, storage) {
  tab.leave();
  return openTab({ storage });
}

const typeOut = (tab, text) => {
  for (let keys = 1; keys <= text.length; keys++) tab.editing.type(text.slice(0, keys), keys === 1);
};

test("two cases typed over a drawing open apart, and the drawing is whole after a restart", async () => {
  const storage = new StandInStorage();
  const tab = await openTab({ storage });
  tab.workspace.switchTo("wall-maze");
  tab.drag([0.5, 1], [3.5, 1]);
  const drawing = tab.text();
  typeOut(tab, `${"1 6\n2 6\n0 0 1 0\n1 5 1 6\n1 5 3 5\n".repeat(2)}0 0`);
  tab.editing.openTyped();
  expect(tab.workspace.cases.value).toHaveLength(2);
  expect(await download(await restarted(tab, storage), "Loops")).toEqual({ maze: drawing, unread: "" });
});

test("emptying the box key by key, and pasting another puzzle, leaves no stub", async () => {
  const tab = await open();
  await tab.load("+-+-+\n|S  |\n+ + +\n|   |\n+ + +\n|  G|\n+-+-+\n", "Mine");
  tab.drag([0.5, 1]);
  const drawing = tab.text();
  for (let keys = drawing.length - 1; keys >= 0; keys--) tab.editing.type(drawing.slice(0, keys));
  tab.editing.paste(LAND);
  expect(await download(tab, "Mine")).toEqual({ maze: drawing, unread: "" });
});

test("a draft keeps its last picture, and only while it is being typed", async () => {
  const tab = await open();
  tab.editing.type(LAND);
  const slip = LAND.replace("H", "H?");
  tab.editing.type(slip);
  expect(tab.results.best.value).toBe(10);
  tab.workspace.endTyping();
  expect([tab.results.best.value, tab.text()]).toEqual([140, slip]);
});

test("drawing sets a draft aside and says so, and Undo brings it back", async () => {
  const tab = await open();
  await tab.load(LAND);
  tab.editing.type(`?${LAND.slice(1)}`);
  tab.drag([4.5, 0.5]);
  expect([tab.text(), tab.messages.notice.value.text]).toEqual([
    `1\n....X${LAND.slice(5)}`,
    expect.stringContaining("set aside"),
  ]);
  tab.workspace.undo();
  expect(tab.text()).toBe(`?${LAND.slice(1)}`);
});

test("a slip that is taken back is no change", async () => {
  const tab = await open();
  const text = tab.text();
  for (const typed of [`${text}?`, text]) tab.editing.type(typed);
  expect([tab.workspace.canUndo.value, await tab.mine()]).toEqual([false, []]);
});

test("a save holds the nearest versions that fit in five megabytes", async () => {
  const storage = new StandInStorage();
  const tab = await openTab({ storage });
  await tab.load(`${`${"1".repeat(1000)}\n`.repeat(999)}${"2".repeat(1000)}`);
  for (let cell = 1; cell <= 8; cell++) tab.editing.apply([{ paint: { cells: [cell], ground: "block" } }]);
  const { workspace } = await restarted(tab, storage);
  while (workspace.canUndo.value) workspace.undo();
  expect([...workspace.puzzle.value.cells.subarray(0, 7)]).toEqual([1, 0, 0, 0, 0, 1, 1]);
});

test("each refused file keeps its own draft, when it is opened again and after a restart", async () => {
  const storage = new StandInStorage();
  const tab = await openTab({ storage });
  for (const name of ["H0", "0H"]) {
    tab.mending.begin(name, name);
    tab.mending.type(`${name} mended`);
  }
  tab.mending.begin("H0", "H0");
  expect(tab.mending.draft.value.text).toBe("H0 mended");
  const later = await restarted(tab, storage);
  expect(later.mending.drafts.value.map(({ text }) => text)).toEqual(["H0 mended", "0H mended"]);
  later.mending.begin("0H", "0H");
  later.mending.discard();
  expect((await restarted(later, storage)).mending.drafts.value).toHaveLength(1);
});

test("a block that is clicked away gives back the thin walls around it, also after a reload", async () => {
  let tab = await open();
  // The top right cell is a dead end, which the block beside it closes.
  await tab.load("+-+-+-+\n|S|   |\n+ + +-+\n|    G|\n+-+-+-+\n");
  const before = tab.workspace.puzzle.value.cells;
  tab.layout.chooseTool("Block");
  tab.drag([1.5, 0.5]);
  expect(tab.workspace.puzzle.value.cells).not.toEqual(before);
  tab = await tab.reload();
  tab.layout.chooseTool("Block");
  tab.drag([1.5, 0.5]);
  expect(tab.workspace.puzzle.value.cells).toEqual(before);
});

test("a draft that opens apart leaves no card behind of a maze that was only looked at", async () => {
  const tab = await open();
  await tab.load(LAND);
  tab.editing.type(FIVE);
  tab.editing.openTyped();
  expect((await tab.mine()).map(({ name }) => name)).toEqual(["Typed maze"]);
});
