import { example, expect, test } from "./app.ts";

/** Gurin is stuck. Malon walks to him, frees him, and both go north: 2 + 11 + 5 seconds. */
const ROOM = [
  "1",
  ...Array.from(
    { length: 10 },
    (_, row) => ({ 4: "XXXXXXXHXXXXXXX", 5: "XXXXXXO..XXXXXX" })[row] ?? "X".repeat(15),
  ),
  "6 7",
  "6 9",
].join("\n");

const output = (app) => app.page.getByRole("textbox", { name: "output" });
const box = (app) => app.page.getByRole("textbox", { name: "Route or log" });
const diagnosis = (app) => app.page.getByRole("status", { name: "Diagnosis" });

async function fail(app, input, printed) {
  await app.load(input);
  await app.tab("My program");
  await output(app).fill(printed);
  await expect(app.panel).toContainText("Wrong answer");
}

test("a wrong answer is diagnosed", async ({ app }) => {
  await fail(app, ROOM, "17");
  await test.step("a log's first wrong line is told and shown, also after a reload", async () => {
    await box(app).fill("(5,6) (5,8) 0\n(5,6) (5,7) 2\n(5,7) (5,7) 12\n(4,7) (4,7) 17");
    const told = /Line 3 .* after 12 s, which is too low.*13 s.*line 2.*Malon rescues Gurin/;
    await expect(diagnosis(app)).toContainText(told);
    await expect(app.panel).toContainText("Line 3: (5,7) (5,7) 12");
    const marked = app.page.getByRole("region", { name: "Board" }).getByText("line 3").first();
    await expect(marked).toBeHidden();
    await app.click("Play");
    await expect(marked).toBeVisible();
    await expect(app.slider).toHaveValue("3");
    await app.page.reload();
    await expect(diagnosis(app)).toContainText(told);
    await app.click("Show on the board");
    await expect(marked).toBeVisible();
    await app.click("How to print a log", "Python");
    expect(await app.copied(() => app.click("Copy the line"))).toContain("col2, cost, file=sys.stderr)");
  });
  await test.step("a route is walked up to its first forbidden move, or gets its true cost", async () => {
    await box(app).fill("r n");
    await expect(diagnosis(app)).toContainText(/Move 1 \(R\) is forbidden.*right beside it/);
    await box(app).fill("w r n");
    await expect(diagnosis(app)).toContainText(/steering Malon.*the heart after 18 s.*printed 17/);
  });
});

test("a case that is mostly wall opens close up, and the whole board is a click away", async ({ app }) => {
  await app.load(ROOM);
  await app.click("Fit to view");
  await expect(app.button("Zoom out")).toBeDisabled();
  await app.drag([10, 15], [7.5, 6.5]);
  await expect(app.button("Zoom out")).toBeDisabled();
  await app.click("Fit to the open cells");
  await expect(app.button("Zoom out")).toBeEnabled();
});

test("Copy input refuses a case that the judge cannot hold, and can leave it out", async ({ app }) => {
  const sample = example("wall-maze-sample").replace(/0 0\s*$/, "");
  await app.load(`${sample}${sample}0 0\n`);
  // The sample has only two walls off the border.
  await app.drag([6, 6], [4.5, 2]);
  await app.drag([6, 6], [2.5, 1]);
  await app.tab("My program");
  await app.click("Copy input");
  await expect(app.panel.getByRole("alert")).toContainText("cannot hold case 1,");
  expect(await app.copied(() => app.click("Leave it out"))).toMatch(/^1 6\n2 6\n(\d \d \d \d\n){3}0 0\n$/);
});

test("tricky cases that are chosen again keep their output, and are not called edited", async ({ app }) => {
  await app.tab("My program");
  await app.click("Use tricky cases");
  expect(await app.copied(() => app.click("Copy input"))).toMatch(/^100\n/);
  await output(app).fill("1\n");
  await app.click("Back to the maze before", "Use tricky cases");
  await expect(app.page.getByRole("heading", { name: "Tricky cases" })).toBeVisible();
  await expect(output(app)).toHaveValue("1\n");
  await app.page.reload();
  await expect(app.panel).toContainText("of 100 cases right");
  await expect(app.panel).not.toContainText(/edited|out of date/i);
  await expect(app.button("Use tricky cases")).toBeHidden();
});

test("Open file takes an output with an odd line, and one that stops early opens the first case left", async ({
  app,
}) => {
  await app.tab("My program");
  await app.openFile("out.txt", "1\n2\nSegmentation fault\n");
  await expect(output(app)).toHaveValue(/Segmentation/);
  await output(app).fill("1\n2\n");
  await expect(app.panel.getByRole("button", { pressed: true })).toContainText("Case 3: no answer");
});
