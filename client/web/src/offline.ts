// Sets up play with no network, which only a secure page may have.

const hasWorkers = "serviceWorker" in navigator;

export function installForOffline(): void {
  if (hasWorkers) navigator.serviceWorker.register("sw.js").catch(() => undefined);
}

// The music and the other games' sounds, which must not delay a first race.
export function fetchTheRestForOffline(): void {
  if (hasWorkers) void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage("the rest"));
}
