// Thousands of seeded actions in two tabs, against one rule: the latest state of every maze that the user edited,
// and did not delete, can be opened. The model knows only what was on the screen, and nothing of how it is stored.
import { expect, test } from "vitest";
import { write } from "../../www/engine/core.ts";
import { seeded } from "./seeded.ts";
import { openTab, StandInStorage } from "./stand-in.ts";

const LAND = ".....\n..H..\n.....\n2 1\n2 5\n";
const MAZE = "+-+-+-+\n|S   G|\n+ + + +\n|     |\n+-+-+-+\n";
const FILES = [LAND, MAZE, `${LAND}\n${LAND}`, "H0\n1 1\n1 1"];

const pause = () => new Promise(setImmediate);
const workOf = ({ cases, texts }) =>
  JSON.stringify([
    write(cases),
    Object.values(texts).flatMap(({ text, fault, readsAs }) => (fault || readsAs ? [text] : [])),
  ]);

async function openable(storage) {
  const reader = await openTab({ storage });
  const works = [];
  for (const entry of await reader.mine()) works.push(workOf(await reader.autosave.saves.read(entry)));
  reader.viewer.life.end();
  return works;
}

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])("no edited maze is lost, with seed %i", async (seed) => {
  const { below, among } = seeded(seed);
  const storage = new StandInStorage();
  const tabs = [await openTab({ storage }), await openTab({ storage })];
  /** By open file: its latest state, and whether the user has changed it since it was opened. */
  const seen = new Map();
  /** What was left behind when its file was closed. */
  let left = [];
  let link = await tabs[0].link();
  let [serial, checked] = [0, 0];

  const forget = (work) => {
    left = left.filter((other) => other !== work);
    for (const each of seen.values()) if (each.work === work) each.isOwed = false;
  };

  const watch = (tab) => {
    for (const file of tab.workspace.files.value) {
      const [work, old] = [workOf(file), seen.get(file.id)];
      if (old?.work === work) continue;
      // Carrying on from a saved maze replaces it, unless an open tab made it.
      if (old) left = left.filter((other) => other !== old.work);
      seen.set(file.id, { tab, work, isOwed: old !== undefined && file.origin === "edited" });
    }
  };

  const close = async (place, reopen) => {
    storage.refuses = () => false;
    await pause();
    const shown = tabs[place].workspace.file.value;
    for (const [id, { tab, work, isOwed }] of seen) {
      if (tab !== tabs[place]) continue;
      if (isOwed) left.push(work);
      seen.delete(id);
    }
    tabs[place] = await reopen(tabs[place]);
    return shown;
  };

  const stroke = (tab) => tab.drag([below(30) / 10, below(20) / 10], [below(30) / 10, below(20) / 10]);
  const actions = [
    stroke,
    stroke,
    stroke,
    (tab) => tab.editing.type(`Maze ${serial++}\n\n${among(FILES)}`),
    (tab) => tab.editing.type(`unfinished ${serial++}`),
    (tab) => tab.editing.apply([{ clear: {} }]),
    (tab) => tab.opening.newMaze(),
    (tab) => tab.myMazes.renameShown(`name ${serial++}`),
    (tab) => tab.workspace.undo(),
    (tab) => tab.workspace.undo(),
    (tab) => tab.workspace.redo(),
    (tab) => tab.workspace.switchTo(among(tab.viewer.kinds)),
    (tab) => tab.workspace.selectCase(below(tab.workspace.cases.value.length)),
    (tab) => tab.load(among(FILES), `file ${below(30)}`),
    (tab) => tab.example(among(["pick", "maze-sample"])),
    (tab) => tab.links.open(link),
    (tab) => tab.editing.paste(among(FILES)),
    (tab) => tab.editing.openTyped(),
    (tab) => tab.workspace.goBack(),
    async (tab) => {
      link = await tab.link();
    },
    async (tab) => {
      const entry = among(await tab.myMazes.list());
      if (entry) await tab.myMazes.open(entry);
    },
    async (tab) => {
      const entry = among(await tab.mine());
      if (!entry || below(2)) return;
      forget(workOf(await tab.autosave.saves.read(entry)));
      await tab.myMazes.delete(entry);
    },
    async (_, place) => {
      const shown = await close(place, (tab) => tab.reload());
      const isOwed = left.includes(workOf(shown));
      if (isOwed) expect(workOf(tabs[place].workspace.file.value)).toBe(workOf(shown));
    },
    (_, place) =>
      close(place, (tab) => {
        tab.leave();
        return openTab({ storage });
      }),
    () => {
      storage.refuses = below(2) ? () => below(2) === 0 : () => false;
    },
  ];

  for (let done = 0; done < 400; done++) {
    const place = below(2);
    watch(tabs[place]);
    await among(actions)(tabs[place], place);
    watch(tabs[place]);
    if (below(4) > 0) await pause();
    if (done % 10 < 9) continue;
    // A tab that has said that it is not saving tries again when it is left.
    storage.refuses = () => false;
    await pause();
    for (const tab of tabs) if (!tab.autosave.isSaving.value) tab.hide();
    await pause();
    const owed = [...left, ...[...seen.values()].filter(({ isOwed }) => isOwed).map(({ work }) => work)];
    const works = await openable(storage);
    expect(
      owed.filter((work) => !works.includes(work)),
      `after action ${done}`,
    ).toEqual([]);
    checked += owed.length;
  }
  expect(checked).toBeGreaterThan(100);
});
