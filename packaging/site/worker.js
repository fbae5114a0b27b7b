// Keeps one whole version for offline use. A version's files lie in a folder named after it, so two cannot mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const VERSION = "@VERSION@";
const FILES = ["./", ..."@FILES@".split(" ")];
// Copies of the game in other folders of the site have caches too.
const PREFIX = `water-jug ${worker.registration.scope} `;
const MILLISECONDS_TO_WAIT_FOR_A_PAGE = 3000;

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(VERSION)) {
    throw new Error("The site is being updated.");
  }
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function dropOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * The page comes from the server if it can, so that a new version is seen at once.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const cache = await caches.open(PREFIX + VERSION);
  if (request.mode !== "navigate" || !/\/(index\.html)?$/.test(new URL(request.url).pathname)) {
    return (await cache.match(request)) ?? fetch(request);
  }
  const signal = AbortSignal.timeout(MILLISECONDS_TO_WAIT_FOR_A_PAGE);
  const fresh = await fetch(request, { cache: "no-cache", signal }).catch(() => Response.error());
  return fresh.type !== "error" && fresh.status < 500 ? fresh : ((await cache.match("./")) ?? fresh);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
