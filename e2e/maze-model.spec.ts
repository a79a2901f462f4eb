// The model's walk in three browsers, with their own storage and history.
import { mkdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { onPath } from "../scripts/browser.ts";
import { keptIn, walk } from "../tests/unit/maze-model.ts";
import { PAGE_URL } from "./app.ts";
import { hasWebKit, withWebKit } from "./webkit.ts";

/** Runs in the page. */
async function act([action, value, replacesAll]) {
  const find = (selector) => document.querySelector(selector);
  const box = find("textarea");
  const send = (target, event) => target.dispatchEvent(event);
  if (action === "text") return box?.value ?? find(".tab-text")?.click() ?? null;
  if (action === "type") {
    box.focus();
    box.setSelectionRange(replacesAll ? 0 : box.value.length, box.value.length);
    send(box, new InputEvent("beforeinput", { bubbles: true }));
    box.value = value;
    send(
      box,
      new InputEvent("input", {
        bubbles: true,
        inputType: replacesAll === "paste" ? "insertFromPaste" : "insertText",
      }),
    );
  } else if (action === "leave") {
    document.hasFocus = () => true;
    send(box, new FocusEvent("blur"));
    send(box, new FocusEvent("focusout", { bubbles: true }));
  } else if (action === "draw") {
    const { x, y, width, height } = find("canvas.maze").getBoundingClientRect();
    const at = { bubbles: true, clientX: x + width / 2 + 5, clientY: y + height / 2 + 9 };
    for (const name of ["pointerdown", "pointerup"]) send(find("canvas.maze"), new PointerEvent(name, at));
  } else if (action === "open") {
    const files = new DataTransfer();
    files.items.add(new File([value], "maze.txt"));
    find("input[type=file]").files = files.files;
    send(find("input[type=file]"), new Event("change", { bubbles: true }));
  } else if (action === "click") {
    [...document.querySelectorAll("button")]
      .find((each) => (each.ariaLabel ?? each.textContent) === value)
      .click();
  } else if (action === "go") history.go(value);
  else if (action === "forget") sessionStorage.clear();
  else if (action === "records") {
    const answer = (request) =>
      new Promise((done) => request.addEventListener("success", () => done(request.result)));
    const database = await answer(indexedDB.open("mazescope"));
    const saves = database.transaction("saves").objectStore("saves");
    const [keys, records] = await Promise.all([answer(saves.getAllKeys()), answer(saves.getAll())]);
    database.close();
    const all = Object.fromEntries(keys.map((key, place) => [key, records[place]]));
    return JSON.stringify(all, (_, each) => (ArrayBuffer.isView(each) ? [...each] : each));
  }
  return null;
}

async function walkIn({ evaluate, visit, reload }, seed) {
  const run = (...words) => evaluate(act, words);
  const load = async (loading) => {
    await loading;
    await expect.poll(() => run("text")).not.toBeNull();
  };
  let starts = 0;
  await load(visit(PAGE_URL));
  const user = {
    text: () => run("text"),
    kept: async () => keptIn(JSON.parse(await run("records"))),
    type: (text, replacesAll) => run("type", text, replacesAll),
    leaveBox: () => run("leave"),
    paste: (text) => run("type", text, "paste"),
    draw: () => run("draw"),
    openFile: (text) => run("open", text),
    openTyped: () => run("click", "Open it as a new maze"),
    undo: () => run("click", "Undo"),
    redo: () => run("click", "Redo"),
    go: (offset) => run("go", offset),
    reload: () => load(reload()),
    restart: () => run("forget").then(() => load(visit(`${PAGE_URL}?${++starts}`))),
  };
  const eventually = (read, message) => expect.poll(read, { message, intervals: [20, 100] });
  expect([...(await walk(user, { seed, actions: 50 }, eventually))]).toEqual(
    expect.arrayContaining(["back", "reload", "restart", "undo", "openTyped", "draw"]),
  );
}

const driven = (page) => ({
  evaluate: (work, input) => page.evaluate(work, input),
  visit: (url) => page.goto(url),
  reload: () => page.reload(),
});

test("Chromium does what the model does", ({ page }) => walkIn(driven(page), 1));

test("Firefox does what the model does", async () => {
  const executablePath = onPath(["firefox-esr", "firefox"]);
  test.skip(!executablePath, "Firefox is not installed");
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
  try {
    const page = await firefox.newPage();
    await page.setViewport({ width: 1440, height: 900 });
    await walkIn(driven(page), 2);
  } finally {
    await firefox.close();
  }
});

test("WebKit does what the model does", async ({ baseURL: _ }, { outputDir }) => {
  test.skip(!hasWebKit, "WebKitWebDriver or xvfb-run is not installed");
  mkdirSync(outputDir, { recursive: true });
  await withWebKit(outputDir, (safari) =>
    walkIn(
      {
        evaluate: safari.evaluate.bind(safari),
        visit: safari.visit.bind(safari),
        reload: safari.reload.bind(safari),
      },
      3,
    ),
  );
});
