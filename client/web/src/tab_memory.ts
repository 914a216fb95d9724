// What this tab, or this site, remembers for a moment's convenience. A browser may refuse it, at no great loss.

type Place = "sessionStorage" | "localStorage";

export function recall(place: Place, name: string): string | null {
  try {
    return window[place].getItem(`hopline:${name}`);
  } catch {
    return null;
  }
}

export function remember(place: Place, name: string, value: string): void {
  try {
    window[place].setItem(`hopline:${name}`, value);
  } catch {
    // It is then forgotten with the page.
  }
}
