// Sees what a page has drawn on its canvas, by listening to the browser rather than by asking the game.
import type { Player } from "./player";
import { waitFor } from "./programs";

// In CSS pixels of the page.
export interface Drawn {
  name: string;
  x: number;
  y: number;
  width: number;
  sharpness: number; // its own pixels for each of those
}

export interface SpriteSpy {
  drawn: Drawn[]; // in the latest frame
}

// Runs in the page, before its scripts.
function spy(): void {
  const own = window as unknown as SpriteSpy;
  const prototype = CanvasRenderingContext2D.prototype;
  const { drawImage, clip } = Object.getOwnPropertyDescriptors(prototype);
  let box = new DOMRect();
  own.drawn = [];

  // Each frame begins with this.
  prototype.clip = function (this: CanvasRenderingContext2D) {
    own.drawn = [];
    box = this.canvas.getBoundingClientRect();
    Reflect.apply(clip.value as () => void, this, []);
  };

  prototype.drawImage = function (
    this: CanvasRenderingContext2D,
    image: CanvasImageSource,
    ...place: number[]
  ) {
    Reflect.apply(drawImage.value as () => void, this, [image, ...place]);
    if (!(image instanceof HTMLCanvasElement)) return;

    const { e, f } = this.getTransform();
    const sharpness = this.canvas.width / box.width;
    own.drawn.push({
      name: image.title,
      x: box.x + e / sharpness,
      y: box.y + f / sharpness,
      width: image.width / sharpness,
      sharpness,
    });
  };
}

export async function watchSprites(player: Player) {
  await player.page.addInitScript(spy);

  const seen = async (name: RegExp, isWanted: (drawn: Drawn) => boolean = () => true) => {
    const all = await player.page.evaluate(() => (window as unknown as SpriteSpy).drawn);
    return all.find((drawn) => name.test(drawn.name) && isWanted(drawn));
  };
  const find = (name: RegExp, isWanted?: (drawn: Drawn) => boolean) =>
    waitFor(String(name), () => seen(name, isWanted));
  return { seen, find };
}
