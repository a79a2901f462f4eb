// A simple model of typing, drawing and going back, and a seeded walk that holds a user's page against it.
import { seeded } from "./seeded.ts";

/** No two serials give the same maze. Drawing turns the middle cell into a wall, or back. */
function rowsOf(serial) {
  const first = serial.toString(2).padStart(11, "0").replaceAll("0", ".").replaceAll("1", "O");
  return [first, "...........", "H.........."];
}
const textOf = (rows) => `1\n${rows.join("\n")}\n3 2\n3 3\n`;
const drawnOn = (rows) => rows.with(1, rows[1].includes("X") ? "..........." : ".....X.....");
const twoCases = (first, second) => `2\n${textOf(first).slice(2)}\n${textOf(second).slice(2)}`;

/** What a save's records hold, for `user.kept`: the cases of each edited maze, and its drafts. */
export const keptIn = (records) =>
  Object.entries(records)
    .filter(([key, entry]) => key.startsWith("entry:") && entry.isEdited)
    .map(([, { key }]) => records[`cases:${key}`])
    .map(({ cases, texts }) =>
      [
        ...cases.map(([, { cells }]) => String.fromCharCode(...cells)),
        ...Object.values(texts).flatMap(({ text, fault, readsAs }) => (fault || readsAs ? [text] : [])),
      ].join("|"),
    );

/** `eventually(read)` is an `expect.poll`. Gives the names of the actions that were taken. */
export async function walk(user, { seed, actions: count }, eventually) {
  const { below, among } = seeded(seed);
  const mazes = [];
  const taken = new Set();
  let [serial, at, places, shown, run] = [0, -1, [], undefined, undefined];
  const fresh = () => rowsOf(++serial);
  const boxOf = ({ now }) => now.draft ?? textOf(now.rows);

  const open = (rows, others = [], isKept = false) => {
    shown = { now: { rows }, others, past: [], future: [], unkept: isKept ? "" : textOf(rows) };
    mazes.push(shown);
    places = [...places.slice(0, ++at), shown];
  };
  const change = (now) => Object.assign(shown, { past: [...shown.past, shown.now], future: [], now });
  const travel = (from, to) => {
    if (shown[from].length === 0) return;
    shown[to].push(shown.now);
    shown.now = shown[from].pop();
  };
  const discardDraft = () => shown.now.draft !== undefined && change({ rows: shown.now.rows });
  /** `version` is given the rows from before the run's first key. */
  const type = (text, version) => {
    const replacesAll = below(5) === 0;
    if (!run || replacesAll) run = change(shown.now).now;
    shown.now = version(run.rows);
    return user.type(text, replacesAll);
  };
  const typeDraft = (text, rest) => type(text, (rows) => ({ rows, draft: text, ...rest }));
  const go = async (offset) => {
    if (!places[at + offset]) return;
    at += offset;
    // A maze that was only looked at may have made way for others.
    const mayBeGone = boxOf(places[at]) === places[at].unkept && mazes.length > 10;
    if (mayBeGone) at -= offset;
    else await user.go(offset);
    shown = places[at];
  };

  const typing = {
    typeMaze: (rows = fresh()) => type(textOf(rows), () => ({ rows })),
    typeSlip: () => typeDraft(textOf(fresh()).replace("H", "H?")),
    typeNothing: () => typeDraft(" ".repeat(++serial)),
    typeTwoCases: (cases = [fresh(), fresh()]) => typeDraft(twoCases(...cases), { cases }),
  };
  const others = {
    draw() {
      change({ rows: drawnOn(shown.now.rows) });
      return user.draw();
    },
    pasteMaze(rows = fresh()) {
      change({ rows });
      return user.paste(textOf(rows));
    },
    pasteTwoCases(cases = [fresh(), fresh()]) {
      discardDraft();
      open(cases[0], [cases[1]]);
      return user.paste(twoCases(...cases));
    },
    openFile(rows = fresh()) {
      open(rows);
      return user.openFile(textOf(rows));
    },
    async openTyped() {
      if (!shown.now.cases) await typing.typeTwoCases();
      const [first, second] = shown.now.cases;
      discardDraft();
      open(first, [second], true);
      await user.openTyped();
    },
    undo() {
      travel("past", "future");
      return user.undo();
    },
    redo() {
      travel("future", "past");
      return user.redo();
    },
    back: () => go(-1),
    forward: () => go(1),
    reload: () => user.reload(),
    async restart() {
      await user.restart();
      // Which maze was saved last is not the model's to say, but it is one of its own.
      const text = await user.text();
      shown = mazes.find((maze) => boxOf(maze) === text);
      if (!shown) throw new Error(`after a restart the page shows a maze that nobody left:\n${text}`);
      [at, places] = [0, [shown]];
    },
  };

  await others.openFile();
  await eventually(() => user.text()).toBe(boxOf(shown));
  for (let done = 0; done < count; done++) {
    const name = among([...Object.keys(typing), ...Object.keys(others), "undo", "back"]);
    taken.add(name);
    await (typing[name] ?? others[name])();
    // The browser's Back leaves the focus in the box where there is no place to go to.
    if (!(name in typing)) {
      run = undefined;
      await user.leaveBox();
    }
    const where = `after action ${done}, ${name}`;
    await eventually(() => user.text(), where).toBe(boxOf(shown));
    const owed = mazes
      .filter((maze) => boxOf(maze) !== maze.unkept)
      .map(({ now, others }) =>
        [...[now.rows, ...others].map((rows) => rows.join("")), ...(now.draft ? [now.draft] : [])].join("|"),
      );
    await eventually(async () => {
      const kept = await user.kept();
      return owed.filter((work) => !kept.includes(work));
    }, where).toEqual([]);
  }
  return taken;
}
