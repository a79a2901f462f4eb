import { expect, test } from "./app.ts";

const LAND = "1\n.......\n...H...\n.......\n2 1\n2 7\n";
const LAND_SIZE = [3, 7];

test("drawing with the mouse", async ({ app }) => {
  await test.step("a press that closes a menu draws nothing", async () => {
    await app.load(LAND);
    await app.openMenu("Share");
    await app.drag([3, 7], [1.5, 0.5], [1.5, 2.5]);
    await expect(app.menu("Share")).toBeHidden();
    await expect(app.text).toHaveValue(LAND);
    await app.drag([3, 7], [1.5, 0.5], [1.5, 2.5]);
    await expect(app.result).toHaveText("No route");
  });
  await test.step("a wall changes the answer under the hand, and one Undo takes the stroke back", async () => {
    await app.load(LAND);
    await expect(app.result).toHaveText("15 s");
    const toScreen = await app.mapping(...LAND_SIZE);
    await app.page.mouse.move(...toScreen([1.5, 0.5]));
    await app.page.mouse.down();
    await app.page.mouse.move(...toScreen([1.5, 2.5]));
    await expect(app.result).toHaveText("No route");
    await app.page.mouse.up();
    await expect(app.text).toHaveValue(/\.X\.{5}\n\.X\.H\.{3}\n\.X\.{5}/);
    await app.click("Undo");
    await expect(app.result).toHaveText("15 s");
    await app.click("Redo");
    await expect(app.result).toHaveText("No route");
  });
  await test.step("a release outside the window ends the stroke", async () => {
    await app.load(LAND);
    const toScreen = await app.mapping(...LAND_SIZE);
    await app.page.mouse.move(...toScreen([2.5, 0.5]));
    await app.page.mouse.down();
    await app.page.mouse.move(toScreen([2.5, 0.5])[0], -50);
    await app.page.mouse.up();
    await app.page.mouse.move(...toScreen([5.5, 2.5]));
    await expect(app.text).toHaveValue(/\.\.X\.{4}\n\.{3}H\.{3}\n\.{7}/);
  });
});

test("typed text moves the board, and half-typed text keeps the last good one", async ({ app }) => {
  await app.text.fill(".H.\n1 1\n1 3");
  await expect(app.result).toHaveText("5 s");
  await app.text.fill(".H.\n.0.\n1 1\n1 3");
  await expect(app.alert).toContainText(/line 2, column 2/i);
  await expect(app.page.locator(".editor mark")).toHaveText("0");
  await expect(app.result).toHaveText("5 s");
  await app.text.fill("..H..\n1 1\n1 5");
  await expect(app.result).toHaveText("10 s");
  await expect(app.alert).toHaveCount(0);
});

test("Clear and a new size are edits", async ({ app }) => {
  await app.clear();
  await expect(app.text).not.toHaveValue(/[XO]/);
  await app.openDialog("Size");
  await app.fill({ Rows: 2 });
  await app.click("Resize");
  await app.inMenu("Board", () => expect(app.button("Size")).toHaveAccessibleDescription("2×15"));
  await app.click("Undo", "Undo");
  await expect(app.result).toHaveText("99 s");
});
