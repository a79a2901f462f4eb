// Waiting states in an order that does not tell which is taken next.
import type { Inspection } from "../engine/types.ts";

const OFFERED = 8;

/** The board's reading order. */
export const byPosition = ({ cells: first }: Inspection, { cells: second }: Inspection): number =>
  first[0] - second[0] || first[1] - second[1];

/** From a frontier's head: the first and others from all along it. */
export function offered(head: Inspection[]): Inspection[] {
  const count = Math.min(OFFERED, head.length);
  const stride = (head.length - 1) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, place) => head[Math.round(place * stride)]).sort(byPosition);
}
