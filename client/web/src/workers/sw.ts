// Keeps one whole release of the game for play with no network. The page itself comes from the server whenever
// that answers, and all that it names is named by its content, so releases never mix.

declare const self: ServiceWorkerGlobalScope;
// From tools/bundle.js.
declare const release: { name: string; mainScript: string; first: string[]; rest: string[] };

const cacheName = `hopline ${self.registration.scope} ${release.name}`;
const page = "index.html";
const networkPatienceMilliseconds = 4000;

async function install(): Promise<void> {
  const response = await fetch(page, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(release.mainScript)) throw new Error("the server has changed its release meanwhile");

  const cache = await caches.open(cacheName);
  await cache.addAll(release.first);
  // Made anew, since a response that was redirected may not answer a navigation.
  await cache.put(page, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await self.skipWaiting();
}

async function dropOlderReleases(): Promise<void> {
  const isOlder = (name: string) =>
    name.startsWith(`hopline ${self.registration.scope} `) && name !== cacheName;
  await Promise.all((await caches.keys()).filter(isOlder).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function asset(request: RequestInfo): Promise<Response> {
  const cache = await caches.open(cacheName);
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;

  const response = await fetch(request);
  if (response.ok) await cache.put(request, response.clone()).catch(() => undefined);
  return response;
}

async function fetchTheRest(): Promise<void> {
  for (const url of release.rest) await asset(url);
}

// A proxy whose server is down answers too, with an error.
async function gamePage(request: Request, isAtTop: boolean): Promise<Response> {
  const fromServer = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, networkPatienceMilliseconds, null));
  const response = await Promise.race([fromServer, late]).catch(() => null);
  if (response && response.status < 500) return response;

  // A room's link lies a folder down, where the kept page's files would not be found, and needs its server anyway.
  const kept = isAtTop ? await (await caches.open(cacheName)).match(page) : undefined;
  return kept ?? fromServer.catch(() => Response.redirect(page));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
self.addEventListener("message", (event) => event.waitUntil(fetchTheRest()));

self.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(self.registration.scope, "").replace(/[?#].*/, "");
  const isAtTop = ["", "play", page].includes(path);

  if (path.startsWith("assets/")) {
    event.respondWith(asset(event.request));
  } else if (event.request.mode === "navigate" && (isAtTop || path.startsWith("r/"))) {
    event.respondWith(gamePage(event.request, isAtTop));
  }
});

export {};
