// Serves the built site from a subfolder, and opens it in Chromium.

import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/** `site.rewrite` may change a path before it is read, and a file after. */
export async function serve(folder = "target/dist/web") {
  const site = { rewrite: { path: (path) => path, body: (body) => body } };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const name = path.startsWith("/class/jugs/") && site.rewrite.path(path.slice("/class/jugs/".length));
    const body = name && (await readFile(join(folder, name)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body ? site.rewrite.body(body, name) : "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.address = `http://127.0.0.1:${server.address().port}/class/jugs/`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export function launch(...flags) {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium || command -v google-chrome").toString().trim();
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", ...flags] });
}

/** A tab with the game in it, seen through its mirror. */
export class Game {
  constructor(page) {
    this.page = page;
  }

  static async open(context, address) {
    const game = new Game(await context.newPage());
    // Playwright catches choosers only a moment after its first listener, and Chromium cancels one that opens sooner.
    game.page.on("filechooser", () => {});
    await game.page.goto(address);
    await game.page.locator("#mirror [role=status]").waitFor();
    return game;
  }

  control(name, role = "button") {
    return this.page.getByRole(role, { name: new RegExp(`^${name}`) }).first();
  }

  shows(text) {
    return this.page.locator("#mirror").getByText(text).first().waitFor({ state: "attached" });
  }

  /** As a screen reader does. */
  async press(...names) {
    for (const name of names) {
      await this.control(name).dispatchEvent("click");
      await this.frames();
    }
  }

  async tap(name, role) {
    const { x, y, width, height } = await this.control(name, role).boundingBox();
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    await this.frames();
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
    await this.frames();
  }

  async frames(count = 4) {
    for (let frame = 0; frame < count; frame++) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /** The name and the text of the file that pressing these gives. */
  async download(...names) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(...names)]);
    return { name: download.suggestedFilename(), buffer: await readFile(await download.path()), mimeType: "text/plain" };
  }

  async upload(name, file) {
    const { x, y } = await this.control(name).boundingBox();
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.page.mouse.click(x + 9, y + 9)]);
    await chooser.setFiles(file);
  }
}
