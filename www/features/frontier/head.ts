// The first waiting states of a step.
import { useEffect, useMemo, useState } from "preact/hooks";
import { isSmall } from "../../engine/core.ts";
import type { Inspection } from "../../engine/types.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import { useViewer } from "../../ui/context.ts";

const SCAN_MS = 2;

/** A large maze takes frames to scan, so its strip waits until the slider has rested this long. */
const REST_MS = 120;

/** Undefined until it is known for this very step. */
export function useHead(search: WatchedSearch, at: number, most: number): Inspection[] | undefined {
  const { host } = useViewer();
  const asked = useMemo(
    () => ({ rows: isSmall(search.puzzle) ? search.frontier(at, most, Infinity) : undefined }),
    [search, at, most],
  );
  const [scanned, setScanned] = useState<{ asked: object; rows: Inspection[] }>();
  useEffect(() => {
    if (asked.rows) return undefined;
    const timer = setTimeout(scan, REST_MS);
    let stop = (): void => clearTimeout(timer);
    function scan(): void {
      const rows = search.frontier(at, most, SCAN_MS);
      if (rows) setScanned({ asked, rows });
      else if (!search.failure.peek()) stop = host.onNextFrame(scan);
    }
    return () => stop();
  }, [asked]);
  return scanned?.asked === asked ? scanned.rows : asked.rows;
}
