// Someone with Chromium: on an emulated phone by touch, or at a desk by keys.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import {
  type Browser,
  type BrowserContextOptions,
  type CDPSession,
  chromium,
  type Page,
} from "playwright-core";
import { type ResultLine, type Scope, waitFor } from "./programs";

export function phone(width = 390, height = 844, deviceScaleFactor = 2): BrowserContextOptions {
  return { viewport: { width, height }, deviceScaleFactor, isMobile: true, hasTouch: true };
}

export function desk(width = 800, height = 540): BrowserContextOptions {
  return { viewport: { width, height } };
}

// This takes the place of Playwright's own list, which in its last release for Debian 12's Node also has
// RenderDocument. Without that, a picture that a page asks for as it is left is reported as a breach of its policy.
const featuresOff = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "Translate",
].join();

export function launch(...more: string[]): Promise<Browser> {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      `--disable-features=${featuresOff}`,
      ...more,
    ],
  });
}

// One for all the tests of a file.
export async function sharedBrowser(...more: string[]): Promise<Browser> {
  const browser = await launch(...more);
  after(() => browser.close());
  return browser;
}

export interface Spot {
  x: number;
  y: number;
}

// Runs in the page. On a slow machine the countdown could be over before the test has pressed anything.
function holdCountdownUntilPressed(): void {
  if (!location.search.includes("seed=2502")) return;

  let isPressed = false;
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => (isPressed = true), true);

  const askForFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (work) =>
    askForFrame((now) => {
      if (!isPressed && document.querySelector(".countdown")) requestAnimationFrame(work);
      else work(now);
    });
}

export class Player {
  readonly results: ResultLine[] = [];
  // Errors in its console, such as a breach of the content policy.
  readonly complaints: string[] = [];

  private constructor(
    readonly page: Page,
    readonly devTools: CDPSession,
    private readonly hasTouch: boolean,
  ) {
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => this.complaints.push(error.stack ?? error.message));
    page.on("console", (message) => {
      if (message.text().startsWith("{")) this.results.push(JSON.parse(message.text()) as ResultLine);
      if (message.type() === "error") this.complaints.push(message.text());
    });
  }

  // With a profile of their own, on a blank page.
  static async arrive(scope: Scope, browser: Browser, device: BrowserContextOptions): Promise<Player> {
    const context = await browser.newContext({ locale: "en-GB", ...device });
    scope.after(() => context.close());

    const page = await context.newPage();
    return new Player(page, await context.newCDPSession(page), device.hasTouch ?? false);
  }

  static async open(
    scope: Scope,
    browser: Browser,
    device: BrowserContextOptions,
    link: string,
  ): Promise<Player> {
    const player = await Player.arrive(scope, browser, device);
    await player.page.goto(link);
    return player;
  }

  async inAnotherTab(link: string): Promise<Player> {
    const page = await this.page.context().newPage();
    const player = new Player(page, await page.context().newCDPSession(page), this.hasTouch);
    await page.goto(link);
    return player;
  }

  async sees(pageId: string, seconds = 60): Promise<void> {
    await this.shows(`.card[data-identity="${pageId}"]`, seconds);
  }

  async isPlaying(): Promise<void> {
    await this.shows("#game.playing:not(.has-page):not(:has(.countdown))");
  }

  private async shows(selector: string, seconds = 60, hasText?: RegExp): Promise<void> {
    const wanted = this.page.locator(selector, hasText && { hasText }).first();

    await wanted.waitFor({ timeout: seconds * 1000 }).catch(async (error: unknown) => {
      const shown = await this.page.innerText("body");
      throw new Error(`no ${String(wanted)}, but: ${shown}\n${this.complaints.join("\n")}`, { cause: error });
    });
  }

  async isCountingDown(): Promise<void> {
    await this.shows(".countdown");
  }

  async reads(selector: string, pattern: RegExp, seconds = 60): Promise<void> {
    await this.shows(selector, seconds, pattern);
  }

  // Each in turn, by the start of what a screen reader would call it.
  async choose(...names: string[]): Promise<void> {
    for (const name of names) {
      const pattern = new RegExp(`^${name.replace(/[+?.]/g, "\\$&")}(?![\\w:])`);
      const button = this.page.getByRole("button", { name: pattern }).first();
      await (this.hasTouch ? button.tap() : button.click());
    }
  }

  async middleOf(selector: string): Promise<Spot> {
    const box = await this.page.locator(selector).boundingBox();
    assert(box, `${selector} is not on show`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async touch(type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Spot[]): Promise<void> {
    await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async swipe(from: Spot, across: number, down: number): Promise<void> {
    await this.touch("touchStart", from);
    for (const share of [0.3, 0.6, 1])
      await this.touch("touchMove", { x: from.x + across * share, y: from.y + down * share });
    await this.touch("touchEnd");
  }

  // As a person does who switches tabs or locks a phone. A headless browser never does it by itself.
  async setHidden(isHidden: boolean): Promise<void> {
    await this.page.evaluate((hidden) => {
      const own = window as {
        heldFrames?: FrameRequestCallback[];
        askForFrame?: typeof requestAnimationFrame;
      };
      own.askForFrame ??= window.requestAnimationFrame.bind(window);
      window.requestAnimationFrame = hidden ? (next) => (own.heldFrames ??= []).push(next) : own.askForFrame;
      if (!hidden) for (const next of own.heldFrames?.splice(0) ?? []) own.askForFrame(next);

      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  result(): Promise<ResultLine> {
    return waitFor("the result in the console", () => this.results[0], 240);
  }

  async winACourse(site: string): Promise<void> {
    await this.openACourse(site);
    await this.winIt();
  }

  // With Up held, this course is won, with two coins.
  async openACourse(site: string): Promise<void> {
    await this.page.addInitScript(holdCountdownUntilPressed);
    await this.page.goto(`${site}?mode=classic&seed=2502`);
    await this.isCountingDown();
  }

  async winIt(): Promise<void> {
    await this.page.bringToFront();
    if (this.hasTouch) await this.touch("touchStart", await this.middleOf("#controls .up"));
    else await this.page.keyboard.down("ArrowUp");
    await this.sees("won");
    await (this.hasTouch ? this.touch("touchEnd") : this.page.keyboard.up("ArrowUp"));
  }
}
