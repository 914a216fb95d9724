// The sprites' SVG files, which come in a pack for each game, as URLs for elements and as images for the canvas.
import { spritePacks } from "hopline:assets";
import { h } from "./dom";
import { fetchAsset, Loads } from "./fetching";
import { packOf } from "./pack_names";

// Each image is a whole document to the browser, so they are made a few at a time.
const imagesWarmedAFrame = 1;

// All the poses of one thing share this beginning.
function kindOf(name: string): string {
  return name.slice(0, name.lastIndexOf("_") + 1);
}

// Few of the frogs are ever in one game, and each is there from its start. So they are made only when needed.
function isFrog(name: string): boolean {
  return name.startsWith("frogs/") || name.startsWith("frog-");
}

export class Pictures {
  // Called with a pack's name when it has come.
  onPack: (pack: string) => void = () => undefined;

  private readonly packs = new Loads((pack) => this.fetchPack(pack));
  private readonly sources = new Map<string, string>();
  private readonly urls = new Map<string, string>();
  private readonly images = new Map<string, HTMLImageElement>();
  private readonly cold: string[] = [];

  load(pack: string): Promise<void> {
    return this.packs.get(pack);
  }

  // It says nothing that the words beside it do not. Until its pack has come, it only keeps its room.
  element(name: string, className = "picture"): Element | null {
    if (name === "") return null;

    const url = this.url(name);
    if (url === null) return h("span", { class: className });
    return h("img", { class: className, src: url, alt: "", draggable: "false" });
  }

  // Null until it can be drawn.
  image(name: string): HTMLImageElement | null {
    if (!this.images.has(name)) this.makeAllPoses(name);

    const image = this.images.get(name);
    return image?.complete && image.naturalWidth > 0 ? image : null;
  }

  // For each frame, so that a splash is ready before it is first needed.
  warm(): void {
    for (const name of this.cold.splice(0, imagesWarmedAFrame)) this.makeImage(name);
  }

  // Each podium has other frogs, and one frog's poses take megabytes.
  forgetFrogsBut(namesInUse: string[]): void {
    const kindsInUse = new Set(namesInUse.map(kindOf));
    for (const name of this.images.keys()) {
      if (isFrog(name) && !kindsInUse.has(kindOf(name))) this.images.delete(name);
    }
  }

  private url(name: string): string | null {
    const source = this.sources.get(name);
    if (source === undefined) {
      void this.load(packOf(name));
      return null;
    }

    const url = this.urls.get(name) ?? URL.createObjectURL(new Blob([source], { type: "image/svg+xml" }));
    this.urls.set(name, url);
    return url;
  }

  private makeAllPoses(name: string): void {
    this.makeImage(name);

    const kind = kindOf(name);
    for (let pose = 0; this.sources.has(kind + String(pose)); pose++) this.makeImage(kind + String(pose));
  }

  private makeImage(name: string): void {
    const url = this.images.has(name) ? null : this.url(name);
    if (url === null) return;

    const image = new Image();
    image.src = url;
    this.images.set(name, image);
  }

  private async fetchPack(pack: string): Promise<void> {
    const response = await fetchAsset(spritePacks[pack] ?? pack);
    const sources = (await response.json()) as Record<string, string>;

    for (const [name, source] of Object.entries(sources)) this.sources.set(name, source);
    this.cold.push(...Object.keys(sources).filter((name) => !isFrog(name)));
    this.onPack(pack);
  }
}
