// What lies over the field as elements, so that it wraps and can be read aloud: the countdown, banners, notices.
import { byId, classes, h, patch } from "./dom";
import type { Pictures } from "./pictures";
import type { Banner, Pane, Scene, Status } from "./view";

// Changing the same text again would have a screen reader say it again.
function say(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

// From the canvas's top.
function cssTop(scene: Scene, fieldY: number): string {
  const [, top, , height] = scene.visible;
  const margin = Math.min(110, height / 2);
  const inSight = Math.min(top + height - margin, Math.max(top + margin, fieldY));
  return `top: ${(scene.origin[1] + inSight * scene.scale).toFixed(0)}px`;
}

// The disc swells as each second begins, and quickly settles.
function countdownElement(scene: Scene, countdown: NonNullable<Scene["countdown"]>): Element {
  const swell = 1 + 0.22 * countdown.secondLeft ** 6;
  const style = `${cssTop(scene, countdown.y)}; --swell: ${swell.toFixed(3)}`;
  return h("p", { class: "countdown", style }, String(countdown.number));
}

// It stands aside only where all of the field is in sight, and the game asks for that.
function bannerElement(scene: Scene, banner: Banner): Element {
  const [left, , width] = scene.visible;
  const aside = width < 1279 ? 0 : (banner.at[0] - left - width / 2) * scene.scale;
  const style = `${cssTop(scene, banner.at[1])}; --aside: ${aside.toFixed(0)}px`;

  return h(
    "div",
    { class: classes("banner", !banner.good && "sad"), style },
    h("p", { class: "outlined" }, banner.title),
    banner.detail !== "" && h("p", { class: "caption" }, banner.detail),
  );
}

// A frame round a player's part of a split screen, with their name and their news.
function paneElement({ plate, visible, origin, scale }: Pane, pictures: Pictures): Element {
  const [x, y, width, height] = visible;
  const px = (length: number) => `${length.toFixed(0)}px`;
  const place = `left: ${px(origin[0] + x * scale)}; top: ${px(origin[1] + y * scale)}`;
  const style = `${place}; width: ${px(width * scale)}; height: ${px(height * scale)}; --own: ${plate.color}`;

  return h(
    "div",
    { class: classes("pane", plate.banner?.good === false && "sad"), style },
    h("p", { class: "plate" }, pictures.element(plate.picture), h("bdi", {}, plate.label)),
    h("p", { class: "caption" }, plate.notice),
    plate.banner && h("p", { class: "outlined" }, plate.banner.title),
  );
}

export class Overlays {
  private readonly panes = byId("panes");
  private readonly call = byId("call");
  private readonly announcement = byId("announcement");
  private readonly notice = byId("notice");
  private readonly guide = byId("guide");
  private readonly toast = byId("toast");
  private readonly progress = byId("replay-progress");

  constructor(private readonly pictures: Pictures) {}

  show(status: Status, scene: Scene): void {
    patch(
      this.panes,
      scene.panes.map((pane) => paneElement(pane, this.pictures)),
    );

    const countdown = scene.countdown && countdownElement(scene, scene.countdown);
    patch(this.announcement, countdown, scene.banner && bannerElement(scene, scene.banner));

    say(this.notice, status.notice);
    say(this.call, status.call);
    say(this.guide, status.guide);
    say(this.toast, status.toast);

    const share = (status.replayProgress ?? 0).toFixed(3);
    if (this.progress.style.getPropertyValue("--share") !== share)
      this.progress.style.setProperty("--share", share);
  }
}
