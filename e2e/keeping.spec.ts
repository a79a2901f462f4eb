import { readFileSync } from "node:fs";
import { App, expect, test } from "./app.ts";

const fixture = (name) => readFileSync(new URL(`../tests/fixtures/${name}`, import.meta.url), "utf8");

/** A Binary Land in one row, which takes 5 s for each of `cells`. */
const row = (cells) => `${".".repeat(cells)}H${".".repeat(cells)}\n1 1\n1 ${2 * cells + 1}`;

/** Puts `records` into the autosave's store, and returns all that it then holds. */
function store(page, records = {}) {
  return page.evaluate(async (json) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("mazescope"));
    const saves = database.transaction("saves", "readwrite").objectStore("saves");
    const revive = (key, value) => (key === "cells" || key === "walls" ? Uint8Array.from(value) : value);
    for (const [key, value] of Object.entries(JSON.parse(json, revive))) saves.put(value, key);
    const [keys, values] = await Promise.all([done(saves.getAllKeys()), done(saves.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, place) => [key, values[place]]));
  }, JSON.stringify(records));
}

async function type(app, text) {
  await app.text.fill(text);
  await expect
    .poll(async () => Object.values(await store(app.page)).some((each) => each.text === text))
    .toBe(true);
}

const newTab = async (app) => new App(await app.page.context().newPage()).open();

test("a link opens the same maze, algorithm, step and picture in a fresh profile, and can be pasted", async ({
  app,
  stranger,
}) => {
  await app.drag([10, 15], [0.5, 0.5]);
  await app.algorithm("astar");
  await app.slider.fill("77");
  const link = await app.link();
  const other = await stranger(link);
  await expect(other.text).toHaveValue(await app.text.inputValue());
  await expect(other.select("Algorithm")).toHaveValue("astar");
  await expect(other.slider).toHaveValue("77");
  expect(await other.picture()).toBe(await app.picture());

  await app.puzzle("Wall Maze");
  await expect(app.result).toHaveText(/moves/);
  await app.hand("paste", link);
  await expect(app.result).toHaveText(await other.result.textContent());
});

test("the save of version 1 opens", async ({ blank }) => {
  const first = await blank.open();
  await store(first.page, JSON.parse(fixture("save-v1.json")));
  const app = await newTab(first);
  await expect(app.result).toHaveText("7 moves");
  await expect(app.text).toHaveValue(/^My maze\n/);
  await app.puzzle("Binary Land");
  await expect(app.result).toHaveText("140 s");
  await app.case(5);
  await expect(app.result).toHaveText("99 s");
});

test("a big maze is solved in a worker, is offered as a file and not a link, and survives a reload", async ({
  app,
}) => {
  await app.example("A million cells");
  await expect(app.result).toHaveText(/moves/);
  await expect.poll(() => app.page.workers().at(-1)?.evaluate("typeof onmessage")).toBe("function");
  const answer = await app.result.textContent();
  await app.click("Copy link");
  await expect(app.alert).toContainText("too big for a link");
  const { bytes } = await app.downloaded(() => app.click("Download the file"));
  expect(bytes.length).toBeGreaterThan(4e6);
  await app.page.reload();
  await expect(app.result).toHaveText(answer);
});

const SABOTAGE = {
  blocked: () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [state, sabotage] of Object.entries(SABOTAGE)) {
  test(`with storage ${state}, the page works and says that it is not saving`, async ({ blank }) => {
    await blank.page.addInitScript(sabotage);
    const app = await blank.open();
    await app.text.fill(row(2));
    await expect(app.result).toHaveText("10 s");
    await expect(app.page.getByText("Not saving")).toBeVisible();
  });
}

test("without WebAssembly it says so, and keeps the maze", async ({ app }) => {
  await type(app, row(2));
  const before = await store(app.page);
  await app.page.addInitScript(() => delete globalThis.WebAssembly);
  await app.page.reload();
  await expect(app.alert).toContainText("WebAssembly");
  await expect(app.text).toHaveValue(row(2));
  expect(await store(app.page)).toEqual(before);
});
