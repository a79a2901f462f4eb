import { deserialize } from "node:v8";
import { expect, test } from "vitest";
import { keptIn, walk } from "./maze-model.ts";
import { openTab, StandInStorage } from "./stand-in.ts";

test.each([1, 2, 3, 4, 5, 6])("the page does what the model does, with seed %i", async (seed) => {
  const storage = new StandInStorage();
  let tab = await openTab({ storage });
  const user = {
    text: () => tab.text(),
    kept: () =>
      keptIn(Object.fromEntries([...storage.records].map(([key, bytes]) => [key, deserialize(bytes)]))),
    type: (text, replacesAll) => tab.editing.type(text, replacesAll),
    leaveBox: () => tab.workspace.endTyping(),
    paste: (text) => tab.opening.pasteOver(text),
    draw: () => tab.drag([5.5, 1.5]),
    openFile: (text) => tab.load(text),
    openTyped: () => tab.editing.openTyped(),
    undo: () => tab.workspace.undo(),
    redo: () => tab.workspace.redo(),
    go: (offset) => tab.go(offset),
    async reload() {
      tab = await tab.reload();
    },
    async restart() {
      tab.leave();
      tab = await openTab({ storage });
    },
  };
  const eventually = (read, message) => expect.poll(read, { message, interval: 1 });
  expect((await walk(user, { seed, actions: 250 }, eventually)).size).toBe(15);
});
