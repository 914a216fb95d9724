// Sprites drawn once at the size at which they are shown, so that they are sharp and cheap to copy.
import type { Pictures } from "./pictures";

// Another game's backdrops are not worth their megabytes.
const unusedMilliseconds = 60_000;

interface Raster {
  canvas: HTMLCanvasElement;
  usedAt: number;
}

function rasterise(image: HTMLImageElement, scale: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  // Rounded up, so that tiles leave no seam.
  canvas.width = Math.ceil(image.naturalWidth * scale);
  canvas.height = Math.ceil(image.naturalHeight * scale);

  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export class Rasters {
  private readonly all = new Map<string, Raster>();
  private scale = 1;
  private now = 0;
  private sweptAt = 0;

  constructor(private readonly pictures: Pictures) {}

  // `scale` is the canvas's pixels for each of the field's units.
  beginFrame(scale: number, now: number): void {
    this.now = now;
    // Before a new scale drops every raster, since they tell which frogs are in sight.
    if (now - this.sweptAt >= unusedMilliseconds) this.sweep();

    if (scale !== this.scale) this.forget(() => true);
    this.scale = scale;
  }

  // Null until its picture has loaded.
  get(name: string, zoom: number): HTMLCanvasElement | null {
    const key = zoom === 1 ? name : `${name}@${zoom.toFixed(2)}`;
    const raster = this.all.get(key) ?? this.make(key, name, zoom);
    if (raster) raster.usedAt = this.now;
    return raster?.canvas ?? null;
  }

  private make(key: string, name: string, zoom: number): Raster | null {
    const image = this.pictures.image(name);
    if (!image) return null;

    const raster = { canvas: rasterise(image, this.scale * zoom), usedAt: this.now };
    raster.canvas.title = name;
    this.all.set(key, raster);
    return raster;
  }

  private sweep(): void {
    this.forget((raster) => raster.usedAt < this.sweptAt);
    this.pictures.forgetFrogsBut([...this.all.values()].map((raster) => raster.canvas.title));
    this.sweptAt = this.now;
  }

  private forget(isUnwanted: (raster: Raster) => boolean): void {
    for (const [key, raster] of this.all) {
      if (!isUnwanted(raster)) continue;

      // Safari counts a canvas against its limit until it is collected, unless it has no size.
      raster.canvas.width = 0;
      this.all.delete(key);
    }
  }
}
