// Fetches the game's own files.
import { recall, remember } from "./tab_memory";

const notFound = 404;

// Files are named by their content, so one that has gone means that the server has a newer game. A reload
// fetches all of that, and comes back to the same seat. It is tried once, or a broken site would spin.
function takeNewerGame(url: string): void {
  if (recall("sessionStorage", "missing") === url) return;

  remember("sessionStorage", "missing", url);
  if (recall("sessionStorage", "missing") === url) location.reload();
}

export async function fetchAsset(url: string): Promise<Response> {
  const response = await fetch(url);
  if (response.status === notFound) takeNewerGame(url);
  if (!response.ok) throw new Error(`${url} cannot be fetched: ${String(response.status)}`);
  return response;
}

const retryMilliseconds = 3000;

// Things that are each loaded once, in the background. One that fails is tried again if it is still wanted
// a little later.
export class Loads<Thing> {
  private readonly begun = new Map<string, Promise<Thing>>();

  constructor(private readonly load: (name: string) => Promise<Thing>) {}

  get(name: string): Promise<Thing> {
    const earlier = this.begun.get(name);
    if (earlier) return earlier;

    const loading = this.load(name);
    this.begun.set(name, loading);
    loading.catch(() => setTimeout(() => this.begun.delete(name), retryMilliseconds));
    return loading;
  }
}
