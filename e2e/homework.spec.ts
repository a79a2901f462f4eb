import { expect, test } from "./app.ts";

const NOTE = "How many seconds? <img src=x onerror=alert(1)>";

/** Of the fifth sample, whose published answer is 99. */
async function homeworkLink(app) {
  const { page } = app;
  await app.tab("Search");
  await app.share("Set homework");
  await page.getByRole("textbox", { name: "Title" }).fill("Week 3");
  await page.getByRole("textbox", { name: "Note" }).fill(NOTE);
  await page.getByRole("spinbutton", { name: "Opens paused at step" }).fill("3");
  await expect(page.getByRole("checkbox", { name: "Hide the answer" })).toBeChecked();
  return app.copied(() => app.click("Copy homework link"));
}

/** Unseen text and the attributes that hold words or values too. */
const allWords = (page) =>
  page
    .locator(".app")
    .evaluate((root) =>
      [root, ...root.querySelectorAll("*")]
        .flatMap((each) => [
          ...[...each.childNodes].map((node) => node.nodeValue),
          ...["title", "aria-label", "max", "value"].map((name) => each.getAttribute(name)),
        ])
        .join(" "),
    );

test("a homework link opens in a fresh profile with its note, and its answer is nowhere until Reveal", async ({
  app,
  stranger,
}) => {
  const steps = Number(await app.slider.getAttribute("max"));
  const answer = new RegExp(`\\b(99|${steps}|${steps.toLocaleString("en")})\\b`);
  expect(await allWords(app.page)).toMatch(answer);
  const student = await stranger(await homeworkLink(app));
  const { page } = student;
  await expect(page.getByRole("note")).toHaveText(`Week 3 ${NOTE}`);
  await expect(student.slider).toHaveValue("3");
  for (const mode of ["Watch", "Compare"]) {
    await student.mode(mode);
    for (const tab of ["Search", "Text", "My program", "Explain"]) {
      await student.tab(tab);
      expect(await allWords(page)).not.toMatch(answer);
    }
  }
  await student.openDialog("Examples");
  expect(await allWords(page)).not.toMatch(answer);
  await page.reload();
  await expect(student.result).toHaveText("Hidden");
  await student.click("Reveal");
  await expect(student.result).toHaveText("99 s");
  await expect(student.result).toBeFocused();
});

test("the chart, the timeline and the inspector are the same whatever a hidden answer is", async ({
  blank: app,
  stranger,
}) => {
  await app.visit();
  const seen = [];
  // They are the same near the start, but the second has no route.
  for (const middle of ["+-+-+-+-+ +-+", "+-+-+-+-+-+-+"]) {
    await app.load(
      ["+-+-+-+-+-+-+", "|S          |", middle, "|          G|", "+-+-+-+-+-+-+"].join("\n"),
      `${seen.length}.txt`,
    );
    const student = await stranger(await homeworkLink(app));
    await student.tab("Explain");
    await student.drag([2, 6], [0.5, 1.5]);
    await expect(student.panel).toContainText("not so far");
    seen.push([
      await student.panel.innerText(),
      await student.picture(student.page.locator(".timeline canvas")),
    ]);
    await student.tab("Search");
    seen.at(-1).push(await student.picture(student.page.getByRole("img", { name: "Search chart" })));
  }
  expect(seen[0]).toEqual(seen[1]);
});

test("printing gives one page with the title, the note and the board, and no answer", async ({
  app,
  stranger,
}) => {
  const student = await stranger(await homeworkLink(app));
  const { page } = student;
  await student.click("Reveal");
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("heading")).toHaveText("Week 3");
  await expect(page.getByRole("img")).toHaveAccessibleName("The board");
  const printed = await page.locator("body").innerText();
  expect(printed).toContain(NOTE);
  expect(printed).toMatch(/11 s: A rescue.*Dijkstra as .*Moves are tried as E, S, W, N, rescue/s);
  expect(printed).not.toContain("99");
});

test("the key has the answers that the worksheet leaves out, and a long note leaves the board on the page", async ({
  app,
}) => {
  const { page } = app;
  await app.load("terrain\nS5G\n111");
  await app.share("Set homework");
  await app.fill({ Note: "Do this.\n".repeat(40), "Opens paused at step": 1 });
  await page.goto(await app.copied(() => app.click("Copy homework link")));
  await app.click("Reveal");
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.evaluate("print = () => {}");
  await app.share("Print its key");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("row").nth(1).getByRole("cell")).toHaveText([
    /2,.1/,
    "1",
    "0",
    "1",
    /2,.2.*1,.2/,
  ]);
  await expect(page.getByText("The best route: cost 4")).toBeVisible();
});

test("a double click in Predict is one pick", async ({ app }) => {
  await app.load("terrain\nS11G");
  await app.mode("Predict");
  await app.page.mouse.dblclick(...(await app.mapping(1, 4))([0.5, 0.5]));
  await expect(app.page.getByText("1 of 1").last()).toBeVisible();
  await app.tab("Search");
  await app.panel.getByRole("listitem", { name: /row.1, column.2/ }).dblclick();
  await expect(app.page.getByText("2 of 2")).toBeVisible();
  await expect(app.slider).toHaveValue("2");
});
