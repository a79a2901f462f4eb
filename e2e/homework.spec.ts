import { extractText } from "unpdf";
import { seeded } from "../tests/unit/seeded.ts";
import { expect, test } from "./app.ts";

const NOTE = "How many seconds? <img src=x onerror=alert(1)>";

async function homeworkLink(app, fields = {}) {
  await app.share("Set homework");
  await app.fill({ Title: "Week 3", Note: NOTE, "First step": 3, ...fields });
  const link = await app.copied(() => app.click("Copy homework link"));
  await app.closeDialog();
  return link;
}

/** Unseen text and the attributes that hold words or values too, with the address and the title. */
const allWords = (page) =>
  page.locator(".app").evaluate((root) =>
    [root, ...root.querySelectorAll("*")]
      .flatMap((each) => [
        ...[...each.childNodes].map((node) => node.nodeValue),
        ...["title", "aria-label", "max", "value", "href"].map((name) => each.getAttribute(name)),
      ])
      .concat(document.title)
      .join(" "),
  );

/** The text of each page that the browser would print. */
async function printed(page) {
  const { text } = await extractText(new Uint8Array(await page.pdf()));
  return text.map((each) => each.replaceAll("\u00a0", " "));
}

const KEYS =
  "Space ArrowLeft ArrowRight ArrowUp ArrowDown Shift+ArrowRight Enter Escape Tab Home End PageDown Backspace Control+z Control+y 1 2 3 + - 0 w a s d r h p ?".split(
    " ",
  );
/** Each has one way, too long to walk by chance: 45 moves, 46 cells that cost 3 and the goal, and 29 moves of 5 s. */
const LONG = [
  ["Wall Maze", `${"#".repeat(48)}\n#S${".".repeat(44)}G#\n${"#".repeat(48)}\n`, 45],
  ["Terrain", `terrain\nS${"3".repeat(46)}G\n`, 139],
  [
    "Binary Land",
    `Sample Input\n1\n${".".repeat(29)}H${".".repeat(29)}\n1 1\n1 59\nSample Output\n145\n`,
    145,
  ],
];

for (const [seed, [puzzle, text, cost]] of LONG.entries()) {
  for (const kind of ["homework", "challenge"]) {
    test(`no control and no key of a ${puzzle} ${kind} tells the answer`, async ({
      blank: app,
      stranger,
    }) => {
      const answer = new RegExp(`\\b${cost}\\b|[EW]{25}|the best route:|no route`, "i");
      await app.visit();
      await app.load(text, "Long");
      await expect(app.result).toContainText(String(cost));
      expect(await allWords(app.page)).toMatch(answer);
      // With a heuristic, h would be the answer on a maze this plain.
      await app.algorithm("bfs");
      const link =
        kind === "homework"
          ? await homeworkLink(app)
          : await app.copied(() => app.share("Copy challenge link"));
      const student = await stranger(link);
      const { page } = student;
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await page.evaluate("print = () => {}");
      await page.evaluate(() => navigator.clipboard.writeText(""));
      const downloads = [];
      page.on("download", (download) => downloads.push(download.suggestedFilename()));
      const { below, among } = seeded(seed + 1);
      const pressed = new Set();
      const controls = (scope) =>
        page
          .locator(`${scope} :is(button:enabled, a, select, input, li[tabindex])`)
          .filter({ visible: true });
      const nameOf = (control) => control.evaluate((each) => each.ariaLabel ?? each.textContent);
      const press = async () => {
        const all = controls((await student.dialog.count()) ? "dialog" : ".app");
        const control = all.nth(below(await all.count()));
        const name = await nameOf(control);
        pressed.add(name);
        if (name !== "Leave") await control.dispatchEvent("click");
      };
      const clickBoard = async () => {
        const { x, y, width, height } = await student.board.boundingBox();
        await page.mouse.click(x + below(width), y + height / 2);
      };
      const keys = [...KEYS];
      const type = async () => {
        // Enter and Space would press it.
        if (await student.button("Leave").count()) await student.keys("Escape");
        await student.keys(keys.splice(below(keys.length), 1)[0] ?? among(KEYS));
      };
      const hand = () => student.hand(among(["paste", "drop"]), text);
      for (let done = 0; done < 60 || keys.length > 0; done++) {
        await among([press, press, press, type, type, type, clickBoard, hand])();
        const clipboard = await page.evaluate(() => navigator.clipboard.readText());
        expect(`${await allWords(page)} ${clipboard}`, `after action ${done}`).not.toMatch(answer);
      }
      await student.keys("Escape");
      expect((await printed(page)).join()).not.toMatch(answer);
      await student.click("Hand in");
      expect(await student.copied(() => student.click("Copy my picks"))).not.toMatch(answer);
      expect((await printed(page)).join()).not.toMatch(answer);
      await student.closeDialog();
      // A control that is added to an assignment must be added here, by somebody who has thought about it.
      const offered =
        /^(Hand in|Leave|Stay|Close|Again|Copy my|Print my|Zoom|Fit to|Go \w+$|Rescue|Take back|Restart$|As \w+$|$|.*\d)/;
      const names = [...pressed, ...(await Promise.all((await controls(".app").all()).map(nameOf)))];
      expect([names.filter((name) => !offered.test(name)), downloads, page.url()]).toEqual([[], [], link]);
      await student.click("Leave the assignment", "Leave");
      await expect(student.result).toContainText(String(cost));
    });
  }
}

test("an assignment reads the same whatever the answer is", async ({ blank: app, stranger }) => {
  await app.visit();
  const seen = [];
  // Near the start they are the same, but one goal is dearer.
  for (const text of ["terrain\nS11G\n\n", "terrain\nS11G\nG costs 9\n"]) {
    await app.load(text);
    const student = await stranger(await homeworkLink(app, { "First step": 1 }));
    seen.push(await allWords(student.page));
  }
  expect(seen[0]).toEqual(seen[1]);
});

test("picks outlast a reload, leaving and Back, and are handed in on a phone", async ({
  blank: app,
  page,
}) => {
  await app.visit();
  await app.load("terrain\nS111111111111111111111G");
  const link = await homeworkLink(app, { "First step": 0, "Number of steps": 20 });
  await page.setViewportSize({ width: 844, height: 390 });
  await app.visit(link);
  await expect(page.getByRole("note")).toContainText(NOTE);
  for (let step = 0; step < 20; step++)
    await page.getByRole("list", { name: "Frontier" }).getByRole("listitem").click();
  await app.click("Again", "Hand in");
  await app.fill({ Name: "=1+1" });
  await app.closeDialog();
  await app.click("Leave the assignment", "Leave");
  await expect(app.result).toHaveText("cost 22");
  await page.goBack();
  await page.reload();
  await app.click("Hand in");
  for (const name of ["Copy my picks", "Print my picks"])
    await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  const facts = /Name: =1\+1\n.*\nAttempt 1: 20 of 20 .*\nLeft the assignment at step 0 of attempt 2/;
  expect(await app.copied(() => app.click("Copy my picks"))).toMatch(facts);
  expect((await printed(page)).join()).toMatch(facts);
});

test("the worksheet and the key are a page each, and agree row by row, also while the search plays", async ({
  app,
  page,
  stranger,
}) => {
  await page.evaluate("print = () => {}");
  const sheets = async (fields) => {
    await app.share("Set homework");
    await app.fill(fields);
    const both = [];
    for (const name of ["Print a worksheet", "Print its key"]) {
      await app.click(name);
      const pages = await printed(page);
      expect(pages).toHaveLength(1);
      const [words, table] = pages[0].split(/Step Taken g h f Then waiting\n/);
      both.push({ words: words.split("\n").slice(2).join(" "), rows: table.split("\n") });
    }
    const [worksheet, key] = both;
    expect(key.words).toBe(worksheet.words);
    expect(key.rows.map((row) => row.split(" ")[0])).toEqual(worksheet.rows);
    const student = await stranger(await app.copied(() => app.click("Copy homework link")));
    expect((await printed(student.page))[0].replaceAll("\n", " ")).toContain(worksheet.words);
    await app.closeDialog();
    return key;
  };

  await app.allowMotion();
  await app.click("Play");
  expect((await sheets({})).rows[0]).toMatch(/^1 \(10, 1\) \(10, 7\) 0 /);

  const crowded = await sheets({ Note: "Do this.\n".repeat(110), "First step": 400, "Number of steps": 20 });
  expect(crowded.rows).toHaveLength(20);
  expect(crowded.words).toContain(`${crowded.rows[0].match(/\(.*\)/)[0]} g `);

  await app.load("terrain\nS5G\n111");
  await app.mode("Predict");
  await app.drag([2, 3], [0.5, 0.5]);
  const { words, rows } = await sheets({ "First step": 1, "Number of steps": 2 });
  expect(words).toMatch(
    /Explored after step 1: \(1, 1\) g 0\. Waiting \(2\).*: \(1, 2\) g 5, step 1 E; \(2, 1\) g 1, step 1 S/,
  );
  expect(rows).toEqual(["2 (2, 1) 1 0 1 (2, 2) (1, 2)", "3 (2, 2) 2 0 2 (2, 3) (1, 2)"]);
});

test("the form refuses a heuristic that is made from the true costs", async ({ app }) => {
  await app.load("terrain\nS5G\n111");
  await app.algorithm("astar");
  await app.inMenu("Options", () => app.choose("Heuristic", "perfect"));
  await app.share("Set homework");
  await expect(app.alert).toContainText("tells the answer");
  await expect(app.button("Copy homework link")).toHaveCount(0);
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
