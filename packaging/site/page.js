// Loads the game, and shows how far that has got. All else is in Rust.

import start from "./game.js";

/** Shows the one sentence that must work without the game, in the browser's language. */
function tellOfFailure() {
  const languages = [...navigator.languages, "en"].map((tag) => tag.split("-")[0]);
  const sentences = languages.map((language) => document.querySelector(`#failed [lang="${language}"]`));
  sentences.find(Boolean)?.removeAttribute("hidden");
  document.querySelector("progress")?.remove();
  document.querySelector("#loading")?.removeAttribute("hidden");
}

/** @returns {Promise<Response>} the game, with the type that not every server gives it */
async function download() {
  const response = await fetch(new URL("game_bg.wasm", import.meta.url));
  const bar = document.querySelector("progress");
  if (!response.ok || !response.body || !bar) {
    throw new Error(response.statusText);
  }
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

// Under an emulated screen, as in Chromium's device toolbar, the size in pixels is wrong, and would shrink the game.
// Without it, eframe works the size out.
new ResizeObserver(([entry], observer) => {
  observer.disconnect();
  const pixels = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(pixels - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}).observe(document.body);

// eframe draws Chinese and Japanese on a canvas outside the page, which would pick their forms by the browser's language.
const font = Object.getOwnPropertyDescriptor(CanvasRenderingContext2D.prototype, "font");
Object.defineProperty(CanvasRenderingContext2D.prototype, "font", {
  ...font,
  /** @param {string} value */
  set(value) {
    Reflect.set(this, "lang", document.documentElement.lang);
    font?.set?.call(this, value);
  },
});

addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) {
    tellOfFailure();
  }
});

try {
  await start({ module_or_path: download() });
} catch (error) {
  tellOfFailure();
  throw error;
}
if ("serviceWorker" in navigator) {
  await navigator.serviceWorker.register("worker.js").catch(console.warn);
}
