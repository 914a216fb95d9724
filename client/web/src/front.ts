// For the server's front page: keeps its rooms and boards up to date, without a reload that would move the reader.
import { patch } from "./dom";

const refreshMilliseconds = 10_000;

async function refresh(): Promise<void> {
  const response = await fetch(location.href);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");

  for (const id of ["rooms", "boards"]) {
    const shown = document.getElementById(id);
    const wanted = fresh.getElementById(id);
    if (shown && wanted) patch(shown, ...wanted.childNodes);
  }
}

setInterval(() => {
  if (!document.hidden) refresh().catch(() => undefined);
}, refreshMilliseconds);
