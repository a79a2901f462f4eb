// IndexedDB for what outlasts the tab, and sessionStorage for what belongs to it.
import { createStore, getMany, keys, promisifyRequest } from "idb-keyval";
import type { Storage, TabMemory } from "../model/host.ts";

export function browserStorage(): Storage {
  const store = createStore("mazescope", "saves");
  return {
    keys: async () => (await keys(store)).map(String),
    read: async (names) => getMany(names, store),
    write: async (records, removed) =>
      store("readwrite", (saves) => {
        for (const [key, value] of Object.entries(records)) saves.put(value, key);
        for (const key of removed) saves.delete(key);
        return promisifyRequest(saves.transaction);
      }),
  };
}

/** Where it is blocked, the tab opens as a new one would. */
export function tabMemory(): TabMemory {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return {
    wasReloaded: navigation?.type === "reload",
    read(name) {
      try {
        return { ...JSON.parse(sessionStorage.getItem(name) ?? "{}") };
      } catch {
        return {};
      }
    },
    write(name, value) {
      try {
        sessionStorage.setItem(name, JSON.stringify(value));
      } catch {
        // The autosave tells of blocked storage.
      }
    },
  };
}
