// A host with no browser behind it, for driving a whole viewer in Node.
import { signal } from "@preact/signals";
import { onTestFinished, vi } from "vitest";
import { init } from "../../npm/index.ts";
import { WorkerPool } from "../../www/engine/worker-pool.ts";
import { exampleWithId } from "../../www/examples/gallery.ts";
import { gesturesOn } from "../../www/model/gestures.ts";
import { createViewer } from "../../www/model/viewer.ts";
import { PUZZLES } from "../../www/puzzles/index.ts";

/** What all tabs of one browser share. */
export class StandInStorage {
  records = new Map();

  async keys() {
    return [...this.records.keys()];
  }

  async read(keys) {
    return keys.map((key) => structuredClone(this.records.get(key)));
  }

  async write(records, removed) {
    for (const [key, value] of Object.entries(records)) this.records.set(key, structuredClone(value));
    for (const key of removed) this.records.delete(key);
  }
}

function listeners() {
  const all = new Set();
  const add = (listener) => {
    all.add(listener);
    return () => all.delete(listener);
  };
  return { all, add };
}

/** A viewer, and the hands of its user. */
export async function openTab({
  storage,
  memory = {},
  fragment = "",
  isEmbedded = false,
  isStill = true,
} = {}) {
  await init();
  const [frames, keys, leaving] = [listeners(), listeners(), listeners()];
  let now = 0;
  const host = {
    isEmbedded,
    storage,
    tab: {
      read: (name) => JSON.parse(memory[name] ?? "{}"),
      write(name, value) {
        memory[name] = JSON.stringify(value);
      },
    },
    address: {
      fragment: () => fragment,
      setFragment(next) {
        fragment = next;
      },
      onChange: () => () => {},
    },
    theme: signal({}),
    prefersStillness: () => isStill,
    isFocusByKeyboard: () => false,
    onNextFrame: frames.add,
    onKey: keys.add,
    onLeave: leaving.add,
  };
  const viewer = await createViewer({ workers: new WorkerPool(), puzzles: PUZZLES, host });
  onTestFinished(() => viewer.dispose());

  const pixelOf = ([across, down]) => {
    const { x, y, scale } = viewer.board.camera();
    return { x: x + across * scale, y: y + down * scale };
  };

  return {
    viewer,
    ...viewer,
    listening: () => frames.all.size + keys.all.size + leaving.all.size,
    text: () => viewer.editing.caseText.value,
    load: (text, name = "maze.txt") => viewer.opening.openFile(name, new Blob([text])),
    example: (id) => viewer.opening.openExample(exampleWithId(id)),
    settled: () =>
      vi.waitUntil(() => viewer.tasks.running.value.length === 0, { interval: 1, timeout: 60_000 }),

    async link(purpose = "view") {
      let made;
      await viewer.tasks.run("export", "Packing", async (task) => {
        made = await viewer.links.make(task, purpose);
      });
      return made;
    },

    press(key, rest = {}) {
      const press = { key, code: "", hasCommand: false, hasShift: false, focus: "other", ...rest };
      for (const handle of keys.all) handle(press);
    },

    /** Points are in cells. With only one, it is a click. */
    drag(first, ...rest) {
      const gestures = gesturesOn(viewer);
      const drag = gestures.press(pixelOf(first));
      for (const point of rest) drag?.move(pixelOf(point));
      if (drag) drag.end();
      else if (rest.length === 0) gestures.tap(pixelOf(first));
    },

    /** Lets this much time pass, at 50 frames a second. */
    play(seconds) {
      for (let left = seconds * 50; left > 0; left--) {
        now += 20;
        for (const callback of [...frames.all]) if (frames.all.delete(callback)) callback(now);
      }
    },

    /** As a reload or a closed tab does. */
    leave() {
      for (const listener of leaving.all) listener();
      viewer.dispose();
    },

    async reload() {
      this.leave();
      return openTab({ storage, memory, fragment, isEmbedded, isStill });
    },
  };
}
