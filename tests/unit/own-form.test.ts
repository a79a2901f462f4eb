// A plain grid is a contest problem too: it keeps its form, and takes a length.
import { expect, test } from "vitest";
import { openTab, StandInStorage } from "./stand-in.ts";

const GRID = "2 4\nS.#.\n#..E\n";
const block = (tab, cell) => tab.editing.apply([{ paint: { cells: [cell], ground: "block" } }]);

async function opened(text, storage = new StandInStorage()) {
  const tab = await openTab({ storage });
  await tab.load(text);
  return tab;
}

async function verdict(tab, output) {
  await tab.checking.check(output);
  return tab.checking.report.value.verdict;
}

test("the text keeps its form through edits and a restart, until one does not fit", async () => {
  const storage = new StandInStorage();
  const first = await opened(GRID, storage);
  block(first, 3);
  expect(first.text()).toBe("2 4\nS.##\n#..E\n");
  await first.autosave.saves.flush();
  const tab = await openTab({ storage });
  await tab.myMazes.open((await tab.mine())[0]);
  block(tab, 1);
  expect(tab.text()).toBe("2 4\nS###\n#..E\n");
  tab.editing.apply([{ walls: { between: [[6, 7]], present: true } }]);
  expect([tab.editing.ownForm.value, tab.text()[0]]).toEqual([false, "+"]);
  tab.workspace.undo();
  expect(tab.text()).toBe("2 4\nS###\n#..E\n");
});

test("a grid that needed a legend keeps its symbols, also while it is typed in", async () => {
  const tab = await opened("S.X\n.#.\n");
  await tab.legends.mark("X", "goal");
  tab.legends.open();
  block(tab, 3);
  expect(tab.text()).toBe("S.X\n##.\n");
  tab.editing.type("S..\n##X\n");
  expect([...tab.workspace.puzzle.value.pieces]).toEqual([0, 5]);
});

test("a length answers a grid, and not the judge's file", async () => {
  expect(await verdict(await opened(GRID), "4\n")).toBe("accepted");
  expect(await verdict(await opened(GRID), " 4\n")).toBe("presentationError");
  const judges = await opened("1 1\n3 1\n0 0 1 0\n0 0 1 0\n0 0 1 0\n0 0\n");
  expect([await verdict(judges, "2\n"), await verdict(judges, "EE\n")]).toEqual(["wrongAnswer", "accepted"]);
});

test("tricky cases keep the diagonals, and are made once", async () => {
  const tab = await opened("terrain diagonal\nS1\n1G\n");
  await tab.checking.openTricky();
  const { id, cases } = tab.workspace.file.value;
  expect([cases.length, cases.every((each) => each.diagonals)]).toEqual([100, true]);
  block(tab, 1);
  tab.workspace.goBack();
  await tab.checking.openTricky();
  expect(tab.workspace.id.value).toBe(id);
});
