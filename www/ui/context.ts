// Components get their viewer from here, so that several can share a page.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { StateCells } from "../engine/types.ts";
import type { Exposed, Viewer } from "../viewer/viewer.ts";

export const ViewerContext = createContext<Viewer>(undefined as never);

/** A component that needs a feature names it in `Own`, so that its imports show what it depends on. */
export const useViewer = <Own = object>(): Viewer & Exposed<Own> =>
  useContext(ViewerContext) as Viewer & Exposed<Own>;

export const isSame = (one: StateCells, other?: StateCells | null): boolean => one.join() === other?.join();

/** What ties an element to its state on the board and the chart. */
export function pointing({ board, inspection }: Viewer, cells: StateCells) {
  const pointed = inspection.pointed.value;
  return {
    "data-lit": pointed ? isSame(cells, pointed) : cells.includes(board.pointedCell.value ?? -1),
    // A state that comes under a resting mouse is not pointed at.
    onPointerMove: () => isSame(cells, pointed) || inspection.pointAt(cells),
    onPointerLeave: () => inspection.pointAt(null),
    onFocus: () => inspection.pointAt(cells),
    onBlur: () => inspection.pointAt(null),
    onClick: ({ detail }: MouseEvent) => detail < 2 && inspection.choose(cells),
  };
}
