// Times the site in Chromium, beside an empty eframe page that is built and loaded in the same way.
// Run packaging/web and npm ci first, and then: node benches/browser.js

import { execSync } from "node:child_process";
import { Game, launch, serve } from "../tests/browser/site.js";

const ROUNDS = 9;
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

execSync(
  `cargo build --quiet --profile web --target wasm32-unknown-unknown --example empty_window
   rm -rf target/empty-site && cp -R target/dist/web target/empty-site
   wasm-bindgen --target web --no-typescript --remove-name-section --out-name game --out-dir target/empty-site/[0-9]* \
     "\${CARGO_TARGET_DIR:-target}"/wasm32-unknown-unknown/web/examples/empty_window.wasm`,
  { stdio: "inherit", env: { ...process.env, PATH: `target/tools/bin:${process.env.PATH}` } },
);
const [game, empty, browser] = await Promise.all([serve(), serve("target/empty-site"), launch()]);

/** Notes when the first picture has been drawn, the longest time that the page has not answered, and the game's longest turn. */
function watch() {
  const draw = WebGL2RenderingContext.prototype.drawElements;
  WebGL2RenderingContext.prototype.drawElements = function (...shape) {
    window.firstFrame ??= new Promise((done) => setTimeout(() => done(performance.now())));
    draw.apply(this, shape);
  };
  const timed = (work) => (...given) => {
    const start = performance.now();
    work(...given);
    window.longestTurn = Math.max(window.longestTurn ?? 0, performance.now() - start);
  };
  for (const name of ["requestAnimationFrame", "setTimeout"]) {
    const schedule = window[name];
    window[name] = (work, ...rest) => schedule(timed(work), ...rest);
  }
  let last = performance.now();
  window.longestPause = 0;
  setInterval(() => {
    window.longestPause = Math.max(window.longestPause, performance.now() - last);
    last = performance.now();
  }, 4);
}

async function newContext(locale = "en") {
  const context = await browser.newContext({ locale, viewport: { width: 1100, height: 720 }, serviceWorkers: "block" });
  await context.addInitScript(watch);
  return context;
}

async function load(site, locale) {
  const page = await (await newContext(locale)).newPage();
  await page.goto(site.address);
  await page.waitForFunction("!!window.firstFrame", null, { polling: 100 });
  const milliseconds = await page.evaluate("firstFrame");
  await page.context().close();
  return milliseconds;
}

const loads = { empty: [], en: [], ja: [] };
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, times] of Object.entries(loads)) {
    times.push(await (name === "empty" ? load(empty) : load(game, name)));
  }
}
for (const [name, times] of Object.entries(loads)) {
  console.log(`first frame, ${name}: ${median(times).toFixed(0)} ms, ${(median(times) / median(loads.empty)).toFixed(2)}×`);
}

// The first is solved at once, and shows what opening a puzzle costs.
for (const code of ["13,17,19,23 to 1,2,3,0", "101,103,107,109 to 50,0,51,52", "1201,1103,1009 to 777,333,0 least water", "999983,999979 to 500000,0"]) {
  const tab = await Game.open(await newContext(), game.address);
  await tab.page.waitForTimeout(1000);
  const search = async (code) => {
    const [start, mirror] = [performance.now(), document.querySelector("#mirror")];
    [window.longestPause, window.longestTurn, location.hash] = [0, 0, code];
    await new Promise((done) => setTimeout(done, 200));
    const opening = window.longestPause.toFixed(0);
    window.longestPause = 0;
    while (!/Par: \d\d+/.test(mirror.textContent)) {
      await new Promise((done) => setTimeout(done, 20));
    }
    const [all, pause, turn] = [performance.now() - start, window.longestPause, window.longestTurn].map(Math.round);
    return `${all} ms, longest pause ${opening} ms in the first 200, then ${pause} ms, longest frame or slice ${turn} ms`;
  };
  console.log(`${code}: ${await tab.page.evaluate(search, code)}`);
  await tab.page.context().close();
}
await browser.close();
[game, empty].forEach((site) => site.close());
