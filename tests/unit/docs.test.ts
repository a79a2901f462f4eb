// The examples in the docs. Those in Rust are run by `cargo test`.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { command } from "./command.ts";
import { shownBy } from "./shell.ts";

const PAGES = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith(".md"),
);
const fences = (page, language) =>
  [...readFileSync(page, "utf8").matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(
    (match) => match[1],
  );
const pagesWith = (language) => PAGES.filter((page) => fences(page, language).length > 0);

test.each(pagesWith("console"))("the commands in %s print what it shows", (page) => {
  const cwd = mkdtempSync(join(tmpdir(), "mazescope-docs-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const example of fences(page, "console").join("").split(/^\$ /m).slice(1)) {
    const [line, ...shown] = example.split("\n");
    expect(shownBy(line, cwd), line).toBe(shown.join("\n"));
  }
});

test.each(pagesWith("js"))("the scripts in %s log what their comments say", (page) => {
  for (const script of fences(page, "js")) {
    const said = [...script.matchAll(/console\.log.* \/\/ (.*\n)/g)].map((match) => match[1]);
    expect(execFileSync("node", ["--input-type=module", "-e", script], { encoding: "utf8" })).toBe(
      said.join(""),
    );
  }
});

test.each(pagesWith("text maze"))("the mazes in %s have the answers that it gives", (page) => {
  const examples = [
    ...readFileSync(page, "utf8").matchAll(/^```text maze\n(.*?)^```\n\nThe answer is `(.*?)`/gms),
  ];
  expect(examples).toHaveLength(fences(page, "text maze").length);
  for (const [, text, answer] of examples) expect(command(["solve"], text)).toBe(`${answer}\n`);
});

test("every link and picture in the docs is there", () => {
  const targets = PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!http|#)([^)#]+)/g)].map((match) =>
      join(dirname(page), match[1]),
    ),
  );
  expect(targets).toContain(join("docs", "architecture.md"));
  expect(targets.filter((path) => !existsSync(path))).toEqual([]);
});
