// The service worker. It asks the network first, so a new version shows at the next visit, and falls back on its last
// copy. It leaves alone every address but the game's own.
const folder = self.registration.scope;
/** Each file, with some text that is always in it, and isn't in a host's holding page or login form. */
const marks = {
  [`${folder}index.html`]: 'name="application-name" content="rps-console"',
  [`${folder}app.webmanifest`]: '"start_url"',
  [`${folder}icon.png`]: "IHDR",
};
const files = Object.keys(marks);
const cacheName = `rps-console ${folder}`;
/** Milliseconds to wait for a network that is there but not answering. */
const timeout = 3000;

async function refresh(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // A browser won't show a page that came by a redirect, as index.html does on some hosts.
  const fresh = new Response(await response.blob(), {
    headers: { "Content-Type": response.headers.get("Content-Type") },
  });
  const isOurs = (await fresh.clone().text()).includes(marks[file]);
  if (isOurs) await (await caches.open(cacheName)).put(file, fresh.clone()).catch(() => {});
  return fresh;
}

async function answer(file, refreshed) {
  const copy = await caches.match(file, { cacheName });
  if (!copy) return refreshed;
  return Promise.race([refreshed.catch(() => copy), new Promise((resolve) => setTimeout(resolve, timeout, copy))]);
}

self.addEventListener("install", (event) =>
  event.waitUntil(Promise.all(files.map(refresh)).then(() => self.skipWaiting())),
);

self.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const file = address === folder ? files[0] : address;
  if (event.request.method !== "GET" || !files.includes(file)) return;
  const refreshed = refresh(file);
  event.waitUntil(refreshed.catch(() => {}));
  event.respondWith(answer(file, refreshed));
});
