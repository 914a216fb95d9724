// The game's keys that each finger, key or pad holds. One is let go only when nothing else on its device holds it.
import type { Core } from "./core";
import { Device } from "./view";

interface Hold {
  keys: number[];
  device: number;
}

export class HeldKeys {
  private readonly byHolder = new Map<string, Hold>();

  constructor(private readonly core: Core) {}

  isHeldBy(holder: string, key: number): boolean {
    return this.byHolder.get(holder)?.keys.includes(key) ?? false;
  }

  // Reports only what changes.
  set(holder: string, keys: number[], device: number = Device.pointer): void {
    const before = this.byHolder.get(holder) ?? { keys: [], device };
    if (keys.length > 0) this.byHolder.set(holder, { keys, device });
    else this.byHolder.delete(holder);

    const isStillHeld = (key: number) =>
      [...this.byHolder.values()].some((hold) => hold.device === before.device && hold.keys.includes(key));
    for (const key of before.keys) {
      if (!isStillHeld(key)) this.core.key(key, false, before.device);
    }
    for (const key of keys) {
      if (!before.keys.includes(key)) this.core.key(key, true, device);
    }
  }

  // Their releases may go to another window.
  releaseAll(): void {
    for (const holder of [...this.byHolder.keys()]) this.set(holder, []);
  }
}
