// A host with no browser behind it, for driving a whole viewer in Node.
import { deserialize, serialize } from "node:v8";
import { signal } from "@preact/signals";
import { onTestFinished, vi } from "vitest";
import { createViewer } from "../../www/app/viewer.ts";
import { WorkerPool } from "../../www/engine/worker-pool.ts";
import { exampleWithId } from "../../www/examples/gallery.ts";
import { PUZZLES } from "../../www/puzzles/index.ts";
import { startCores } from "./cores.ts";

/** What all tabs of one browser share. Each gets its own `connect()`. */
export class StandInStorage {
  records = new Map();
  /** Tells whether the storage refuses to hold these records. */
  refuses = () => false;
  wasAskedToPersist = false;
  bytesWritten = 0;
  listeners = new Set();

  connect() {
    let own;
    const read = (key) => deserialize(this.records.get(key) ?? serialize(undefined));
    return {
      list: async (prefix) => {
        const keys = [...this.records.keys()];
        return { keys, records: keys.filter((key) => key.startsWith(prefix)).map(read) };
      },
      read: async (keys) => keys.map(read),
      write: async ({ put = {}, putIfMissing = {}, remove = [] }) => {
        const next = new Map(this.records);
        const added = [
          ...Object.entries(put),
          ...Object.entries(putIfMissing).filter(([key]) => !next.has(key)),
        ];
        for (const [key, value] of added) next.set(key, serialize(value));
        for (const key of remove) next.delete(key);
        if (added.length > 0 && this.refuses(next)) throw new Error("the storage is full");
        for (const [key] of added) this.bytesWritten += next.get(key).length;
        this.records = next;
      },
      isPersistent: async () => this.wasAskedToPersist,
      askToPersist: async () => {
        this.wasAskedToPersist = true;
        return true;
      },
      announce: (news) => {
        for (const hear of this.listeners) if (hear !== own) queueMicrotask(() => hear(news));
      },
      onAnnounced: (listener) => {
        own = listener;
        this.listeners.add(listener);
        return () => this.listeners.delete(listener);
      },
    };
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
  journey = { places: [{ fragment }], at: 0 },
} = {}) {
  await startCores();
  const [frames, keys, leaving] = [listeners(), listeners(), listeners()];
  const travelling = listeners();
  const here = () => journey.places[journey.at];
  let now = 0;
  const host = {
    isEmbedded,
    storage: storage?.connect(),
    tab: {
      read: (name) => JSON.parse(memory[name] ?? "{}"),
      write(name, value) {
        memory[name] = JSON.stringify(value);
      },
    },
    address: {
      fragment: () => here().fragment,
      setFragment(next) {
        here().fragment = next;
      },
      visited: () => here().maze,
      visit(maze, isNewPlace) {
        if (isNewPlace) journey.places.splice(++journey.at, Infinity, { fragment: "" });
        here().maze = maze;
      },
      onChange: travelling.add,
    },
    theme: signal({ get: String }),
    isCompact: signal(false),
    prefersReducedMotion: () => isStill,
    isFocusByKeyboard: () => false,
    onNextFrame: frames.add,
    onKey: keys.add,
    onLeave: leaving.add,
  };
  const viewer = await createViewer({ workers: new WorkerPool(), puzzles: PUZZLES, host });
  onTestFinished(() => viewer.life.end());

  const pixelOf = ([across, down]) => {
    const { x, y, scale } = viewer.board.camera();
    return { x: x + across * scale, y: y + down * scale };
  };

  return {
    viewer,
    ...viewer,
    memory,
    listening: () => frames.all.size + keys.all.size + leaving.all.size,
    text: () => viewer.editing.typed.value?.text ?? viewer.editing.caseText.value,
    load: (text, name = "maze.txt") => viewer.opening.openFile(name, new Blob([text])),
    example: (id) => viewer.opening.openExample(exampleWithId(id)),
    settled: () =>
      vi.waitUntil(() => viewer.tasks.running.value.length === 0, { interval: 1, timeout: 60_000 }),

    /** The mazes that the user edited. */
    mine: async () => (await viewer.myMazes.list()).filter(({ isEdited }) => isEdited),

    async link(purpose = "view") {
      const { file, puzzle } = viewer.workspace;
      const challenge = { puzzle: puzzle.value, title: file.value.name, note: "" };
      let made;
      await viewer.tasks.run("export", "Packing", async (task) => {
        made = await viewer.links.make(task, purpose === "challenge" ? challenge : purpose);
      });
      return made;
    },

    press(key, rest = {}) {
      const press = { key, code: "", hasCommand: false, hasShift: false, focus: "other", ...rest };
      for (const handle of keys.all) handle(press);
    },

    /** Points are in cells. With only one, it is a click. */
    drag(first, ...rest) {
      const { gestures } = viewer;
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

    journey,

    /** The browser's Back for -1, and Forward for 1. */
    async go(offset) {
      if (!journey.places[journey.at + offset]) return;
      journey.at += offset;
      for (const listener of travelling.all) await listener();
    },

    async backup() {
      let made;
      await viewer.tasks.run("export", "Backing up", async (task) => {
        made = await viewer.backups.make(task);
      });
      return made;
    },

    hide() {
      for (const listener of leaving.all) listener();
    },

    /** As a reload or a closed tab does. */
    leave() {
      this.hide();
      viewer.life.end();
    },

    async reload() {
      this.leave();
      return openTab({ storage, memory, journey, isEmbedded, isStill });
    },
  };
}
