import { example, expect, test } from "./app.ts";

const ARROWS = { N: "ArrowUp", E: "ArrowRight", S: "ArrowDown", W: "ArrowLeft" };
const arrows = (moves) => [...moves].map((move) => ARROWS[move]);

test("the Wall Maze is played", async ({ app }) => {
  await app.load(example("wall-maze-sample"));
  await app.mode("Play it");
  await test.step("the Wall Maze is won by keyboard, and nothing gave the route away", async () => {
    await expect(app.page.locator("body")).not.toContainText("NEEESWW");
    await expect(app.button("Board")).toBeDisabled();
    await app.keys(..."wdddsaa");
    await expect(app.sentence).toHaveText("You made it: 7 moves, the best there is!");
  });
  await app.click("Restart");
  await test.step("a detour is named, and the search can start where the player stands", async () => {
    await app.click("Hint");
    await expect(app.sentence).toHaveText("Hint: go north.");
    await app.keys(...arrows("NENSEESWW"));
    await expect(app.sentence).toContainText("2 moves more than the best. Move 3 (N) was the first");
    await app.click("Restart", "Go north", "Go east", "Search from here");
    await expect(app.result).toHaveText("5 moves");
    await expect(app.slider).toBeVisible();
  });
});

test("a challenge link opens for playing", async ({ app, stranger }) => {
  const other = await stranger(await app.copied(() => app.share("Copy challenge link")));
  await expect(other.page.getByRole("group", { name: "Pad" })).toBeVisible();
  await other.click("Leave the assignment", "Leave", "Play it");
  await expect(other.result).toHaveText("Hidden");
  const hidden = await other.picture();
  await other.click("Reveal");
  await expect(other.result).toBeFocused();
  expect(await other.picture()).not.toBe(hidden);
});

test("Generate takes its style and its seed from the dialog", async ({ app }) => {
  const generate = async (seed) => {
    await app.openDialog("Generate");
    await app.choose("Style", "rescue");
    await app.fill({ Seed: seed });
    await app.click("Make it");
    await expect(app.page.getByRole("heading", { name: `rescue, seed ${seed}` })).toBeVisible();
    return app.text.inputValue();
  };
  const first = await generate("5");
  expect(await generate("6")).not.toBe(first);
});

test("What if? counts the walls that matter", async ({ app }) => {
  await app.load("+-+-+-+\n|S   G|\n+ + +-+\n|     |\n+-+-+-+\n");
  await app.whatIf();
  await expect(app.page.getByRole("status", { name: "What if?" })).toContainText(
    "Longer in 1 place, shorter in 0, and no route in 1.",
  );
});

test("Diagonals in the Board menu gives a length, and a pad of eight", async ({ app }) => {
  await app.load("terrain\nS..\n..G");
  await (await app.openMenu("Board")).getByRole("button", { name: "Diagonals" }).click();
  await expect(app.result).toHaveText("cost 24.1");
  await expect(app.page.getByText("length 2.41")).toBeVisible();
  await app.mode("Play it");
  await app.click("Go south-east", "Go east");
  await expect(app.sentence).toContainText("the best there is");
  await app.puzzle("Wall Maze");
  await app.mode("Watch");
  await expect((await app.openMenu("Board")).getByRole("button", { name: "Diagonals" })).toBeDisabled();
  await expect(app.menu("Board")).toContainText(/thin wall/i);
});

test("an embedded game can be taken up again after Search from here", async ({ app, stranger }) => {
  await app.mode("Play it");
  const link = await app.link();
  const other = await stranger(link.replace("#", "?embed#"));
  await other.click("Go north", "Search from here", "Back to the game");
  await expect(other.button("Take back")).toBeEnabled();
});

test("a click under a pick in Compare's table shows that pick", async ({ app }) => {
  await app.mode("Compare");
  for (const [column, name] of ["Gurin", "Malon"].entries()) {
    await app.page.getByRole("row", { name: /^BFS/ }).getByRole("cell").nth(column).click();
    await expect(app.page.locator(".caption b").first()).toHaveText(`BFS as ${name}`);
  }
});
