import { App, expect, test } from "./app.ts";

const card = (app, name) => app.dialog.getByRole("listitem").filter({ hasText: name });

test("a new maze is named, listed with its picture, renamed, downloaded, deleted and brought back", async ({
  app,
}) => {
  await app.click("New maze");
  await app.drag([10, 15], [0.5, 0.5], [3.5, 0.5]);
  await app.click("Rename");
  await app.page.keyboard.type("Level 1\n");
  await expect(app.page.getByRole("heading", { name: "Level 1" })).toBeVisible();
  await app.page.reload();
  await app.openDialog("My mazes");
  await expect(card(app, "Level 1").locator("canvas")).toBeVisible();
  await app.click("Rename Level 1");
  await app.page.keyboard.type("Level 2\n");
  const { name, bytes } = await app.downloaded(() => app.click("Download Level 2"));
  expect([name, String(bytes).split("\n")[1]]).toEqual(["Level-2.txt", "XXXX...H......."]);
  await app.click("Delete Level 2");
  await expect(card(app, "Level")).toHaveCount(0);
  await app.click("Undo delete");
  await expect(card(app, "Level 2")).toHaveCount(1);
  await app.closeDialog();
  await expect(app.page.getByRole("heading", { name: "Level 2" })).toBeVisible();
});

test("a backup carries the mazes to another browser", async ({ app, stranger }) => {
  await app.drag([10, 15], [0.5, 0.5]);
  await app.openDialog("My mazes");
  const { name, bytes } = await app.downloaded(() => app.click("Download a backup"));
  const other = await stranger();
  await other.openDialog("My mazes");
  await other.page
    .getByLabel("Restore a backup")
    .setInputFiles({ name, mimeType: "application/json", buffer: bytes });
  await expect(other.dialog.getByText(/^Brought back 1 of 1/)).toBeInViewport();
  await card(other, "5 cases").getByRole("button").first().click();
  await expect(other.text).toHaveValue(await app.text.inputValue());
});

test("Back and Forward over a link lose neither drawing", async ({ app }) => {
  const link = await app.link();
  await app.drag([10, 15], [0.5, 0.5]);
  await app.open(link);
  await expect(app.page.getByRole("heading", { name: /case \d/ })).toBeVisible();
  await app.page.goBack();
  await app.page.goForward();
  await expect(app.button("Play")).toBeVisible();
  await app.drag([10, 15], [2.5, 0.5]);
  await app.page.reload();
  await app.openDialog("My mazes");
  await expect(card(app, "Five penguin")).toHaveCount(2);
});

test("a stroke on a big maze survives a reload at once, and so does one that is still under way", async ({
  app,
}) => {
  await app.load(`type octile\nheight 600\nwidth 600\nmap\n${`${".".repeat(600)}\n`.repeat(600)}`);
  await app.tool("Block");
  await app.drag([600, 600], [300, 0.1], [300, 603]);
  await app.page.reload();
  await expect(app.result).toHaveText("No route");
  await app.clear();
  await app.tool("Block");
  const at = await app.mapping(600, 600);
  await app.page.mouse.move(...at([200, 0.1]));
  await app.page.mouse.down();
  await app.page.mouse.move(...at([200, 603]));
  await app.page.reload();
  await expect(app.result).toHaveText("No route");
});

test("Mend it here puts the cursor on the mistake, in view", async ({ app }) => {
  await app.openFile("bad.in", `${"H.\r\n1 1\r\n1 2\r\n\r\n".repeat(40)}H0\r\n1 1\r\n1 2\r\n`);
  await app.click("Mend it here");
  await expect(app.dialog.locator(".editor mark")).toBeInViewport();
  await expect(app.button("Open it")).toBeDisabled();
  await app.page.keyboard.type("O");
  await app.click("Open it");
  await expect(app.page.getByRole("heading", { name: "bad.in" })).toBeVisible();
  await expect(app.select("Case").locator("option")).toHaveCount(41);
});

test("a tab keeps its own maze when another carries on from it", async ({ app }) => {
  await app.text.fill(".H.\n1 1\n1 3");
  await app.openDialog("My mazes");
  await expect(card(app, "Five penguin")).toHaveCount(1);
  const other = await new App(await app.page.context().newPage()).open();
  await other.text.fill("..H..\n1 1\n1 5");
  await expect(card(app, "Five penguin")).toHaveCount(2);
  await app.page.reload();
  await expect(app.result).toHaveText("5 s");
});
