// A whole viewer, with a stand-in for the browser.
import { describe, expect, test } from "vitest";
import { openTab } from "./stand-in.ts";

const LAND = "1\n.......\n...H...\n.......\n2 1\n2 7\n";
const MAZE = "+-+-+-+\n|S   G|\n+ + + +\n|     |\n+-+-+-+\n";
const CTRL = { hasCommand: true };

async function tabWith(text, options) {
  const tab = await openTab(options);
  await tab.load(text);
  return tab;
}

const cost = (tab) => tab.results.best.value;

describe("undo", () => {
  test("a stroke is one undo, and one that changes nothing is none", async () => {
    const tab = await tabWith(LAND);
    tab.drag([1.5, 0.5], [1.5, 1.5], [1.5, 2.5]);
    tab.layout.chooseTool("Erase");
    tab.drag([5.5, 0.5]);
    expect(cost(tab)).toBeNull();
    tab.workspace.undo();
    expect([cost(tab), tab.text()]).toEqual([15, LAND]);
    tab.workspace.redo();
    expect(cost(tab)).toBeNull();
  });

  test("it changes the maze on show, and never leads to another", async () => {
    const tab = await tabWith(LAND);
    tab.drag([1.5, 0.5], [1.5, 2.5]);
    await tab.load(MAZE);
    expect(tab.workspace.canUndo.value).toBe(false);
    tab.workspace.undo();
    expect(tab.text()).toBe(MAZE);
    tab.workspace.goBack();
    expect(cost(tab)).toBeNull();
    tab.workspace.undo();
    expect(cost(tab)).toBe(15);
  });

  test("each case of a file has its own", async () => {
    const tab = await tabWith(LAND.slice(2).concat("\n").repeat(2));
    tab.drag([1.5, 0.5], [1.5, 2.5]);
    tab.workspace.selectCase(1);
    tab.workspace.undo();
    expect(tab.workspace.file.value.index).toBe(1);
    tab.workspace.selectCase(0);
    expect(cost(tab)).toBeNull();
  });

  test("the browser's Back leads to the maze before, and so does the offer beside the notice", async () => {
    const tab = await tabWith(LAND);
    tab.drag([1.5, 0.5]);
    const drawing = tab.text();
    await tab.load(MAZE);
    await tab.go(-1);
    expect(tab.text()).toBe(drawing);
    await tab.example("pick");
    tab.messages.notice.value.offer.take();
    expect(tab.text()).toBe(drawing);
  });

  test("typing is one undo", async () => {
    const tab = await tabWith(LAND);
    for (const text of [".H.\n1 1\n1 2", ".H.\n1 1\n1 ", ".H.\n1 1\n1 3"]) tab.editing.type(text);
    expect(cost(tab)).toBe(5);
    tab.workspace.undo();
    expect(tab.text()).toBe(LAND);
  });
});

describe("playback", () => {
  test("it plays the search and then the route, and stops", async () => {
    const tab = await tabWith(MAZE, { isStill: false });
    const { playback } = tab;
    playback.chooseSpeed(2);
    tab.play(1.1);
    expect([playback.step.value, playback.move.value]).toEqual([2, null]);
    tab.play(4);
    // BFS takes the start, its two neighbours, and then the goal, which is two moves away.
    expect([playback.step.value, playback.move.value, playback.isPlaying.value]).toEqual([4, 2, false]);
  });

  test("stepping crosses the join to the route both ways", async () => {
    const tab = await tabWith(MAZE);
    const after = (key) => {
      tab.press(key);
      return [tab.playback.step.value, tab.playback.move.value];
    };
    tab.playback.seek(3);
    expect(["ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft"].map(after)).toEqual([
      [4, null],
      [4, 1],
      [4, null],
      [3, null],
    ]);
  });

  test("an edit keeps a paused step, and another maze starts from the beginning", async () => {
    const tab = await tabWith(LAND);
    tab.playback.seek(3);
    tab.drag([3.5, 0.5]);
    expect(tab.playback.step.value).toBe(3);
    await tab.load(MAZE);
    expect(tab.playback.step.value).toBe(0);
  });
});

describe("the tool and the panel in effect", () => {
  test("a click inspects wherever the inspector was opened from", async () => {
    const tab = await tabWith(LAND);
    tab.layout.choosePanel("text");
    tab.inspection.inspect([7, 13]);
    tab.drag([1.5, 0.5]);
    expect([tab.inspection.cell.value, tab.text()]).toEqual([1, LAND]);
    tab.layout.chooseTool("Web");
    expect([tab.layout.tool.value, tab.layout.panel.value]).toEqual(["Web", "text"]);
  });

  test("presenting edits nothing, and leaves the chosen tool as it was", async () => {
    const tab = await tabWith(LAND);
    tab.layout.chooseTool("Web");
    for (const key of "p1") tab.press(key);
    tab.drag([1.5, 0.5]);
    tab.drag([0.5, 1.5], [1.5, 1.5]);
    tab.press("Escape");
    expect([tab.layout.tool.value, tab.text()]).toEqual(["Web", LAND]);
  });

  test("nothing in an embed edits or replaces its maze", async () => {
    const fragment = await (await tabWith(LAND)).link();
    const embed = await openTab({ isEmbedded: true, fragment });
    for (const key of "pp1") embed.press(key);
    embed.drag([1.5, 0.5], [1.5, 2.5]);
    embed.press("z", CTRL);
    expect(embed.text()).toBe(LAND);
  });
});

describe("choices", () => {
  test("the pick of Search from here holds for that maze alone", async () => {
    const tab = await tabWith("..HO\n1 1\n1 4");
    tab.choices.chooseActivity("play");
    tab.game.press("E");
    tab.game.searchFromHere();
    expect(tab.choices.pick.value).toBe(0);
    await tab.load("..HO\n1 4\n1 1");
    expect(tab.searches.pick.value).toBe(1);
  });

  test("an example keeps its own algorithms when the user goes back to it", async () => {
    const tab = await openTab();
    await tab.example("bfs-shortest");
    await tab.example("astar-saves");
    const watched = () => tab.searches.watched.value.map(({ strategy }) => strategy.algorithm);
    expect(watched()).toEqual(["dijkstra", "astar"]);
    tab.workspace.goBack();
    expect(watched()).toEqual(["bfs"]);
  });
});

test.each([
  ["Russian", "я", "KeyZ", true],
  ["Greek", "ζ", "KeyZ", true],
  ["German Z", "z", "KeyY", true],
  ["German Y", "y", "KeyZ", false],
])("Ctrl and the %s key", async (_, key, code, undoes) => {
  const tab = await tabWith(LAND);
  tab.drag([1.5, 0.5]);
  tab.press(key, { ...CTRL, code });
  expect(tab.text() === LAND).toBe(undoes);
});

test("a viewer that is disposed of frees its searches and listens to nothing", async () => {
  const tab = await tabWith(LAND, { isStill: false });
  const [search] = tab.searches.watched.value;
  expect(tab.listening()).toBeGreaterThan(0);
  tab.viewer.life.end();
  expect([search.report(0), tab.listening()]).toEqual([undefined, 0]);
});

test.each([
  ["bfs", "dijkstra", "astar"],
  ["dfs", "dijkstra", "bfs"],
  ["dijkstra", "astar", "astar"],
  ["astar", "dijkstra", "dijkstra"],
  ["greedy", "astar", "astar"],
])("%s meets %s where costs differ, and %s where they do not", async (algorithm, ...rivals) => {
  for (const [place, text] of [LAND, MAZE].entries()) {
    const tab = await tabWith(text);
    tab.choices.chooseRival(algorithm);
    tab.choices.chooseAlgorithm(algorithm);
    expect(tab.choices.rival.value).toBe(rivals[place]);
  }
});
