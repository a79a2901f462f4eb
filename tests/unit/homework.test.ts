// Assignments: what their links hold, what the student can do, and what is kept.
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { asText, handIn } from "../../www/app/assignment/hand-in.ts";
import { statesAt, withSearch } from "../../www/app/assignment/sheet.ts";
import { COURSE } from "../../www/examples/course.ts";
import { packLink } from "../../www/viewer/sharing/link-format.ts";
import { openTab, StandInStorage } from "./stand-in.ts";

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8").trim().replace(/^#/, "");
const NOTE = "How many seconds? <b>Show</b> your work.\n企鹅";
const ROOM = "terrain\n1111\n1S11\n111G";
const pause = () => new Promise(setImmediate);

const student = (fragment, storage = new StandInStorage()) => openTab({ fragment, storage, isStill: false });
const unpacked = (fragment) => inflateSync(Buffer.from(fragment.slice(3), "base64url")).toString();
const handedIn = (tab) =>
  asText(handIn(tab, tab.workspace.assignment.value, tab.workspace.work.value)).replaceAll("\u00a0", " ");

async function teacherOf(text, algorithm, step = 0, options = {}) {
  const tab = await openTab();
  await tab.load(text, "Week 3");
  tab.choices.chooseAlgorithm(algorithm);
  tab.choices.chooseOptions(options);
  tab.playback.seek(step);
  return tab;
}
const linkOf = (teacher, terms) => teacher.link({ ...teacher.homework.proposal.value, ...terms });

function pickRight({ predicting, searches, playback }, count = 1) {
  for (let done = 0; done < count; done++)
    predicting.pick(searches.watched.value[0].next(playback.step.value).cells);
}

test.each([
  ["link-v1-homework.txt", { algorithm: "dijkstra", pick: 0 }, 10],
  ["link-v3-homework.txt", { algorithm: "astar", weight: 1.5, ties: "oldest", pick: 1 }, 6],
])("%s opens as an assignment, with its maze, note and options", async (name, strategy, steps) => {
  const tab = await student(fixture(name));
  expect(tab.workspace.assignment.value).toMatchObject({
    title: "Week 3",
    note: NOTE,
    first: 20,
    steps,
    strategy,
  });
  expect(tab.searches.watched.value[0].strategy).toMatchObject(strategy);
  expect([tab.playback.step.value, tab.playback.isPlaying.value, tab.results.best.value]).toEqual([
    20,
    false,
    undefined,
  ]);
  tab.homework.leave(0);
  // The fifth published sample.
  expect([tab.results.best.value, tab.playback.step.value]).toEqual([99, 20]);
  expect(tab.searches.watched.value[0].strategy).toMatchObject(strategy);
});

test.each(["link-v1-challenge.txt", "link-v3-challenge.txt"])(
  "%s opens for playing, without the sender's pick",
  async (name) => {
    const { workspace, choices, results } = await student(fixture(name));
    expect(workspace.assignment.value).toMatchObject({ title: "Beat me", strategy: undefined });
    expect([choices.activity.value, choices.pick.value, results.best.value]).toEqual([
      "play",
      null,
      undefined,
    ]);
  },
);

test.each([
  ["backup-v1-homework.json", { note: "Old note", first: 0, strategy: { algorithm: "dijkstra" } }, 0],
  ["backup-v1-assignment.json", { note: "New note", first: 1, steps: 3, strategy: { algorithm: "bfs" } }, 2],
])("%s and its save open as an assignment", async (name, terms, step) => {
  const storage = new StandInStorage();
  await (await openTab({ storage })).load(fixture(name));
  const tab = await openTab({ storage });
  expect([tab.workspace.assignment.value, tab.playback.step.value]).toMatchObject([terms, step]);
});

test("a homework save of an earlier release opens as an assignment, and leaving gives its edits back", async () => {
  const storage = new StandInStorage();
  const first = await openTab({ storage });
  await first.load(ROOM);
  first.editing.apply([{ resize: { rows: 4, columns: 4 } }]);
  await pause();
  first.leave();
  const [{ key }] = await first.mine();
  const records = storage.connect();
  const [content] = await records.read([`cases:${key}`]);
  await records.write({
    put: { [`cases:${key}`]: { ...content, homework: { note: NOTE, hidesAnswer: true } } },
  });
  const { workspace, homework } = await openTab({ storage });
  expect(workspace.assignment.value).toMatchObject({ note: NOTE, puzzle: { rows: 4 } });
  homework.leave(0);
  workspace.undo();
  expect(workspace.puzzle.value.rows).toBe(3);
});

test("the link holds the assignment alone, with its maze as the core writes it", async () => {
  const typed = "Sample Input\n1\n.HX.\n.O.X\n...X\n2 3\n3 3\nSample Output\n26\n";
  const teacher = await teacherOf(typed, "bfs", 1);
  expect([teacher.text(), teacher.results.best.value]).toEqual([typed, 26]);
  for (const fragment of [await linkOf(teacher), await teacher.link("challenge")])
    expect(unpacked(fragment)).not.toMatch(/26|Sample|panel/);
  const old = await student(await packLink({ hide: true }, typed));
  expect(old.workspace.file.value).toMatchObject({ terms: {}, warnings: [] });
  expect(old.text()).not.toContain("26");
});

test("no key and no command of the player moves the search, and none edits", async () => {
  const tab = await student(fixture("link-v1-homework.txt"));
  const before = tab.workspace.puzzle.value;
  for (const key of ["End", " ", "ArrowRight", "PageDown", "p", "?", "1"]) tab.press(key);
  tab.drag([0.5, 9.5], [3.5, 0.5]);
  expect([tab.layout.dialog.value, tab.layout.isPresenting.value, tab.playback.isPlaying.value]).toEqual([
    null,
    false,
    false,
  ]);
  tab.playback.jumpToEnd();
  tab.choices.chooseActivity("play");
  tab.choices.chooseAlgorithm("greedy");
  tab.choices.reveal();
  expect([tab.playback.step.value, tab.results.best.value]).toEqual([20, undefined]);
  expect(tab.searches.watched.value.map(({ strategy }) => strategy.algorithm)).toEqual(["dijkstra"]);
  expect(tab.workspace.puzzle.value).toBe(before);
});

test.each(["perfect", "patchy"])(
  "the heuristic %s cannot be set, nor does a challenge carry it",
  async (estimate) => {
    const teacher = await teacherOf(ROOM, "astar", 0, { estimate });
    expect(teacher.homework.obstacle.value).toContain("true costs");
    expect(await linkOf(teacher)).toBeUndefined();
    expect(unpacked(await teacher.link("challenge"))).not.toContain(estimate);
    teacher.choices.chooseAlgorithm("dijkstra");
    expect(teacher.homework.obstacle.value).toBeUndefined();
  },
);

test("the student's search has the teacher's pick, and a challenge has none", async () => {
  const teacher = await openTab();
  await teacher.example("pick");
  teacher.choices.chooseActivity("watch");
  const { searches } = await student(await linkOf(teacher));
  expect([teacher.searches.pick.value, searches.pick.value]).toEqual([1, 1]);
  teacher.choices.choosePick(1);
  expect(unpacked(await teacher.link("challenge"))).not.toMatch(/pick"|malon/);
});

test("picks, attempts, the name and the leaving outlast Again, a reload, a new tab, a restart and a backup", async () => {
  const storage = new StandInStorage();
  const link = await linkOf(await teacherOf(ROOM, "bfs", 1), { steps: 2 });
  const first = await student(link, storage);
  // The start has been taken already. East of it is next, and then south.
  for (const cell of [5, 6, 9]) first.predicting.pick([cell]);
  first.predicting.again();
  first.predicting.pick([6]);
  first.workspace.keepWork({ name: "Ada" });
  first.homework.leave(0);
  await first.go(-1);
  const expected = [
    "Assignment: Week 3",
    "Name: Ada",
    "Task: Predict 2 steps of BFS. A cell is (row, column).",
    "Attempt 1: 1 of 2 right at the first try.",
    "Attempt 2: 1 of 1 right at the first try.",
    "Left the assignment at step 2 of attempt 2.",
    "Attempt\tStep\tFirst pick\tRight\tTries",
    "1\t2\t(2, 2)\tno\t2",
    "1\t3\t(3, 2)\tyes\t1",
    "2\t2\t(2, 3)\tyes\t1",
  ].join("\n");
  expect(handedIn(first)).toBe(expected);
  await pause();
  const elsewhere = new StandInStorage();
  await (await openTab({ storage: elsewhere })).backups.restore(await first.backup());
  for (const tab of [await first.reload(), await student(link, storage), await student(link, elsewhere)])
    expect([handedIn(tab), tab.playback.step.value, (await tab.mine()).length]).toEqual([expected, 2, 1]);
});

test("two tabs on one assignment share their picks", async () => {
  const storage = new StandInStorage();
  const link = await linkOf(await teacherOf(ROOM, "bfs"));
  const first = await student(link, storage);
  await pause();
  const second = await student(link, storage);
  for (const tab of [first, second, first]) {
    pickRight(tab, 2);
    await pause();
  }
  expect([first.playback.step.value, second.playback.step.value, (await first.mine()).length]).toEqual([
    6, 6, 1,
  ]);
});

test.each(["idastar", "bfs", "dfs", "astar"])(
  "the hand-in has a row for every step of %s",
  async (algorithm) => {
    const teacher = await teacherOf("terrain\nS1911\n19191\n1119G", algorithm);
    const tab = await student(await linkOf(teacher, { steps: 7 }));
    pickRight(tab, 7);
    const { rows } = handIn(tab, tab.workspace.assignment.value, tab.workspace.work.value);
    expect(rows.map(([, step]) => step).join("")).toBe("1234567");
    expect([tab.predicting.isAsking.value, tab.predicting.score.value]).toEqual([
      false,
      { right: 7, asked: 7 },
    ]);
  },
);

test("the form proposes the start while the search plays, and holds its step", async () => {
  const { homework, playback, play } = await openTab({ isStill: false });
  play(11);
  expect([playback.isPlaying.value, playback.step.value > 0]).toEqual([true, true]);
  homework.begin();
  play(3);
  expect([homework.proposal.value.first, playback.step.value]).toEqual([0, 0]);
});

test("a sheet that starts in mid-search says what is explored, and what waits at what cost", async () => {
  const teacher = await teacherOf("terrain\nS52\n319\n11G", "dijkstra", 2);
  withSearch(teacher.homework.proposal.value, (search, step) =>
    expect(statesAt(teacher, search, step, 3).map(([, list]) => list.replaceAll("\u00a0", " "))).toEqual([
      "(1, 1) g 0; (2, 1) g 3",
      "(1, 2) g 5, step 1 E; (2, 2) g 4, step 2 E; (3, 1) g 4, step 2 S",
    ]),
  );
});

test("no cell of the copied picks begins with what somebody typed", async () => {
  const tab = await student(await linkOf(await teacherOf(ROOM, "bfs"), { title: "=1+1\n@SUM(1)" }));
  tab.workspace.keepWork({ name: "+1\t=2+2\r-3" });
  pickRight(tab);
  expect(handedIn(tab)).toContain("=2+2");
  expect(
    handedIn(tab)
      .split(/[\t\r\n]/)
      .filter((cell) => /^\s*["=+@-]/.test(cell)),
  ).toEqual([]);
});

test("a challenge keeps each win, and gives no hint", async () => {
  const tab = await student(await (await teacherOf("terrain\nS1G", "bfs")).link("challenge"));
  tab.press("h");
  expect(tab.game.hinted.value).toBeUndefined();
  for (const key of "ddd") tab.press(key);
  await pause();
  expect(handedIn(await tab.reload())).toMatch(/Won: 1 game.\n.*\n1\t.*\tEE\tcost 2$/);
});

test("an assignment never opens at the search's end", async () => {
  const { playback, scenes } = await student(await packLink({ hide: true, step: 1e9 }, "terrain\nS1G"));
  expect([playback.step.value, scenes.of(0).route]).toEqual([2, undefined]);
});

test.each([
  ["企", "企".repeat(1000)],
  ["😀", "😀".repeat(500)],
  ['"', '"'.repeat(1000)],
  ["\u0001", ""],
  ["\ud83d", ""],
])("a link with the longest title and note of %j still opens", async (letter, note) => {
  const text = letter.repeat(5000);
  const { workspace } = await student(await linkOf(await openTab(), { title: text, note: text }));
  expect(workspace.assignment.value.note).toBe(note);
});

test("a lesson's link keeps its explanation and its neighbours, but not for homework or another maze", async () => {
  const [lesson] = COURSE;
  const teacher = await openTab();
  const otherMaze = teacher.text();
  await teacher.example(lesson.id);
  const { lessons } = await student(await teacher.link());
  expect([lessons.teaching.value, lessons.hasNeighbour(1)]).toEqual([lesson.teaches, true]);
  for (const link of [await linkOf(teacher), await packLink({ example: lesson.id }, otherMaze)])
    expect((await student(link)).lessons.title.value).toBeUndefined();
});
