// What a visitor meets first.
import { expect, test } from "vitest";
import { openTab } from "./stand-in.ts";

test("the opening search explains its first steps slowly, and then runs", async () => {
  const tab = await openTab({ isStill: false });
  const said = new Set();
  tab.play(1);
  for (let step = 0; step < 4; step++) {
    expect([tab.playback.step.value, tab.playback.isTooFastToFollow.value]).toEqual([step, false]);
    said.add(tab.narration.sentence.value);
    tab.play(2.5);
  }
  expect(said.size).toBe(4);
  expect([...said].join()).not.toMatch(/\b[NESW]\b|Took/);
  tab.play(7);
  expect(tab.playback.isPastSearch.value).toBe(true);
  tab.playback.seek(0, null, true);
  tab.play(1);
  expect(tab.playback.step.value).toBeGreaterThan(4);
});

test("the first game is short, and a maze of the user's own is played as it is", async () => {
  const tab = await openTab();
  await tab.game.begin();
  expect([tab.choices.activity.value, tab.choices.hidesAnswer.value]).toEqual(["play", true]);
  tab.choices.reveal();
  expect(tab.results.bestFor(tab.searches.pick.value).moves.length).toBeLessThan(10);
  tab.opening.newMaze();
  const own = tab.workspace.puzzle.value;
  await tab.game.begin();
  expect(tab.workspace.puzzle.value).toBe(own);
});
