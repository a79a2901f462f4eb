// Components get their viewer from here, so that several can share a page.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Viewer } from "../app/viewer.ts";

export const ViewerContext = createContext<Viewer>(undefined as never);

export const useViewer = (): Viewer => useContext(ViewerContext);
