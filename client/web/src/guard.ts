// Runs before all else, in syntax that any browser reads, so that a failure gets a sentence and not a blank page.

function sayThat(trouble: "too-old" | "broken"): void {
  const splash = document.getElementById("splash");
  if (!splash || splash.className === "too-old") return;

  splash.className = trouble;
  splash.hidden = false;
}

// WebAssembly's exceptions are the newest thing that the game needs.
if (typeof WebAssembly !== "object" || !("Tag" in WebAssembly) || typeof ResizeObserver !== "function") {
  sayThat("too-old");
}

// In the capturing phase, this also hears of a script that could not be fetched.
window.addEventListener(
  "error",
  function (event) {
    const isOurs =
      event.target instanceof HTMLScriptElement ||
      (event.filename && event.filename.indexOf("/assets/") >= 0);
    if (isOurs) sayThat(event.error instanceof SyntaxError ? "too-old" : "broken");
  },
  true,
);
