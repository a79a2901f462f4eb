import { expect, test } from "./app.ts";

const TERRAIN = "terrain\nS99G\n1#11\n111.\n";
const SIZE = [3, 4];

test("a brush changes the cost, and Undo takes one stroke back", async ({ app }) => {
  await app.load(TERRAIN);
  await expect(app.result).toHaveText("cost 7");
  await app.tool("Mud");
  await app.drag(SIZE, [0.5, 2.5], [1.5, 2.5]);
  await expect(app.result).toHaveText("cost 15");
  await app.tool("Water");
  await app.drag(SIZE, [2.5, 2.5], [3.5, 2.5]);
  await expect(app.result).toHaveText("cost 19");
  await app.click("Undo");

  await expect(app.result).toHaveText("cost 15");
});
