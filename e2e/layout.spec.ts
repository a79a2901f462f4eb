// Nothing is cut, covered or too small, on a desk, a projector or a phone.
import { expect, test } from "./app.ts";

const overlaps = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

const overflowing = (locator) =>
  locator.evaluateAll((all) =>
    all
      .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 2)
      .map((each) => each.textContent),
  );

async function mazeWidth(app) {
  await app.frames();
  const at = await app.mapping(10, 15);
  return at([15, 0])[0] - at([0, 0])[0];
}

test("the page brings its own font", async ({ blank: app, page }) => {
  await app.visit();
  const [face] = await page.evaluate(() =>
    [...document.fonts].map(({ family, status }) => ({ family, status })),
  );
  expect(face.status).toBe("loaded");
  await expect(app.result).toHaveCSS("font-family", new RegExp(`^"?${face.family.replaceAll('"', "")}`));
});

test("closing the file picker leaves My mazes open", async ({ app }) => {
  await app.openDialog("My mazes");
  await app.dialog.locator("input[type=file]").dispatchEvent("cancel", { bubbles: true });
  await app.frames();
  await expect(app.dialog).toBeVisible();
  await app.keys("Escape");
  await expect(app.dialog).toBeHidden();
});

test("the timeline's focus ring is clear of its words", async ({ app, page }) => {
  const ring = await app.slider.boundingBox();
  await app.slider.press("Home");
  await expect(app.slider).toHaveCSS("outline-offset", "-2px");
  expect(overlaps(ring, await page.locator(".timeline-words").boundingBox())).toBe(false);
});

for (const [width, height] of [
  [1280, 800],
  [390, 720],
  [844, 390],
])
  test(`at ${width}×${height} a notice covers no heading, and Compare cuts nothing`, async ({
    blank: app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.visit();
    await app.link();
    const notice = await page.locator(".toast").boundingBox();
    expect(overlaps(notice, await page.locator(".heading").boundingBox())).toBe(false);

    await app.mode("Compare");
    await app.choose("Against", "dfs");
    await app.toEnd();
    await expect(page.locator(".caption").last()).toContainText("not the best");
    expect(await overflowing(page.locator(".caption, .bar, .app"))).toEqual([]);
    if (width > 1000) await expect(app.panel.getByText("steps", { exact: true }).first()).toBeVisible();
  });

test("a projector gives a comparison its whole width", async ({ blank: app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.visit();
  await app.mode("Compare");
  await app.mode("Present");
  expect(await mazeWidth(app)).toBeGreaterThan(420);
  await expect(page.locator(".caption b")).toHaveText([/Dijkstra.* as Gurin/, "A* as Gurin"]);
  await app.tab("Search");
  await expect(page.getByRole("img", { name: "Search chart", exact: true })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("a tap outside closes a menu, also where the browser does not", async ({ blank: app, page }) => {
    await app.visit();
    await page.locator("[popover]").evaluateAll((all) => {
      for (const each of all) each.popover = "manual";
    });
    await app.button("Share").tap();
    await expect(app.menu("Share")).toBeVisible();
    await page.getByRole("heading", { name: "mazescope" }).tap();
    await expect(app.menu("Share")).toBeHidden();
  });

  test("type is 12 px or more, the header takes a finger, and Explain leaves two boards", async ({
    blank: app,
    page,
  }) => {
    const smallType = () =>
      page
        .locator(".app *")
        .filter({ visible: true })
        .evaluateAll((all) =>
          all
            .filter((each) => [...each.childNodes].some((node) => node.nodeValue?.trim()))
            .filter((each) => Number.parseFloat(getComputedStyle(each).fontSize) < 12)
            .map((each) => each.textContent),
        );
    await app.visit();
    await app.slider.fill("20");
    expect(await smallType()).toEqual([]);
    for (const control of await page.locator("header :is(button, select)").filter({ visible: true }).all()) {
      const { width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    await app.mode("Compare");
    await app.tab("Explain");
    expect(await mazeWidth(app)).toBeGreaterThan(170);
    expect(await smallType()).toEqual([]);
  });
});

test("the failing cases' rows hold their lines", async ({ app, page }) => {
  await app.tab("My program");
  await app.panel
    .getByRole("textbox")
    .first()
    .fill("not a number at all, but a long line of words\n".repeat(5));
  const rows = page.locator(".failures > button");
  await expect(rows).toHaveCount(5);
  expect(await overflowing(rows)).toEqual([]);
});
