import { init, parse, solve } from "../dist/index.js";
import { example, expect, test } from "./app.ts";

test.beforeAll(init);

const ROW = "..H..\n1 1\n1 5\n";

test("a file can be dropped or pasted, and Back brings back what was there", async ({ app }) => {
  await app.hand("drop", ROW);
  await expect(app.result).toHaveText("10 s");
  await app.hand("paste", example("wall-maze-sample"));
  await expect(app.result).toHaveText("7 moves");
  await expect(app.button("Undo")).toBeDisabled();
  await app.page.goBack();
  await expect(app.result).toHaveText("10 s");
  await app.page.goBack();
  await expect(app.result).toHaveText("99 s");
});

test("a grid in doubt asks what its symbols mean", async ({ app }) => {
  const matrix = "1 1 0 0\n0 1 0 0\n0 1 1 1\n";
  const mark = (symbol, role) =>
    app.dialog
      .getByRole("group", { name: `Meaning of ${symbol}` })
      .getByRole("button", { name: role })
      .click();
  await app.openFile("matrix.txt", matrix);
  await expect(app.dialog.getByRole("listitem")).toHaveText([/×6/, /×6/]);
  await mark("1", "Wall");
  await mark("0", "Floor");
  const picture = await app.picture(app.dialog.locator("canvas"));
  await app.click("Open it");
  await expect(app.result).toHaveText("2 moves");

  await app.hand("paste", matrix);
  await mark("0", "Wall");
  await mark("1", "Floor");
  expect(await app.picture(app.dialog.locator("canvas"))).not.toBe(picture);
  await app.click("Open it");
  await expect(app.result).toHaveText("5 moves");
});

test("a grid that opened can be read another way, with costs and a goal by place", async ({ app }) => {
  await app.openFile("matrix.txt", "S 1 1\n0 0 1\n0 1 G\n");
  await expect(app.result).toHaveText("No route");
  await app.page.getByText("1 warning").click();
  await app.page.getByRole("region", { name: "Board" }).getByRole("button", { name: "another way" }).click();
  await app.click("Numbers are costs");
  await app.fill({ "Goal row": "2" });
  await app.click("Open it");
  await expect(app.result).toHaveText("cost 3");
});

test("a bad file is refused at its place, the maze stays, and the text can be mended", async ({ app }) => {
  await app.openFile("bad.txt", "..H..\n..0..\n1 1\n1 5\n");
  await expect(app.alert).toContainText(/bad\.txt: line 2, column 3/i);
  await expect(app.alert.locator("mark")).toHaveText("0");
  await expect(app.result).toHaveText("99 s");
  await app.click("Mend it here");
  await expect(app.dialog.getByRole("textbox")).toHaveValue(/\.\.0\.\./);
  await app.closeDialog();

  // Where the fault is a whole row, the first key must not replace it.
  await app.openFile("bad.in", ".H..\n...\n....\n1 1\n1 3\n");
  await expect(app.alert).toContainText("bad.in");
  await app.click("Mend it here");
  await app.keys(".");
  await expect(app.dialog.getByRole("textbox")).toHaveValue(".H..\n....\n....\n1 1\n1 3\n");
});

test("5,000 cases open with a list of their answers", async ({ app }) => {
  const cases = Array.from({ length: 5000 }, (_, index) => {
    const side = ".".repeat((index % 7) + 1);
    return `${side}H${side}\n1 1\n1 ${side.length * 2 + 1}\n`;
  });
  await app.load(`5000\n${cases.join("\n")}`);
  await app.panel.getByRole("button", { name: "7 35 s", exact: true }).click();
  await expect(app.result).toHaveText("35 s");
  await app.case(5000);
  await expect(app.result).toHaveText("10 s");
  await expect(app.panel.getByRole("button", { name: "5000 10 s" })).toBeVisible();
});

test("HTML in a file's name and title stays text, in links and saves too", async ({ app, stranger }) => {
  const name = '<img src=x onerror="alert(1)">.txt';
  await app.load(`<b id="planted">title</b><script>alert(2)</script>\n\n${ROW}`, name);
  await expect(app.page.locator(".warnings")).toContainText('<b id="planted">');
  await app.openDialog("My mazes");
  await expect(app.dialog).toContainText(name);
  await app.closeDialog();
  for (const { page } of [app, await stranger(await app.link())]) {
    await expect(page.getByRole("heading", { name })).toBeVisible();
    await expect(page.locator("#planted, img")).toHaveCount(0);
  }
});

test("files go out and come in", async ({ app }) => {
  await test.step("exported text reads back to the same puzzles, and the picture is a PNG", async () => {
    const { puzzles } = parse(example("binary-land-samples"));
    expect(parse((await app.downloaded(() => app.share("The whole file"))).bytes).puzzles).toEqual(puzzles);
    expect(parse((await app.downloaded(() => app.share("This case"))).bytes).puzzles).toEqual([puzzles[4]]);
    const picture = await app.downloaded(() => app.share("Picture"));
    expect(picture.bytes.subarray(1, 4).toString()).toBe("PNG");
    expect(picture.bytes.length).toBeGreaterThan(10_000);
  });
  await test.step("a .maz file opens, and a maze of blocks leaves as a grid", async () => {
    // An open field, but for the wall east of the start.
    const bytes = Buffer.alloc(256).map((_, at) => {
      const x = at >> 4;
      const y = at & 15;
      return (y === 15) + 2 * (x === 15 || at === 0) + 4 * (y === 0) + 8 * (x === 0 || at === 16);
    });
    await app.openFile("field.maz", bytes);
    await expect(app.result).toHaveText("14 moves");

    await app.hand("paste", "type octile\nheight 3\nwidth 3\nmap\n.@.\n.T.\n...");
    await expect(app.result).toHaveText("4 moves");
    const grid = await app.downloaded(() => app.share("Character grid"));
    expect(String(grid.bytes)).toBe("S#.\n.#.\n..G\n");
  });
});

const answerBox = (app) => app.page.getByRole("textbox", { name: /your program's output/ });

test("any shortest route is accepted, and a wrong one is drawn up to its wall", async ({ app }) => {
  await app.load("1 1\n2 2\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 6\n2 6\n0 0 1 0\n1 5 1 6\n1 5 3 5\n0 0\n");
  await app.tab("My program");
  await answerBox(app).fill("SE\nNEEESWW");
  await expect(app.panel).toContainText("Accepted: 2 of 2");
  await answerBox(app).fill("SE\nNES");
  await expect(app.panel).toContainText(/Case 2: NES move 3.*wall/i);
  await expect(app.result).toHaveText("7 moves");
  await expect(app.page.getByText("your program's route")).toBeVisible();
  await app.clear();
  await expect(app.panel).toContainText("Out of date");
});

test("the tricky cases catch plain BFS, and the hint names it", async ({ app }) => {
  await app.tab("My program");
  await app.click("Use tricky cases");
  await expect(app.page.getByRole("heading", { name: "Tricky cases" })).toBeVisible();
  const { puzzles } = parse(await app.copied(() => app.click("Copy input")));
  const answers = puzzles.map((puzzle) => solve(puzzle, { algorithm: "bfs" }).cost ?? -1);
  await answerBox(app).fill(answers.join("\n"));
  await expect(app.panel).toContainText(/Hint.*BFS/);
  const shown = Number(await app.select("Case").inputValue()) - 1;
  expect(Number.parseInt(await app.result.textContent(), 10)).toBeLessThan(answers[shown]);
  await expect(app.page.getByRole("timer")).toBeVisible();
});

test("a program's output", async ({ app }) => {
  await app.tab("My program");
  await test.step("a file dropped on the output box is checked, whatever it holds", async () => {
    await app.hand("drop", "Case 1: 35\n140\n-1\n40\n99\n", answerBox(app));
    await expect(app.panel).toContainText(
      "Wrong answer: 5 of 5 cases right, but not as the judge wants them.",
    );
    await expect(app.alert).toHaveCount(0);
  });
  await test.step("with My program open, a program's output is taken as answers, however it comes", async () => {
    await app.hand("paste", "35\n140\n-1\n40\n98\n");
    await expect(app.panel).toContainText("4 of 5 cases right");
    await app.openFile("mine.out", Buffer.from("\ufeff35\r\n140\r\n-1\r\n40\r\n99\r\n", "utf16le"));
    await expect(app.panel).toContainText("Accepted");
    await app.load(".H.\n1 1\n1 3");
    await expect(app.result).toHaveText("5 s");
  });
});
