// Game pads, which a browser does not report but must be asked about in each frame.
import type { HeldKeys } from "./held_keys";
import { leansOf } from "./stick";
import { Device, Key } from "./view";

// By a button's index in the standard layout.
const padKeys = new Map<number, number>([
  [0, Key.primary],
  [1, Key.back],
  [2, Key.secondary],
  [3, Key.erase],
  [8, Key.netGraph],
  [9, Key.pause],
  [12, Key.up],
  [13, Key.down],
  [14, Key.left],
  [15, Key.right],
]);

function keysOf(pad: Gamepad, isHeld: (key: number) => boolean, takesDiagonals: boolean): number[] {
  const pressed = [...padKeys].filter(([index]) => pad.buttons[index]?.pressed).map(([, key]) => key);
  const leans = leansOf([pad.axes[0] ?? 0, pad.axes[1] ?? 0], isHeld, takesDiagonals);
  return [...new Set([...pressed, ...leans])];
}

export function deviceOf(pad: Gamepad): number {
  return Device.firstPad + pad.index;
}

// True if any is in use.
export function pollPads(held: HeldKeys, takesDiagonals: boolean): boolean {
  // Some browsers keep pads from pages that are not secure.
  const pads = "getGamepads" in navigator ? navigator.getGamepads() : [];
  let isInUse = false;

  for (const pad of pads) {
    if (!pad) continue;

    const holder = `pad ${String(pad.index)}`;
    const keys = keysOf(pad, (key) => held.isHeldBy(holder, key), takesDiagonals);
    held.set(holder, keys, deviceOf(pad));
    isInUse ||= keys.length > 0;
  }
  return isInUse;
}
