import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { EXAMPLES } from "../../www/examples/gallery.ts";
import { packLink } from "../../www/viewer/sharing/link-format.ts";
import { openTab, StandInStorage } from "./stand-in.ts";

// The fifth published sample of Binary Land, paused at step 20.
const FIXTURE = readFileSync("tests/fixtures/link-v1-homework.txt", "utf8").trim().split("#").at(-1);
const NOTE = "How many seconds? <b>Show</b> your work.\n企鹅";
const ASSIGNMENT = { name: "Week 3", note: NOTE, step: 2, predict: false, hide: true };

const student = (fragment = FIXTURE) => openTab({ fragment, storage: new StandInStorage(), isStill: false });

test("a stored homework link opens paused and hidden, with its note, panel, algorithm and Predict", async () => {
  const { workspace, layout, choices, predicting, playback, answerLock } = await student();
  expect(workspace.file.value).toMatchObject({ name: "Week 3", homework: { note: NOTE } });
  expect(
    [
      layout.panel,
      choices.algorithm,
      predicting.isOn,
      playback.step,
      playback.isPlaying,
      answerLock.isHidden,
    ].map(({ value }) => value),
  ).toEqual(["explain", "dijkstra", true, 20, false, true]);
});

test("the note and the hiding survive an edit, a reload and Copy link, and so does a reveal", async () => {
  const first = await student();
  first.layout.chooseTool("Wall");
  const before = first.text();
  first.drag([3.5, 0.5]);
  expect(first.text()).not.toBe(before);
  await first.mine();
  const second = await first.reload();
  for (const { workspace, answerLock, playback } of [second, await student(await second.link())])
    expect([workspace.file.value.homework.note, answerLock.isHidden.value, playback.isPlaying.value]).toEqual(
      [NOTE, true, false],
    );
  second.answerLock.reveal();
  expect((await second.reload()).answerLock.isHidden.value).toBe(false);
});

test("neither a stroke, a shorter search, End, Space nor a lost game shows the answer", async () => {
  const { workspace, playback, choices, answerLock, ...tab } = await student();
  choices.leaveGameOrPredict();
  const isUntold = () => answerLock.isHidden.value && !playback.isPastSearch.value;
  workspace.beginChange();
  expect(isUntold()).toBe(true);
  workspace.endChange();
  choices.chooseAlgorithm("greedy");
  expect(isUntold()).toBe(true);
  for (const key of ["End", " "]) {
    tab.press(key);
    tab.play(30);
    expect([isUntold(), playback.stopped.value]).toEqual([true, expect.any(Function)]);
    playback.forgetStopped();
  }
  await tab.links.open(await packLink({ mode: "play", hide: true }, "O.O\n...\n.H.\n1 2\n1 2"));
  tab.game.press("E");
  expect([tab.game.isLost.value, tab.scenes.of(0).beside, tab.results.best.value]).toEqual([
    true,
    undefined,
    undefined,
  ]);
});

test("a short cut is taken once the student has agreed", async () => {
  const { playback, homework, results, ...tab } = await student();
  tab.press("End");
  homework.takeShortCut();
  expect([playback.isAtEnd.value, results.best.value]).toEqual([true, 99]);
});

test("stepping to the end earns the answer, but of that maze alone", async () => {
  const { playback, answerLock, workspace, results, ...tab } = await student(
    await packLink({ hide: true }, "terrain\nS..\n...\n..G"),
  );
  tab.layout.chooseTool("Block");
  tab.drag([1.5, 0.5], [0.5, 1.5]);
  playback.stepForward();
  expect(results.best.value).toBeNull();
  workspace.undo();
  // Dijkstra takes all nine cells, the goal last.
  playback.seek(0);
  for (let step = 0; step < 9; step++) {
    expect([answerLock.isHidden.value, playback.step.value]).toEqual([true, step]);
    playback.stepForward();
  }
  expect([results.best.value, playback.step.value]).toEqual([4, 9]);
});

test("a comparison opens before either side's end, and keeps both through Predict", async () => {
  const teacher = await openTab();
  await teacher.example("astar");
  const { searches, playback, predicting, choices } = await student(
    await teacher.link({ ...ASSIGNMENT, step: 43 }),
  );
  expect([playback.step.value, ...searches.watched.value.map(({ route }) => route)]).toEqual([
    42,
    undefined,
    undefined,
  ]);
  predicting.turnOn();
  choices.leaveGameOrPredict();
  expect(choices.activity.value).toBe("compare");
});

test("neither the search nor a challenge made from it tells the better pick", async () => {
  const teacher = await openTab();
  await teacher.example("pick");
  expect(teacher.searches.pick.value).toBe(1);
  const first = await student(await teacher.link(ASSIGNMENT));
  const second = await student(await first.link("challenge"));
  second.choices.chooseActivity("watch");
  for (const { searches, results } of [first, second])
    expect([searches.pick.value, results.best.value]).toEqual([0, undefined]);
});

test("a homework link never opens at the search's end", async () => {
  const teacher = await openTab();
  teacher.playback.jumpToEnd();
  const fragment = await teacher.link({ ...ASSIGNMENT, step: 1e9 });
  await teacher.links.open(fragment);
  for (const { answerLock } of [teacher, await student(fragment)])
    expect(answerLock.isHidden.value).toBe(true);
});

test("a homework link carries A*'s weight, and another weight reveals nothing", async () => {
  const teacher = await openTab();
  teacher.choices.chooseAlgorithm("astar");
  teacher.choices.chooseOptions({ weight: 1.1 });
  const { choices, answerLock, playback } = await student(await teacher.link({ ...ASSIGNMENT, step: 1e9 }));
  expect(choices.options.value.weight).toBe(1.1);
  choices.chooseOptions({ weight: 5 });
  expect([answerLock.isHidden.value, playback.isPastSearch.value]).toEqual([true, false]);
});

test.each([
  ["企", "企".repeat(1000)],
  ["😀", "😀".repeat(500)],
  ['"', '"'.repeat(1000)],
  ["\u0001", ""],
  ["\ud83d", ""],
])("a link with the longest title and note of %j still opens", async (letter, note) => {
  const text = letter.repeat(5000);
  const { workspace } = await student(
    await (await openTab()).link({ ...ASSIGNMENT, name: text, note: text }),
  );
  expect(workspace.file.value.homework.note).toBe(note);
});

test("a lesson's link keeps its explanation and its neighbours, but not for another maze", async () => {
  const [lesson] = EXAMPLES.filter(({ group }) => group === "Lessons");
  const teacher = await openTab();
  const otherMaze = teacher.text();
  await teacher.example(lesson.id);
  const { lessons } = await student(await teacher.link());
  expect([lessons.teaching.value, lessons.hasNeighbour(1)]).toEqual([lesson.teaches, true]);
  const assigned = (await student(await teacher.link(ASSIGNMENT))).lessons;
  expect([assigned.teaching.value, assigned.hasNeighbour(1)]).toEqual(["", false]);
  expect(
    (await student(await packLink({ example: lesson.id }, otherMaze))).lessons.title.value,
  ).toBeUndefined();
});

test("Predict stays on through opening the same link again, going back and a reload", async () => {
  const first = await student();
  await first.mine();
  await first.links.open(FIXTURE);
  await first.mine();
  first.workspace.goBack();
  await first.mine();
  const { predicting, playback } = await first.reload();
  expect([predicting.isOn.value, playback.step.value]).toEqual([true, 20]);
});
