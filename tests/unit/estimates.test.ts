// Estimates, ties and iterative deepening, as the viewer offers them.
import { expect, test } from "vitest";
import { stepRows, stepsAsCsv } from "../../www/app/steps/rows.ts";
import { openTab } from "./stand-in.ts";

const ROW = "terrain\nS11G";

async function watching(text, algorithm, options) {
  const tab = await openTab();
  await tab.load(text, "mine");
  tab.choices.chooseAlgorithm(algorithm);
  tab.choices.chooseOptions(options ?? {});
  return tab;
}

test("the verdict on an estimate follows the options, and its proof goes with it", async () => {
  const { choices, estimates, scenes } = await watching(ROW, "astar");
  const [verdict] = estimates.verdicts;
  expect(verdict.value).toEqual({ tooHigh: null, inconsistent: null });
  choices.chooseOptions({ weight: 2 });
  expect(verdict.value.tooHigh).toEqual({ cells: [0], estimate: 6, cost: 3 });
  estimates.showProof(verdict.value.tooHigh);

  expect(scenes.of(0).proof).toEqual([{ cells: [0], label: "2×h = 6 > 3" }]);
  choices.chooseOptions({ weight: 1, estimate: "patchy" });
  expect(verdict.value).toMatchObject({
    tooHigh: null,
    inconsistent: { from: [0], to: [1], fromEstimate: 3, toEstimate: 0 },
  });
  expect(scenes.of(0).proof).toBeUndefined();
});

test("A* is compared with A* by other options, also through a link and a reload", async () => {
  const tab = await watching(ROW, "astar", { ties: "oldest" });
  tab.choices.chooseActivity("compare");
  tab.choices.chooseRival("astar");
  tab.choices.chooseOptions({ estimate: "none" }, 1);
  const sides = ({ searches }) =>
    searches.watched.value.map(({ strategy }) => [strategy.ties, strategy.estimate]);
  const expected = [
    ["oldest", "manhattan"],
    ["deepest", "none"],
  ];
  expect(sides(tab)).toEqual(expected);
  expect(sides(await openTab({ fragment: await tab.link() }))).toEqual(expected);
  expect(sides(await tab.reload())).toEqual(expected);
});

test("in Predict the table goes no further than the step on show", async () => {
  const tab = await watching(ROW, "astar");
  tab.playback.seek(2);
  tab.predicting.turnOn();
  expect(await stepsAsCsv(tab, tab.searches.watched.value[0], { progress: {} })).toBe(
    "step,row,column,g,h,f,waiting\n1,1,1,0,3,3,1\n2,1,2,1,2,3,1\n",
  );
});

test("iterative deepening without an estimate goes one deeper in each round", async () => {
  const tab = await watching(ROW, "idastar", { estimate: "none" });
  const [search] = tab.searches.watched.value;
  expect(search.roundStarts()).toEqual([1, 2, 4, 7]);
  expect(
    stepRows(tab, search, 1, 99)
      .map(([, , g]) => g)
      .join(""),
  ).toBe("0010120123");
  tab.playback.seek(3);
  expect(tab.narration.sentence.value).toMatch(/^Round 2, bound 1\..*East is cut off.*the next bound is 2/);
});

test("a tied state cannot be picked twice while it is passed over", async () => {
  const tab = await watching("terrain\n111\n1S1\n11G", "dijkstra");
  tab.playback.seek(1);
  tab.predicting.turnOn();
  // North ties with east, south and west, and is taken after them.
  for (const cell of [1, 1, 7, 3, 1]) tab.predicting.pick([cell]);
  expect([tab.playback.step.value, tab.predicting.score.value]).toEqual([5, { right: 4, asked: 4 }]);
});
