import { COURSE } from "../www/examples/course.ts";
import { expect, test } from "./app.ts";

test("a lesson pauses to make its point, and Next and Previous lead to its neighbours", async ({ app }) => {
  const [first, dive, mud] = COURSE;
  await app.allowMotion();
  await app.hurry();
  await app.example(first.title);
  await expect(app.button("Previous lesson")).toBeDisabled();
  const point = app.page.getByText(first.keyStep.point);
  await expect(point).toBeVisible();
  await expect(app.slider).toHaveValue(String(first.keyStep.step));
  await app.toEnd();
  await expect(app.page.getByText(first.teaches)).toBeVisible();
  await expect(point).toBeHidden();
  await app.click("Key step");
  await expect(point).toBeVisible();

  await app.click("Next lesson");
  await expect(app.page.getByText(dive.keyStep.point)).toBeVisible();
  await app.click("Next lesson");
  await expect(app.page.getByText(mud.keyStep.point)).toBeVisible();
  await expect(app.sentence.first()).toContainText("from 19 to 7, but is ignored");
  await app.toEnd();
  await expect(app.result).toHaveText("cost 14");
  await expect(app.page.locator(".caption")).toHaveText([/^BFS.*22 \(not the best\)/, /^Dijkstra.*14 in/]);

  await app.example(COURSE.at(-1).title);
  await expect(app.button("Next lesson")).toBeDisabled();
  await app.click("Previous lesson");
  await app.expectName(COURSE.at(-2).title);
});
