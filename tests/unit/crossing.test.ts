// Thousands of seeded commands, from every feature and on every puzzle, against the rules that always hold.
import { readdirSync, readFileSync } from "node:fs";
import { effect, Signal } from "@preact/signals";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { parse, solve } from "../../npm/index.ts";
import { onTrap } from "../../www/engine/bindings.ts";
import { algorithmInfo, walk, write } from "../../www/engine/core.ts";
import { EXAMPLES } from "../../www/examples/gallery.ts";
import { factsOf } from "../../www/features/explain/facts.ts";
import { PUZZLES } from "../../www/puzzles/index.ts";
import { commands, IN_ASSIGNMENT } from "./commands.ts";
import { seeded } from "./seeded.ts";
import { openTab, StandInStorage } from "./stand-in.ts";

const [COMMANDS, FIRST_SEED] = (process.env.MAZESCOPE_WALK ?? "600,1").split(",").map(Number);
const SEEDS = [0, 1, 2, 3, 4, 5, 6, 7].map((offset) => FIRST_SEED + offset);

const pause = () => new Promise(setImmediate);

/** By class, the members that the compiler keeps from components. */
const PRIVATE = new Map(
  readdirSync("www", { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .flatMap((name) => readFileSync(`www/${name}`, "utf8").split("export class ").slice(1))
    .map((code) => [
      code.match(/\w+/)[0],
      [...code.matchAll(/private (?:readonly )?(\w+)/g)].map(([, name]) => name),
    ]),
);

/** The value of every signal that a component can read. */
function readable(viewer) {
  const values = {};
  for (const [partName, part] of Object.entries(viewer))
    for (const [name, member] of Object.entries(part))
      if (member instanceof Signal && !PRIVATE.get(part.constructor.name)?.includes(name))
        values[`${partName}.${name}`] = member.value;
  values.scenes = [0, 1].map((side) => viewer.scenes.of(side));
  values.legend = viewer.scenes.legend();
  values.listed = viewer.workspace.cases.value.map((each) => viewer.results.costOf(each));
  return values;
}

function expectNoAnswerIn(tab, values) {
  // Homework ends with the route, where its steps reach that far.
  if (tab.workspace.assignment.value?.strategy && tab.playback.isPastSearch.value) return;
  const own = ["watch", "toldAt", "cells", "clock", "typed", "texts", "output", "progress"];
  const text = JSON.stringify(values, (name, value) => (own.includes(name) ? undefined : value));
  // The shapes of a solution, a verdict, a search's end and What if?.
  expect(text).not.toMatch(
    /"(byPick|better|expanded|wrong|beside|lostMove|whatIf|tooHigh|proof)":|"finish":"|"isDone":true/,
  );
  expect(EXAMPLES.filter(({ teaches }) => text.includes(teaches))).toEqual([]);
  expect(
    [values["results.best"], ...values.listed, values.scenes[0].search && values.scenes[0].route].filter(
      (told) => told !== undefined,
    ),
  ).toEqual([]);
  expect(tab.searches.pick.value).toBe(tab.choices.pick.value ?? 0);
}

const workOf = ({ name, cases, texts }) => JSON.stringify([name, write(cases), texts]);
const worksOf = (files) => Object.fromEntries(files.map((file) => [file.id, workOf(file)]));

async function stored(storage) {
  await pause();
  const reader = await openTab({ storage });
  const saves = await Promise.all((await reader.mine()).map((entry) => reader.myMazes.saves.read(entry)));
  reader.life.end();
  return saves.map((file) => workOf(file));
}

function expectUndoIsUndone({ workspace }) {
  if (!workspace.canUndo.value) return;
  const before = worksOf(workspace.files.value);
  workspace.undo();
  workspace.redo();
  expect(worksOf(workspace.files.value)).toEqual(before);
}

/** What the inspector says of the state just taken, against the step table and the rules. */
function expectInspectorAgrees({ searches, playback }, where) {
  for (const search of searches.watched.value) {
    const at = search.clampStep(playback.step.value);
    const [row] = at > 0 ? search.rows(at, at) : [];
    if (!row?.cells) continue;
    const state = search.inspect(row.cells, at);
    const { status, keys, moments } = factsOf(search, state, at, false);
    expect([state.cost, moments[1].step], where).toEqual([row.g, at]);
    expect(status, where).toMatch(/^explored( in round \d+)?$/);
    expect(moments[0].step, where).toBeLessThanOrEqual(at);
    if (algorithmInfo(search.strategy.algorithm).usesEstimate) expect(state.estimate, where).toBe(row.h);
    inspected++;
    // A log's costs may be wrong, and a backward half's routes start at a goal.
    if (search.log || state.isFromGoal) continue;
    const { cells, clock } = walk(search.puzzle, search.strategy.pick, keys);
    expect([[...cells.slice(-row.cells.length)], clock.at(-1)], where).toEqual([row.cells, row.g]);
  }
}

let inspected = 0;
const ran = new Set();
let hiddenChecks = 0;

test.each(SEEDS)("no two features break each other, with seed %i", async (seed) => {
  const random = seeded(seed);
  const storage = new StandInStorage();
  const faults = [];
  const logged = vi.spyOn(console, "error").mockImplementation((fault) => faults.push(fault));
  onTestFinished(() => logged.mockRestore());
  onTestFinished(onTrap((trap) => faults.push(trap)));
  /** By open file: the latest state that the user edited. */
  let owed = {};
  /** The same for files that have been closed since. */
  const owedBefore = [];
  let tab = await openTab({ storage, isStill: false });
  // As components do, it keeps watching everything, so that every job runs.
  const watchAll = () => tab.life.onEnd(effect(() => void readable(tab.viewer)));
  watchAll();
  tab.results.list(0, 60);

  const all = {
    ...commands(random, {}),
    async reload() {
      await pause();
      tab = await tab.reload();
      watchAll();
    },
  };

  for (let done = 0; done < COMMANDS; done++) {
    const { workspace, myMazes } = tab;
    const assigned = workspace.assignment.value;
    const name = random.among(assigned ? IN_ASSIGNMENT : Object.keys(all));
    const before = {
      ...workspace.file.value,
      works: worksOf(workspace.files.value),
      kind: workspace.kind.value,
    };

    const deleted = myMazes.deleted.value;
    if ((await all[name](tab)) !== false) ran.add(`${name} on ${before.kind}`);

    await pause();
    const where = `after command ${done}, ${name}`;
    expect(faults, where).toEqual([]);

    const values = readable(tab.viewer);
    expectInspectorAgrees(tab, where);
    const { file, puzzle, files } = tab.workspace;
    if (tab.choices.hidesAnswer.value) {
      hiddenChecks++;
      expectNoAnswerIn(tab, values);
    } else {
      await vi.waitUntil(() => tab.results.best.value !== undefined, { interval: 1, timeout: 60_000 });
      // The package rounds a cost with diagonals.
      const best = tab.results.best.value;
      expect(best && Math.round(best), where).toBe(solve(parse(write([puzzle.value])).puzzles[0]).cost);
    }
    if (assigned && before.id === file.value.id) expect(tab.workspace.assignment.value, where).toBe(assigned);
    const works = worksOf(files.value);
    if (name === "undo" || name === "redo") {
      expect([file.value.id, file.value.index], where).toEqual([before.id, before.index]);
      expect({ ...works, [before.id]: "" }, where).toEqual({ ...before.works, [before.id]: "" });
      expect(
        file.value.cases.filter((each, index) => index !== before.index && each !== before.cases[index]),
      ).toEqual([]);
    }
    if (random.below(8) === 0 && !file.value.terms) expectUndoIsUndone(tab);

    const forget = (work) => {
      const place = owedBefore.indexOf(work);
      if (place >= 0) owedBefore.splice(place, 1);
    };
    for (const { id, origin } of files.value) {
      // A maze that is opened again and changed carries on under its new id.
      if (id in before.works && before.works[id] !== works[id] && !(id in owed)) forget(before.works[id]);
      if (origin !== "edited") delete owed[id];
      else if (before.works[id] !== works[id] && (id in before.works || /Typed|mend/.test(name)))
        owed[id] = works[id];
    }
    for (const { file: gone } of tab.myMazes.deleted.value.filter((each) => !deleted.includes(each))) {
      if (!(gone.id in owed)) forget(workOf(gone));
      owed = Object.fromEntries(Object.entries(owed).filter(([, work]) => work !== workOf(gone)));
    }
    for (const id of Object.keys(owed).filter((each) => !(each in works))) {
      owedBefore.push(owed[id]);
      delete owed[id];
    }
    if (done % 25 === 24) {
      const kept = await stored(storage);
      expect(
        [...owedBefore, ...Object.values(owed)].filter((work) => !kept.includes(work)),
        where,
      ).toEqual([]);
    }
  }
});

afterAll(() => {
  const due = Object.keys(commands(seeded(0), {})).flatMap((name) =>
    Object.keys(PUZZLES).map((kind) => `${name} on ${kind}`),
  );
  expect(due.filter((each) => !ran.has(each))).toEqual([]);
  expect(hiddenChecks).toBeGreaterThan(500);
  expect(inspected).toBeGreaterThan(100);
});
