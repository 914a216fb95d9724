// The game's keys that each finger, key or pad holds. One is let go only when nothing else holds it.
import type { Core } from "./core";

export class HeldKeys {
  private readonly byHolder = new Map<string, number[]>();

  constructor(private readonly core: Core) {}

  isHeldBy(holder: string, key: number): boolean {
    return this.byHolder.get(holder)?.includes(key) ?? false;
  }

  // Reports only what changes.
  set(holder: string, keys: number[]): void {
    const before = this.byHolder.get(holder) ?? [];
    if (keys.length > 0) this.byHolder.set(holder, keys);
    else this.byHolder.delete(holder);

    const isStillHeld = (key: number) => [...this.byHolder.values()].some((held) => held.includes(key));
    for (const key of before) {
      if (!isStillHeld(key)) this.core.key(key, false);
    }
    for (const key of keys) {
      if (!before.includes(key)) this.core.key(key, true);
    }
  }

  // Their releases may go to another window.
  releaseAll(): void {
    for (const holder of [...this.byHolder.keys()]) this.set(holder, []);
  }
}
