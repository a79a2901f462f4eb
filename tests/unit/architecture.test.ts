// Imports go one way, in the orders that docs/architecture.md gives.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";

const orders = [...readFileSync("docs/architecture.md", "utf8").matchAll(/^(src|www|www\/viewer): (.*)$/gm)];
const orderOf = (folder) => orders.find((order) => order[1] === folder)[2].split(" < ");
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => /\.(rs|tsx?)$/.test(name));
const partOf = (path) => path.split(sep)[0].replace(/\..*/, "");

/** The first segment of each path that starts with `crate::`, also inside braces. */
function modulesUsed(source) {
  const names = [...source.matchAll(/crate::([a-z_]+)/g)].map((match) => match[1]);
  for (let [, group] of source.matchAll(/use crate::\{([^;]*)\};/g)) {
    while (group.includes("{")) group = group.replace(/\{[^{}]*\}/g, "");
    names.push(...group.split(",").flatMap((item) => item.match(/^\s*([a-z_]+)/)?.[1] ?? []));
  }
  return names;
}

function backwardImports(folder, imports) {
  const order = orderOf(folder);
  expect(imports.length).toBeGreaterThan(50);
  return imports.filter(
    ([file, used]) => !order.includes(partOf(file)) || order.indexOf(used) > order.indexOf(partOf(file)),
  );
}

test("a Rust module uses only those before it", () => {
  const imports = filesIn("src")
    .filter((file) => file !== "lib.rs" && partOf(file) !== "cli")
    .flatMap((file) => {
      const code = readFileSync(join("src", file), "utf8").replace(/^\s*\/\/.*/gm, "");
      return modulesUsed(code).map((used) => [file, used]);
    });
  expect(backwardImports("src", imports)).toEqual([]);
});

const pageImports = new Map(
  filesIn("www").map((file) => [
    file,
    [
      ...readFileSync(join("www", file), "utf8").matchAll(
        /^(?:import|export) [^;]*?from "(\.[^"]*\.tsx?)"/gm,
      ),
    ].map((match) => relative("www", join("www", dirname(file), match[1]))),
  ]),
);

test("a folder of the page uses only those before it", () => {
  const imports = [...pageImports].flatMap(([file, used]) => used.map((each) => [file, partOf(each)]));
  expect(backwardImports("www", imports)).toEqual([]);
});

/** Each import from one file of a folder to another, as paths within it. */
const importsWithin = (folder) =>
  [...pageImports]
    .flatMap(([file, used]) => used.map((each) => [file, each]))
    .filter((paths) => paths.every((path) => partOf(path) === folder))
    .map((paths) => paths.map((path) => relative(folder, path)));

test("a floor of the viewer uses only those below it", () => {
  const imports = importsWithin("viewer").map(([file, used]) => [file, partOf(used)]);
  expect(backwardImports("www/viewer", imports)).toEqual([]);
});

test("no feature uses another", () => {
  const imports = importsWithin("features");
  expect(imports.length).toBeGreaterThan(10);
  expect(imports.filter(([file, used]) => partOf(file) !== partOf(used))).toEqual([]);
});

test("no file of the page is in a circle, even by its types", () => {
  let left = [...pageImports.keys()];
  for (let count = Infinity; left.length < count; ) {
    count = left.length;
    left = left.filter((file) => pageImports.get(file).some((used) => left.includes(used)));
  }
  expect(left).toEqual([]);
});

const sources = ["src", "www", "npm"].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.(rs|tsx?|css)$/.test(name))
    .map((name) => [join(folder, name).replaceAll(sep, "/"), readFileSync(join(folder, name), "utf8")]),
);
const pathsWhere = (holds) => sources.filter(([path, code]) => holds(path, code)).map(([path]) => path);

test("outside their own folders and files, only the lists and the public interfaces name a puzzle", () => {
  const names = /binary.?land|wall.?maze|terrain|penguin|gurin|malon|rescue/i;
  const own = /^www\/(puzzles\/[^/]+|examples)\//;
  const lists =
    /^(src\/(puzzles|formats|cli\/test\/judges)\/mod\.rs|src\/formats\/read\.rs|www\/puzzles\/index\.ts)$/;
  const interfaces = /^(npm\/|src\/(api\/|lib\.rs|wasm\/package\.rs|puzzles\/slip\.rs))/;
  const isAllowed = (path) => [names, own, lists, interfaces].some((pattern) => pattern.test(path));
  expect(pathsWhere((path, code) => isAllowed(path) && names.test(code)).length).toBeGreaterThan(10);
  expect(pathsWhere((path, code) => !isAllowed(path) && names.test(code))).toEqual([]);
});

test("only the algorithms' words and the examples name an algorithm", () => {
  const named = /"(bfs|dfs|dijkstra|astar|greedy|idastar|bidirectional|jps)"/;
  const others = /^www\/(?!algorithms\/|examples\/)/;
  expect(pathsWhere((path, code) => others.test(path) && named.test(code))).toEqual([]);
});

test("no signal lives at the top of a module, where two viewers would share it", () => {
  const atTop = /^(export )?(const|let) \w+(: [^=]+)? =\s+(signal|computed|jobResult)\b/m;
  expect("export const tool = signal(0);").toMatch(atTop);
  expect(pathsWhere((_, code) => atTop.test(code))).toEqual([]);
});

test("the viewer and the features' models touch no DOM", () => {
  const dom =
    /\b(document|window|location|navigator|sessionStorage)\.\w|\bhistory\.\w+State|\b(matchMedia|requestAnimationFrame)\(/;
  expect(
    pathsWhere(
      (path, code) =>
        /^www\/(viewer\/|features\/.*(model|checking|diagnosing)\.ts)/.test(path) && dom.test(code),
    ),
  ).toEqual([]);
});

test("the page needs nothing of the package's wasm, which npm start does not build", () => {
  const imported = (code) =>
    [...code.matchAll(/from "[./]*npm\/([\w-]+\.ts)"/g)].map((match) => `npm/${match[1]}`);
  const shared = new Set(
    sources.filter(([path]) => path.startsWith("www/")).flatMap(([, code]) => imported(code)),
  );
  expect(shared.size).toBeGreaterThan(0);
  expect(pathsWhere((path, code) => shared.has(path) && /^import (?!type )/m.test(code))).toEqual([]);
});
