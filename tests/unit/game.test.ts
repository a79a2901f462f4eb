// "Play it", by its keys.
import { expect, test } from "vitest";
import { openTab } from "./stand-in.ts";

const KEYS = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft", rescue: "r" };

async function play(text) {
  const tab = await openTab();
  if (text) await tab.load(text);
  else tab.workspace.selectCase(4);
  tab.choices.chooseActivity("play");
  return tab;
}

test("Binary Land is won with a rescue", async () => {
  const { game, press } = await play("OH.\n1 3\n1 1");
  press(KEYS.west);
  press(KEYS.rescue);
  expect(game.news.value).toBe("You made it: 13 s, the best there is!");
});

test("two stuck penguins lose, and a move can be taken back", async () => {
  const { game, press } = await play("O.H.O\n1 2\n1 4");
  press(KEYS.west);
  expect(game.news.value).toContain("Both penguins are stuck");
  press("Backspace");
  press(KEYS.east);
  expect(game.news.value).toContain("You made it: 5 s");
});

test("hints alone reach the fifth sample's published time", async () => {
  const { game, press } = await play();
  for (let moves = 0; moves < 50 && !game.played.value.isWon; moves++) {
    press("h");
    const [, name] = game.news.value.match(/^Hint: (?:go )?(\w+)/);
    press(KEYS[name]);
    expect(game.news.value).not.toContain("Hint");
  }
  expect(game.news.value).toBe("You made it: 99 s, the best there is!");
});

test("a game can be taken up again after Search from here", async () => {
  const { game, press, choices, messages } = await play();
  press(KEYS.north);
  press(KEYS.north);
  game.searchFromHere();
  expect([choices.activity.value, game.keys.value]).toEqual(["watch", ""]);
  messages.tell("");
  expect(game.canResume.value).toBe(true);
  game.resume();
  expect([choices.activity.value, game.keys.value]).toEqual(["play", "NN"]);
});
