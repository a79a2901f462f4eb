// After a trap the page says that it is our fault, keeps the user's work, and goes on with a fresh core.
import { beforeEach, expect, test, vi } from "vitest";
import { wasm } from "../../www/engine/bindings.ts";
import { handleOf } from "../../www/engine/core.ts";
import { openTab } from "./stand-in.ts";

// (module (func (export "run") unreachable))
const UNREACHABLE = Buffer.from(
  "0061736d01000000010401600000030201000707010372756e00000a05010300000b",
  "hex",
);
const { run } = new WebAssembly.Instance(new WebAssembly.Module(UNREACHABLE)).exports;
/** A real trap within a call into the core, which comes as the argument is turned into a number. */
const trap = () => wasm.checkLength({ valueOf: run });

const pause = () => new Promise(setImmediate);

beforeEach(() => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  return () => logged.mockRestore();
});

test("a trap is told, and work, Undo and every later answer are sound", async () => {
  const tab = await openTab();
  tab.drag([0.5, 0.5]);
  tab.playback.seek(5);
  const before = [tab.text(), tab.narration.sentence.value];
  const old = handleOf(tab.workspace.puzzle.value);
  expect(() => trap()).toThrow("our fault");
  expect(() => old.stateCount()).toThrow("stale");
  await pause();
  expect(tab.messages.problem.value.message).toContain("our fault");
  expect([tab.text(), tab.narration.sentence.value]).toEqual(before);
  tab.workspace.undo();
  const answers = [0, 1, 2, 3, 4].map((index) => {
    tab.workspace.selectCase(index);
    return tab.results.best.value;
  });
  expect(answers).toEqual([35, 140, null, 40, 99]);
});

test("a search that traps says so once, and is not started again", async () => {
  const tab = await openTab();
  const report = vi.spyOn(wasm.Watch.prototype, "report").mockImplementation(() => trap());
  tab.searches.watched.value[0].report(1);
  await pause();
  expect([tab.narration.sentence.value, report.mock.calls.length]).toEqual([
    expect.stringContaining("our fault"),
    1,
  ]);
  report.mockRestore();
  tab.choices.chooseAlgorithm("bfs");
  expect(tab.narration.sentence.value).toContain("Nothing is explored yet");
});

test("a hint whose work traps does not hang", async () => {
  const tab = await openTab();
  const advice = vi.spyOn(wasm.PuzzleHandle.prototype, "bestAfter").mockImplementation(() => trap());
  tab.choices.chooseActivity("play");
  tab.game.askForHint();
  expect(tab.game.news.value).toContain("our fault");
  advice.mockRestore();
  await pause();
});
