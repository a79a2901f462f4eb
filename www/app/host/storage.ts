// IndexedDB for what outlasts the tab, and sessionStorage for what belongs to it.
import { createStore, getMany, promisifyRequest } from "idb-keyval";
import { logFailure } from "../../engine/errors.ts";
import type { SaveNews, Storage, TabMemory } from "../../viewer/base/host.ts";

/** With cookies blocked, Firefox refuses one. It then refuses the storage too, and the page says so. */
function channelToOtherTabs(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel("mazescope-save-news");
  } catch (error) {
    if (error instanceof DOMException) return logFailure("reach other tabs", error);
    throw error;
  }
}

export function browserStorage(): Storage {
  const store = createStore("mazescope", "saves");
  const otherTabs = channelToOtherTabs();
  // A page that is not served securely has none, and WebKit on Linux has no `persist`.
  const manager: Partial<StorageManager> | undefined = navigator.storage;
  return {
    list: async (prefix) =>
      store("readonly", async (saves) => {
        const [keys, records] = await Promise.all([
          promisifyRequest(saves.getAllKeys()),
          promisifyRequest(saves.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`))),
        ]);
        return { keys: keys.map(String), records };
      }),

    read: async (keys) => getMany(keys, store),

    write: async ({ put = {}, putIfMissing = {}, remove = [] }) =>
      store("readwrite", (saves) => {
        const { transaction } = saves;
        try {
          for (const [key, value] of Object.entries(put)) saves.put(value, key);
        } catch (error) {
          transaction.abort();
          throw error;
        }
        for (const key of remove) saves.delete(key);
        const doubtful = Object.entries(putIfMissing);
        for (const [key, value] of doubtful) {
          const count = saves.count(key);
          count.onsuccess = () => count.result === 0 && saves.put(value, key);
        }
        // A page that is closing does not live to commit by itself.
        if (doubtful.length === 0) transaction.commit();
        return promisifyRequest(transaction);
      }),

    isPersistent: async () => (await manager?.persisted?.()) ?? false,

    askToPersist: manager?.persist?.bind(manager),

    announce: (news) => otherTabs?.postMessage(news),

    onAnnounced(listener) {
      const hear = ({ data }: MessageEvent<SaveNews>): void => listener(data);
      otherTabs?.addEventListener("message", hear);
      return () => otherTabs?.removeEventListener("message", hear);
    },
  };
}

/** Where it is blocked, the tab opens as a new one would. */
export function tabMemory(): TabMemory {
  let hasFailed = false;
  // It is written at every step, and one report is enough.
  const attempt = <Value>(use: () => Value): Value | undefined => {
    try {
      return use();
    } catch (error) {
      if (!hasFailed) logFailure("use this tab's storage", error);
      hasFailed = true;
      return undefined;
    }
  };
  return {
    read: (name) => ({ ...attempt(() => JSON.parse(sessionStorage.getItem(name) ?? "{}")) }),
    write: (name, value) => attempt(() => sessionStorage.setItem(name, JSON.stringify(value))),
  };
}
