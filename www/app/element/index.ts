// `import "mazescope/element"`. A server that renders pages may import it too, and a page may do so twice.
import { MazeScope } from "./maze-scope.tsx";

if (globalThis.customElements && !customElements.get("maze-scope"))
  customElements.define("maze-scope", MazeScope);
