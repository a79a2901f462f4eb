// A page with two viewers, which two-viewers.spec.ts bundles.
import { loadCore } from "../www/engine/load.ts";
import { elementHost } from "../www/host/browser.ts";
import { createViewer } from "../www/model/viewer.ts";
import { PUZZLES } from "../www/puzzles/index.ts";
import { mount } from "../www/ui/mount.tsx";

loadCore().then(async (workers) => {
  for (const name of ["first", "second"]) {
    const element = Object.assign(document.createElement("div"), { id: name });
    document.body.append(element);
    const host = { ...elementHost(element), isEmbedded: false };
    globalThis[`${name}Viewer`] = await createViewer({ workers, puzzles: PUZZLES, host });
    mount(globalThis[`${name}Viewer`], element);
  }
});
