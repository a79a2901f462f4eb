// A failure that the page works round still leaves its cause behind.

import { deserialize, serialize } from "node:v8";
import { expect, onTestFinished, test, vi } from "vitest";
import { WorkerPool } from "../../www/engine/worker-pool.ts";
import { packLink, unpackLink } from "../../www/viewer/sharing/link-format.ts";
import { openTab, StandInStorage } from "./stand-in.ts";

function listenToConsole() {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  return () => warn.mock.calls.map(([, cause]) => cause);
}

test("a save that fails is told, with its cause on the console", async () => {
  const causes = listenToConsole();
  const storage = new StandInStorage();
  const tab = await openTab({ storage });
  storage.refuses = () => true;
  tab.drag([0.5, 0.5]);
  await vi.waitUntil(() => !tab.autosave.isSaving.value);
  expect(causes()).toContainEqual(new Error("the storage is full"));
});

test("a list of saves that cannot be read does not pass for an empty one", async () => {
  listenToConsole();
  const tab = await openTab({ storage: new StandInStorage() });
  tab.host.storage.list = () => Promise.reject(new Error("the disk is gone"));
  expect([await tab.mine(), tab.autosave.isSaving.value]).toEqual([[], false]);
});

test("a damaged save keeps the reason", async () => {
  const causes = listenToConsole();
  const storage = new StandInStorage();
  const tab = await openTab({ storage });
  tab.drag([0.5, 0.5]);
  await tab.autosave.saves.flush();
  tab.leave();
  for (const [key, record] of storage.records)
    if (key.startsWith("entry:")) storage.records.set(key, serialize({ ...deserialize(record), count: 99 }));
  const next = await openTab({ storage });
  expect(next.messages.problem.value.message).toContain("damaged");
  expect(causes()[0].cause.message).toContain("not those that its entry lists");
});

test("a job runs on this thread where no worker starts, and says why", async () => {
  const causes = listenToConsole();
  const { workspace } = await openTab();
  const refusal = new Error("workers are forbidden");
  const pool = new WorkerPool(() => {
    throw refusal;
  });
  const solved = await new Promise((value, failed) =>
    pool.run("solve", [workspace.cases.value[0]], { value, failed }),
  );
  expect([solved.cost, causes()]).toEqual([35, [refusal]]);
});

test("a malformed field of a link counts as missing", async () => {
  const link = await packLink(
    { name: 7, step: -3, move: 1.5, note: "Go", reading: { isFromZero: true } },
    "S.G",
  );
  expect((await unpackLink(link, 1000)).view).toEqual({
    step: 0,
    note: "Go",
    reading: { isColumnFirst: false, isFromZero: true },
  });
});
