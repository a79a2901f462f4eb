// The page as a user meets it: controls by role and name, and the board by its pixels.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { cameraFor } from "../www/canvas/camera.ts";

export { expect };

export const PAGE_FILE = fileURLToPath(new URL("../dist/index.html", import.meta.url));
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;

export const example = (name) =>
  readFileSync(new URL(`../www/examples/${name}.txt`, import.meta.url), "utf8");

/** The menu that holds each command. */
const MENUS = {
  Mazes: ["New maze", "Examples", "Generate", "My mazes", "Rename", "Back to the maze before"],
  Lessons: ["Present", "Help"],
  Share: ["Copy link"],
  Board: ["Size", "Clear", "What if?"],
  "Try it": ["Play it", "Predict"],
};

/** Those that are not under the board are in its menu. */
const TOOLS = ["Heart", "Gurin", "Malon", "Start", "Goal", "Block", "Water", "Look"];
export const MENU_NAMES = [...Object.keys(MENUS), "Options"];

export class App {
  /** Each file has a name of its own, by which `load` sees that it has opened. */
  #loads = 0;

  constructor(page) {
    this.page = page;
    this.result = page.getByRole("status", { name: "Result" });
    this.board = page.getByRole("application", { name: "Maze" });
    this.text = page.getByRole("textbox", { name: "Puzzle text" });
    this.slider = page.getByRole("slider", { name: "Search step" });
    this.alert = page.getByRole("alert");
    this.panel = page.getByRole("tabpanel");
    this.sentence = page.locator(".sentence");
    this.dialog = page.getByRole("dialog");
  }

  async visit(url = PAGE_URL) {
    await this.page.goto(url);
    await expect(this.result.or(this.button("Hand in"))).toBeVisible();
    return this;
  }

  /** Visits it and shows the text, by which most tests read the maze. */
  async open(url = PAGE_URL) {
    await this.visit(url);
    if (await this.page.getByRole("tab", { name: "Text" }).count()) await this.tab("Text");
    return this;
  }

  /** From now on, searches play by themselves, as they do for most users. */
  allowMotion() {
    return this.page.emulateMedia({ reducedMotion: "no-preference" });
  }

  /** Makes the frames' clock run six times as fast, which is the most that the player follows. */
  hurry() {
    return this.page.evaluate(() => {
      const ask = requestAnimationFrame;
      const began = performance.now();
      window.requestAnimationFrame = (callback) => ask((now) => callback(began + 6 * (now - began)));
    });
  }

  /** A phone has fewer controls on show, and more in Mazes. */
  async isCompact() {
    return (await this.page.locator(".app.compact").count()) > 0;
  }

  menu(name) {
    return this.page.getByRole("group", { name: `${name} menu` });
  }

  async openMenu(name) {
    const menu = this.menu(name);
    if (!(await menu.isVisible())) {
      if (!(await this.button(name).isVisible())) await this.lowerSheet();
      await this.button(name).click();
    }
    await expect(menu.and(this.page.locator(":focus-within"))).toBeVisible();
    return menu;
  }

  /** Acts in a menu that stays open, and then closes it. */
  async inMenu(name, act) {
    const menu = await this.openMenu(name);
    await act(menu);
    await this.keys("Escape");
    await expect(menu).toBeHidden();
  }

  /** On a phone, a raised panel covers the tools and the choices. */
  async lowerSheet() {
    if (await this.button("Smaller panel").isVisible()) await this.button("Smaller panel").click();
  }

  /** A button, with its menu opened where it is in one. */
  async command(name) {
    let menu = Object.keys(MENUS).find((each) => MENUS[each].includes(name));
    if (await this.isCompact()) {
      if (name === "Present" || name === "Help") menu = "Mazes";

      if (!menu && !(await this.button(name).isVisible())) await this.lowerSheet();
    }
    if (TOOLS.includes(name) && !(await this.button(name).isVisible())) menu = "Board";
    if (menu) await this.openMenu(menu);
    return this.button(name);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(...names) {
    for (const name of names) await (await this.command(name)).click();
  }

  tab(name) {
    return this.page.getByRole("tab", { name, exact: true }).click();
  }

  select(name) {
    return this.page.getByRole("combobox", { name, exact: true });
  }

  async choose(name, option) {
    if (!(await this.select(name).isVisible())) await this.lowerSheet();
    await this.select(name).selectOption(option);
  }

  algorithm(name) {
    return this.choose("Algorithm", name);
  }

  /** Which penguin the player controls. */
  pick(name) {
    return this.inMenu("Options", (menu) => menu.getByRole("radio", { name: `As ${name}` }).check());
  }

  speed(rate) {
    return this.inMenu("Options", () => this.choose("Speed", rate));
  }

  /** Counted from 1. */
  async case(number) {
    const choose = () => this.select("Case").selectOption({ index: number - 1 });
    await ((await this.isCompact()) ? this.inMenu("Mazes", choose) : choose());
  }

  /** A*'s slider, with Options left open. */
  async weight() {
    return (await this.openMenu("Options")).getByRole("slider", { name: "Weight" });
  }

  /** Watch, Compare, Play it, Predict or Present. */
  async mode(name) {
    await this.lowerSheet();
    const isOnShow = await this.button(name).isVisible();
    if (name === "Watch" && !isOnShow) return;
    if (name === "Compare" && !isOnShow) {
      // It is under way already, or else it is in the menu.
      if (await this.select("Against").isVisible()) return;
      await this.openMenu("Try it");
    }
    await this.click(name);
  }

  async puzzle(name) {
    await ((await this.isCompact()) ? this.choose("Puzzle", { label: name }) : this.click(name));
  }

  tool(name) {
    return this.click(name);
  }

  /** By the name of the button that opens it. */
  async openDialog(name) {
    await this.click(name);
    await expect(this.dialog).toBeVisible();
  }

  closeDialog() {
    return this.dialog.getByRole("button", { name: "Close", exact: true }).click();
  }

  /** Fills the open dialog's fields, by their labels. */
  async fill(fields) {
    for (const [label, value] of Object.entries(fields))
      await this.dialog.getByLabel(label).fill(String(value));
  }

  clear() {
    return this.click("Clear");
  }

  whatIf() {
    return this.click("What if?");
  }

  toStart() {
    return this.slider.press("Home");
  }

  /** Past the search and the route. */
  toEnd() {
    return this.slider.press("End");
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async openFile(name, content) {
    await this.page
      .getByLabel("Open file")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** Opens the text as a file, and waits until it shows. */
  async load(content, name = `maze-${++this.#loads}.txt`) {
    await this.openFile(name, content);
    await this.expectName(name, true);
  }

  /** Waits for the maze of that name. A phone gives the name in Mazes. */
  async expectName(name, exact) {
    const look = () => expect(this.page.getByRole("heading", { name, exact })).toBeVisible();
    await ((await this.isCompact()) ? this.inMenu("Mazes", look) : look());
  }

  async example(title) {
    if (/^\d+\./.test(title)) {
      const holder = (await this.button("Lessons").isVisible()) ? "Lessons" : "Mazes";
      await this.button(holder).click();
      if (holder === "Mazes" && !(await this.button(title).isVisible())) await this.button("Lessons").click();
      await this.button(title).click();
    } else {
      await this.openDialog("Examples");
      await this.page.locator(".example", { hasText: title }).click();
    }
    await this.expectName(title, false);
  }

  /** Sends text to the page as a "paste" or a "drop", by default outside any text box. */
  hand(how, text, target = this.page.locator("body")) {
    return target.evaluate(
      (element, [how, text]) => {
        const data = new DataTransfer();
        if (how === "paste") data.setData("text/plain", text);
        else data.items.add(new File([text], "dropped.txt"));
        const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
        element.dispatchEvent(
          how === "paste" ? new ClipboardEvent(how, options) : new DragEvent(how, options),
        );
      },
      [how, text],
    );
  }

  frames() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  async picture(canvas = this.board.locator("canvas")) {
    await this.frames();
    return createHash("sha1")
      .update(await canvas.evaluate((each) => each.toDataURL()))
      .digest("hex");
  }

  /** From a point in cells, counted from the top left corner of a board that fits its view, to the screen. */
  async mapping(rows, columns) {
    await this.board.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.board.boundingBox();
    const left = Math.round(11 * (0.55 + 0.6 * String(rows).length));
    const camera = cameraFor(
      { rows, columns },
      { left, top: 18, right: width - left, bottom: height - 6 },
      null,
    );
    return ([across, down]) => [x + camera.x + across * camera.scale, y + camera.y + down * camera.scale];
  }

  /** One press, a single jump to each further point, and a release. */
  async drag([rows, columns], first, ...rest) {
    const toScreen = await this.mapping(rows, columns);
    await this.page.mouse.move(...toScreen(first));
    await this.page.mouse.down();
    for (const point of rest) await this.page.mouse.move(...toScreen(point));
    await this.page.mouse.up();
  }

  async copied(click) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await click();
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  }

  link() {
    return this.copied(() => this.click("Copy link"));
  }

  async share(way) {
    await (await this.openMenu("Share")).getByRole("button", { name: way }).click();
  }

  async downloaded(click) {
    const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: 60_000 }), click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
}

/** Any uncaught error, or breach of the page's policy, fails the test. */
function watchErrors(context, errors) {
  context.on("weberror", (error) => errors.push(error.error().stack));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
}

export const test = base.extend({
  errors: async ({ context }, use) => {
    const errors = [];
    watchErrors(context, errors);
    await use(errors);
    expect(errors).toEqual([]);
  },
  /** Not yet opened. */
  blank: async ({ page, errors: _ }, use) => use(new App(page)),
  /** On the fifth sample, which has a web and a rescue. */
  app: async ({ blank }, use) => {
    await blank.open();
    await blank.case(5);
    await use(blank);
  },
  /** Opens an address in a profile of its own. */
  stranger: async ({ browser, errors }, use) => {
    const context = await browser.newContext();
    watchErrors(context, errors);
    await use(async (url) => new App(await context.newPage()).open(url));
    await context.close();
  },
});
