import { expect, test } from "./app.ts";

const ROOM = ["+-+-+-+-+", "|       |", "+ + + + +", "|  S    |", "+ + + + +", "|      G|", "+-+-+-+-+"].join(
  "\n",
);

async function predictAtStep2(app) {
  await app.visit();
  await app.load(ROOM);
  await app.slider.fill("2");
  await app.mode("Predict");
}

test("a prediction is got wrong on the board, and right in the list and by keyboard", async ({
  blank: app,
  page,
}) => {
  await predictAtStep2(app);
  for (const legend of await page.getByRole("list", { name: /legend/i }).all())
    await expect(legend).not.toContainText("next");
  const rows = page.getByRole("list", { name: "Frontier" }).getByRole("listitem");
  await expect(rows).toHaveText([/1 move$/, /2 moves$/, /1 move$/, /2 moves$/, /1 move$/, /2 moves$/]);

  await app.drag([3, 4], [3.5, 1.5]);
  await expect(app.sentence).toContainText(
    /No\. .* is 2 moves from the start, but another waiting cell is 1 move/,
  );
  await rows.nth(4).click();
  await expect(app.sentence).toContainText("Right. It takes");
  await app.board.focus();
  await app.keys("ArrowRight", "Enter");
  await expect(app.sentence).toContainText("breaks the tie another way");
  await expect(page.getByText("Score 1 of 2")).toBeVisible();
  await expect(app.result).toHaveText("3 moves");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("a tap picks", async ({ blank: app, page }) => {
    await predictAtStep2(app);
    await page.touchscreen.tap(...(await app.mapping(3, 4))([1.5, 2.5]));
    await expect(page.getByText("Score 1 of 1")).toBeVisible();
  });
});
