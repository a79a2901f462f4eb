import { expect, test } from "vitest";
import { offered } from "../../www/puzzles/offered.ts";
import { openTab, StandInStorage } from "./stand-in.ts";

// Three rows of four cells with no walls, so every figure is a Manhattan distance. The start is cell 5.
const ROOM = ["+-+-+-+-+", "|       |", "+ + + + +", "|  S    |", "+ + + + +", "|      G|", "+-+-+-+-+"].join(
  "\n",
);
const LAND = ".H...\n.....\n2 2\n2 4";

async function predictingOn(text, algorithm, step, options) {
  const tab = await openTab(options);
  await tab.load(text);
  tab.choices.chooseAlgorithm(algorithm);
  tab.playback.seek(step);
  tab.predicting.turnOn();
  return tab;
}

// Step 1 leaves cells 1, 4, 6 and 9 waiting. Step 2 takes cell 6, to the east, which finds 2, 7 and 10.
test.each([
  ["bfs", 2, [1, 4, 9]],
  ["dijkstra", 2, [1, 4, 9]],
  ["dfs", 2, [2, 7, 10]],
  ["astar", 2, [7, 9, 10]],
  ["greedy", 2, [7, 10]],
  ["astar", 2, [7, 10], 2],
  ["astar", 2, [1, 4, 9], 0],
  ["bidirectional", 2, [1, 4, 6, 7, 9, 10]],
])(
  "for %s, just the states that tie under its rule are right",
  async (algorithm, step, expected, weight = 1) => {
    const { choices, predicting, playback } = await predictingOn(ROOM, algorithm, step);
    choices.chooseOptions({ weight: weight });
    const right = [...Array(12).keys()].filter((cell) => {
      playback.seek(step);
      predicting.pick([cell]);
      return predicting.verdict.value.isRight;
    });
    expect(right).toEqual(expected);
  },
);

test("a wrong pick gets its reason and stays, a tie moves on, and only first tries score", async () => {
  const { predicting, playback, messages } = await predictingOn(ROOM, "bfs", 2);
  const said = (cell) => {
    predicting.pick([cell]);
    return messages.spoken.value;
  };
  expect(said(11)).toMatch(/^No\. .* is not waiting/);
  expect(said(5)).toContain("already taken, at step 1");
  expect(said(7)).toContain("is 2 moves from the start, but another waiting cell is 1 move from the start");
  expect(playback.step.value).toBe(2);
  expect(said(1)).toMatch(/^Right\. .*breaks the tie another way/);
  expect([playback.step.value, predicting.score.value]).toEqual([3, { right: 0, asked: 1 }]);
  said(4);
  expect(predicting.score.value).toEqual({ right: 1, asked: 2 });
});

test("a pair is picked as the first walker's cell and then a marked partner, and no press edits", async () => {
  const tab = await predictingOn(LAND, "dijkstra", 1);
  const before = tab.text();
  tab.drag([1.5, 1.5], [4.5, 0.5]);
  // North takes both up a row.
  tab.drag([1.5, 0.5]);
  expect(tab.scenes.of(0)).toMatchObject({ choice: { begun: 1, cells: [3] }, next: undefined });
  tab.drag([3.5, 0.5]);
  expect([tab.predicting.score.value, tab.text()]).toEqual([{ right: 1, asked: 1 }, before]);
});

test("the list always holds a right answer, by position, and a round is ten picks", async () => {
  const { predicting, playback, searches } = await openTab();
  playback.seek(40);
  predicting.turnOn();
  const [search] = searches.watched.value;
  for (let step = 40; step < 50; step++) {
    const rows = offered(search.frontier(step, 400, Infinity));
    const firsts = rows.map(({ cells }) => cells[0]);
    expect(firsts).toEqual(firsts.toSorted((first, second) => first - second));
    expect(rows).toContainEqual(search.next(step));
    predicting.pick(search.next(step).cells);
  }
  expect(predicting.prompt.value).toBe("The round is over. You got 10 of 10 at the first try.");
  predicting.again();
  expect([playback.step.value, predicting.isAsking.value, predicting.score.value.asked]).toEqual([
    50,
    true,
    0,
  ]);
});

test("a round survives a reload, rests in a comparison, and starts anew with another search", async () => {
  const first = await predictingOn(ROOM, "bfs", 1, { storage: new StandInStorage(), isStill: false });
  first.predicting.pick([6]);
  await first.mine();
  const { predicting, playback, choices, layout } = await first.reload();
  expect([predicting.score.value.right, playback.step.value, playback.isPlaying.value]).toEqual([
    1,
    2,
    false,
  ]);
  choices.chooseActivity("compare");
  expect(predicting.isOn.value).toBe(false);
  choices.chooseActivity("predict");
  expect(predicting.score.value.right).toBe(1);
  choices.chooseAlgorithm("dfs");
  expect([predicting.isAsking.value, predicting.score.value.asked]).toEqual([true, 0]);
  layout.chooseTool("Wall");
  expect([predicting.isOn.value, layout.tool.value]).toEqual([false, "Wall"]);
});

test("a round is taken up again after a look at another maze or puzzle, and Again repeats it", async () => {
  const { predicting, playback, workspace } = await predictingOn(ROOM, "bfs", 1);
  predicting.pick([6]);
  predicting.pick([9]);
  const standing = () => [predicting.score.value.right, playback.step.value];
  workspace.goBack();
  workspace.goBack();
  expect(standing()).toEqual([2, 3]);
  workspace.switchTo("terrain");
  expect(standing()).toEqual([0, 0]);
  workspace.switchTo("wall-maze");
  expect(standing()).toEqual([2, 3]);
  predicting.again();
  expect(standing()).toEqual([0, 1]);
});
