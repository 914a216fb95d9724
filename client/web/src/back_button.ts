// Makes the browser's Back, and a phone's, go back in the game. Away from the title screen the history has one
// entry more, which Back uses up and which is then put there again.
import type { Core } from "./core";
import { titleAddress } from "./launch";
import { Key } from "./view";

const inside = "inside the game";

export class BackButton {
  private isSteppingBack = false;
  private hasBeenInside = false;

  constructor(core: Core) {
    addEventListener("popstate", () => {
      if (!this.isSteppingBack && history.state !== inside) core.tap(Key.back);
      this.isSteppingBack = false;
    });
  }

  // For each frame.
  update(isAtTitle: boolean): void {
    if (this.isSteppingBack) return;
    const hasEntry = history.state === inside;

    if (!isAtTitle && !hasEntry) {
      history.pushState(inside, "");
    } else if (isAtTitle && hasEntry) {
      this.isSteppingBack = true;
      history.back();
    } else if (isAtTitle && this.hasBeenInside && location.href !== titleAddress()) {
      history.replaceState(null, "", titleAddress());
      this.hasBeenInside = false;
    }
    this.hasBeenInside ||= !isAtTitle;
  }
}
