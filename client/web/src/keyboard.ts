// Turns the keyboard into the game's keys. Tab, and any key with Ctrl, Alt or Command, stay the browser's.
import type { Core } from "./core";
import type { HeldKeys } from "./held_keys";
import { labelOf, nameOf } from "./key_names";
import { Device, Key } from "./view";

// These cannot be rebound, so the menus can always be worked.
const fixedKeys: Record<string, number> = {
  ArrowUp: Key.up,
  ArrowDown: Key.down,
  ArrowLeft: Key.left,
  ArrowRight: Key.right,
  Enter: Key.confirm,
  Escape: Key.back,
  F3: Key.netGraph,
};

function onKeyInField(event: KeyboardEvent, core: Core): void {
  if (event.isComposing || event.repeat) return;

  const isDone = event.key === "Enter";
  if (!isDone && event.key !== "Escape") return;

  event.preventDefault();
  if (isDone) core.choose(0, 0);
  else core.tap(Key.back);
}

// On a prompt's buttons and on the HUD's, the browser's own ways with the focus serve.
function isForBrowser(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.altKey || event.metaKey) return true;

  if (document.getElementById("field")) return event.key !== "Escape";

  const pressesButton = event.key === "Enter" || event.key === " ";
  return pressesButton && Boolean(document.activeElement?.closest("#hud"));
}

function onKeyDown(event: KeyboardEvent, core: Core, held: HeldKeys): void {
  const fixed = fixedKeys[event.key];
  const name = nameOf(event.code);
  if (isForBrowser(event) || (fixed === undefined && name === null)) return;

  event.preventDefault();
  if (event.repeat) return;

  const bound =
    fixed === undefined
      ? core.keyNamed(name ?? "", labelOf(event, name ?? ""))
      : ([fixed, Device.arrows] as const);
  // Its last release may have gone elsewhere.
  held.set(event.code, []);
  if (bound) held.set(event.code, [bound[0]], bound[1]);
}

export function listenToKeyboard(core: Core, held: HeldKeys): void {
  addEventListener("keydown", (event) => {
    if (document.activeElement?.id === "field") onKeyInField(event, core);
    else onKeyDown(event, core, held);
  });

  addEventListener("keyup", (event) => {
    // Firefox would click the button that has the focus when Space comes up.
    if (event.key === " " && !isForBrowser(event)) event.preventDefault();
    held.set(event.code, []);
  });
}
