import { build } from "vite";
import { App, expect, test } from "./app.ts";

test("two viewers on one page edit, play and are disposed of apart from each other", async ({
  blank: { page },
}) => {
  const lib = { entry: "e2e/two-viewers.ts", formats: ["iife"], name: "two" };
  const [{ output }] = await build({ logLevel: "error", build: { lib, write: false } });
  await page.addStyleTag({ content: output.find(({ fileName }) => fileName.endsWith(".css")).source });
  await page.addScriptTag({ content: output[0].code });
  const [first, second] = ["#first", "#second"].map((selector) => new App(page.locator(selector)));

  for (const viewer of [first, second]) await viewer.tab("Text");
  await first.text.fill(".H.\n1 1\n1 3");
  await second.text.fill("..H..\n1 1\n1 5");
  await second.click("Jump to the beginning");
  await first.click("Jump to the beginning");
  await page.keyboard.press("ArrowRight");
  await expect(first.slider).toHaveValue("1");
  await expect(second.slider).toHaveValue("0");
  await first.click("Undo");
  await expect(first.result).toHaveText("140 s");
  await expect(second.result).toHaveText("10 s");

  await page.evaluate("firstViewer.dispose()");
  await expect(first.result).toHaveCount(0);
  await second.click("Play");
  await expect(second.page.getByRole("timer")).toHaveText("10 s");
});
