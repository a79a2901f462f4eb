// Components get their viewer from here, so that several can share a page.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Exposed, Viewer } from "../viewer/viewer.ts";

export const ViewerContext = createContext<Viewer>(undefined as never);

/** A component that needs a feature names it in `Own`, so that its imports show what it depends on. */
export const useViewer = <Own = object>(): Viewer & Exposed<Own> =>
  useContext(ViewerContext) as Viewer & Exposed<Own>;
