// Builds <maze-scope> into one file that holds its wasm, its worker and its styles.
import { copyFileSync, writeFileSync } from "node:fs";
import { build, type Plugin, type Rolldown } from "vite";

/** In the element, the page's sheets take its own box for the document and for the window. */
const scopedStyles: Plugin = {
  name: "scoped-styles",
  config: () => ({
    css: {
      postcss: {
        plugins: [
          {
            postcssPlugin: "scoped-styles",
            Rule(rule) {
              rule.selectors = rule.selectors.map((each) => (/^(:root|body)$/.test(each) ? ".scope" : each));
            },
            AtRule(rule) {
              if (rule.name === "media" && /^\([^()]*width[^()]*\)$/.test(rule.params))
                rule.assign({ name: "container", params: `scope ${rule.params}` });
            },
          },
        ],
      },
    },
  }),
};

export async function buildElement(target: string[]): Promise<void> {
  const [{ output }] = (await build({
    logLevel: "warn",
    plugins: [scopedStyles],
    build: {
      target,
      lib: { entry: "www/app/element/index.ts", formats: ["es"] },
      // A script tag loads it as it is, so even the white space goes.
      rolldownOptions: { output: { minify: true } },
      // The sheets that the components import for the page are left behind.
      write: false,
    },
  })) as Rolldown.RolldownOutput[];
  writeFileSync("dist/element.js", output[0].code);
  copyFileSync("npm/element.d.ts", "dist/element.d.ts");
}
