import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { Game, PHONE, launch, serve } from "./site.js";

const [site, browser] = await Promise.all([serve(), launch()]);
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => browser.close().then(site.close));

async function open(options = {}, hash = "", script = "") {
  const context = await browser.newContext({ locale: "en-GB", viewport: { width: 1100, height: 720 }, ...options });
  await context.addInitScript(script);
  return Game.open(context, site.address + hash);
}

const isCached = async () => (await navigator.serviceWorker.ready) && caches.keys();

test("a phone wins by touch, upright and sideways", async () => {
  for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
    const game = await open({ ...PHONE, viewport });
    await game.tap("Fill B");
    await game.tap("Pour B into A");
    await game.shows("Solved in 2 moves");
    const { width, height } = await game.control("Undo").boundingBox();
    assert.ok(width >= 44 && height >= 44);
    assert.equal(await game.page.locator("canvas").getAttribute("width"), String(3 * viewport.width));
  }
});

test("keys win, the browser keeps its own, and nothing is drawn at rest or fetched from elsewhere", async () => {
  const count = `const draw = WebGL2RenderingContext.prototype.clear; window.drawn = 0;
    WebGL2RenderingContext.prototype.clear = function (mask) { window.drawn++; draw.call(this, mask); };`;
  const game = await open({}, "", count);
  await game.keys("2", "6");
  await game.shows("Best: 2");
  const isLeftAlone = (key) =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey: true, bubbles: true, cancelable: true }));
  for (const key of ["p", "s", "o", "+"]) {
    assert.ok(await game.page.evaluate(isLeftAlone, key), key);
  }
  await game.control("Fill A").waitFor({ state: "detached" });
  await game.frames(30);
  const drawn = await game.page.evaluate("drawn");
  await game.frames(60);
  assert.deepEqual([drawn > 0, await game.page.evaluate("drawn")], [true, drawn]);
  const fetched = await game.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(fetched.filter((address) => !address.startsWith(site.address)), []);
});

test("the mirrored elements alone win, and the live region tells it", async () => {
  const game = await open();
  await game.control("Jug A: 0 of 3 litres", "img").waitFor();
  assert.equal(await game.control("Empty A").getAttribute("aria-disabled"), "true");
  await game.press("Fill B");
  await game.control("Pour B into A").press("Enter");
  await game.page.locator("[aria-live]", { hasText: "Solved in 2 moves" }).waitFor();
  await game.press("Next level");
  await game.control("Fill A").press("1");
  await game.control("Jug A: 4 of 4 litres", "img").waitFor();
});

test("a best is still there after a reload offline", async () => {
  const own = await serve();
  const game = await Game.open(await browser.newContext({ locale: "en" }), own.address);
  await game.keys("2", "6");
  await game.page.evaluate(isCached);
  own.close();
  await game.page.reload();
  await game.shows("Best: 2");
});

test("two tabs keep each other's bests", async () => {
  const first = await open();
  const second = await Game.open(first.page.context(), `${site.address}#4,7%20to%201`);
  await second.keys("1", "5", "1", "5");
  await first.page.bringToFront();
  await first.keys("2", "6");
  await first.shows("2 of 60 stars");
  await second.page.reload();
  await second.shows("2 of 60 stars");
});

test("a pack made on a phone opens from its link, also in an open tab", async () => {
  const teacher = await open({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  await teacher.press("Levels", "New pack");
  await teacher.tap("Name of the pack", "textbox");
  // An on-screen keyboard sends text and no keys.
  await teacher.page.keyboard.insertText("Farm day");
  await teacher.press("Add a puzzle");
  await teacher.tap("Goal amount", "textbox");
  assert.equal(await teacher.page.evaluate(() => document.activeElement.inputMode), "numeric");
  await teacher.press("Save");
  await teacher.tap("Hand out", "radio");
  await teacher.tap("Copy a link");
  const link = await teacher.page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, /^http:.*\/class\/jugs\/#pack=[A-Z2-7]+$/);
  assert.match((await teacher.download("Worksheet")).buffer.toString(), /<h1>Farm day<\/h1>/);

  const pupil = await open({}, new URL(link).hash.slice(0, -3));
  await pupil.shows("cut short");
  await pupil.page.evaluate((link) => (location.href = link), link);
  await pupil.control("Farm day, 0 of 1").waitFor();
});

test("a bad link opens the game with its cause, and a large search leaves it playable", async () => {
  const game = await open({}, "#3,5%20to%204%20buckets");
  await game.shows("“buckets” is not a word");
  await game.page.evaluate(() => (location.hash = "97,89,83,79 to 40,41,42,0 least water"));
  await game.shows("Par: working");
  await game.keys("a", "f");
  await game.shows("Moved: 97");
  await game.shows("Par: 1441");
});

test("a new version replaces the old one whole on the next visit", async () => {
  const own = await serve();
  const game = await Game.open(await browser.newContext({ locale: "en" }), own.address);
  const old = (await game.page.evaluate(isCached))[0].split(" ").pop();
  own.rewrite = {
    path: (path) => (path.startsWith(old) ? "gone" : path.replace("next", old)),
    body: (body, name) => (/^(index|worker)/.test(name) ? body.toString().replaceAll(old, "next") : body),
  };
  const loadsOnlyTheNew = async () => {
    await game.page.reload();
    await game.shows("Moves: 0");
    const fetched = await game.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name).join());
    assert.ok(fetched.includes("next/game_bg.wasm") && !fetched.includes(old), fetched);
  };
  await loadsOnlyTheNew();
  while ((await game.page.evaluate(isCached)).join().includes(old)) {
    await game.frames();
  }
  own.close();
  await loadsOnlyTheNew();
});

test("a full store is told, and the best is kept once there is room", async () => {
  const fill = `for (let size = 1 << 22, count = 0; size >= 1; ) {
    try { localStorage.setItem(count++, "x".repeat(size)); } catch { size >>= 1; } }`;
  const game = await open({}, "", fill);
  await game.keys("2", "6");
  await game.shows("storage is full");
  await game.page.evaluate(() => localStorage.clear());
  await game.page.waitForFunction(() => localStorage.getItem("water-jug/bests.ron")?.includes("Best(2)"));
});

test("with a forbidden store, a file carries the best to another browser, and a bad file changes nothing", async () => {
  const game = await open({}, "", `Object.defineProperty(window, "localStorage", { get() { throw new Error(); } });`);
  await game.keys("2", "6");
  await game.shows("does not let the game keep anything");
  const file = await game.download("Settings", "Save progress");
  const other = await open();
  await other.press("Settings");
  await other.upload("Load progress", { ...file, buffer: file.buffer.subarray(0, 60) });
  await other.shows("not a whole file");
  await other.upload("Load progress", file);
  await other.shows("Best: 2");
});

test("a failed copy and a lost WebGL context are told, and the game goes on", async () => {
  const game = await open({}, "", "navigator.clipboard.writeText = () => Promise.reject(new Error());");
  await game.press("Copy this puzzle");
  await game.shows("did not allow copying");
  await game.keys("2");
  await game.page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await game.page.getByText("Your game is safe").waitFor();
  await game.page.locator("#again").click();
  await game.page.locator("#notice").waitFor({ state: "hidden" });
  await game.keys("6");
  await game.shows("Solved in 2 moves");
});

test("without WebGL a sentence says so", async () => {
  const page = await (await browser.newContext({ locale: "en" })).newPage();
  await page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null;");
  await page.goto(site.address);
  await page.getByText("WebGL is missing").waitFor();
});

test("the game speaks the browser's language", async () => {
  const game = await open({ locale: "es-MX" });
  assert.equal(await game.page.locator("html").getAttribute("lang"), "es");
  assert.equal(await game.control("Fill A").count(), 0);
});

test("Chinese is drawn in its own forms, which for this character is the wider one", async () => {
  const widthIn = async (locale) =>
    (await open({ locale })).page.evaluate(() => {
      const pen = document.createElement("canvas").getContext("2d");
      pen.font = "100px sans-serif";
      const { actualBoundingBoxLeft, actualBoundingBoxRight } = pen.measureText("关");
      return actualBoundingBoxLeft + actualBoundingBoxRight;
    });
  assert.ok((await widthIn("zh-CN")) > (await widthIn("ja")));
});
