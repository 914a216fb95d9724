// Every screen at four sizes: nothing is cut off or too small for a finger, and axe finds nothing serious.
// It leaves a picture of each in build/web-pictures.
import axe from "axe-core";
import assert from "node:assert/strict";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { desk, phone, Player, sharedBrowser } from "./player";
import { shortRace, source, startServer } from "./programs";

const browser = await sharedBrowser();

// Runs in the page.
function layoutFaults(): string[] {
  const faults: string[] = [];
  const nameOf = (element: Element) => element.getAttribute("aria-label") ?? element.textContent;

  for (const target of document.querySelectorAll("button, input, a")) {
    const box = target.getBoundingClientRect();
    if (box.width === 0) continue;

    if (Math.min(box.width, box.height) < 43.9) faults.push(`${nameOf(target)} is too small`);
    if (box.left < 0 || box.right > innerWidth + 0.5) faults.push(`${nameOf(target)} is off the screen`);
  }

  for (const holder of document.querySelectorAll("body, #hud, .card:not(.title), .item")) {
    if (holder.scrollWidth > holder.clientWidth + 1) faults.push(`${nameOf(holder)} spills over`);
  }
  for (const control of document.querySelectorAll("#controls button")) {
    if (control.scrollHeight > control.clientHeight + 1) faults.push(`${nameOf(control)} is too low`);
  }
  return faults;
}

// Runs in the page. A game goes on meanwhile, so a card may open, and it lacks contrast while it fades in.
async function auditOneScreen(): Promise<axe.Result[]> {
  const checker = (window as unknown as { axe: typeof axe }).axe;
  const card = () => document.querySelector<HTMLElement>(".card");

  for (;;) {
    const audited = card()?.dataset.identity;
    for (const fade of card()?.getAnimations() ?? []) fade.finish();

    const { violations } = await checker.run({ resultTypes: ["violations"], preload: false });
    if (card()?.dataset.identity === audited) return violations;
  }
}

class Tour {
  readonly faults: string[] = [];

  constructor(
    readonly player: Player,
    private readonly size: string,
    private readonly languages: string[],
  ) {}

  // It is worked in English, and each screen is also looked at in those other languages.
  async inspect(name: string): Promise<void> {
    await this.look(name);
    if (this.languages.length === 0 || name.endsWith("-page")) return;

    for (const language of this.languages) {
      await this.speak(language);
      await this.look(`${name}.${language}`);
    }
    await this.speak("en");
  }

  private async speak(language: string): Promise<void> {
    const { page } = this.player;
    await page.evaluate((code) => {
      Object.defineProperty(navigator, "languages", { value: [code], configurable: true });
      dispatchEvent(new Event("languagechange"));
    }, language);
    await page.waitForFunction((code) => localStorage.getItem("hopline:language") === code, language);
  }
  private async look(name: string): Promise<void> {
    const { page } = this.player;
    await page.waitForFunction(
      () => !document.querySelector("span.picture") && [...document.images].every((image) => image.complete),
    );
    await page.screenshot({
      path: join(source, "build/web-pictures", this.size, `${name}.png`),
      animations: "disabled",
    });

    const faults = [
      ...(await page.evaluate(layoutFaults)),
      ...(this.size === "390x844" ? await this.seriousFindings() : []),
    ];
    this.faults.push(...faults.map((fault) => `${name}: ${fault}`));
  }

  // Chooses those items, and inspects the page that they lead to.
  async visit(pageId: string, ...choices: string[]): Promise<void> {
    await this.player.choose(...choices);
    await this.player.sees(pageId);
    await this.inspect(pageId);
  }

  private async seriousFindings(): Promise<string[]> {
    const { page } = this.player;
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);

    const violations = await page.evaluate(auditOneScreen);
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    return serious.map(({ id, nodes }) => `${id} at ${nodes.map(({ html }) => html).join(" ")}`);
  }
}

async function tourMenus(tour: Tour): Promise<void> {
  await tour.visit("title");
  await tour.visit("records", "Records");
  await tour.visit("stats", "Stats");
  await tour.visit("reset-stats", "Reset");
  await tour.visit("leaderboard", "Cancel", "Back", "Leaderboard");
  await tour.visit("characters", "Back", "Back", "Characters");
  await tour.visit("missions", "Back", "Missions");
  await tour.visit("achievements", "Achievements");
  await tour.visit("settings", "Back", "Back", "Settings");
  await tour.visit("credits", "Credits");
  await tour.visit("language", "Back", "Language");
  await tour.visit("access", "Back", "Accessibility");
  await tour.visit("name", "Back", "Name");
  await tour.visit("keys", "Cancel", "Keys");
  await tour.visit("profile", "Back", "Profile");
  await tour.visit("start", "Back", "Back", "Games");
  await tour.visit("game", "Crossing");
  await tour.visit("how-to-play", "How to play");
  await tour.visit("sofa", "Back", "Back", "Back", "Party");
  await tour.visit("online", "Back", "Online");
  await tour.visit("rooms", "Rooms");
  await tour.visit("you", "You");
  await tour.visit("link-code", "Link a device");
  await tour.visit("room-code", "Back", "Back", "Enter a code");
  await tour.player.choose("Cancel");
}

async function tourLobby(tour: Tour): Promise<void> {
  await tour.visit("lobby", "New room");
  await tour.visit("invite", "Invite friends");

  await tour.visit("next-game", "Back", "Change game");
  await tour.visit("new-cup", "Back", "Start a cup");
  await tour.visit("emotes", "Back", "Emote");
  await tour.visit("lobby-options", "Back", "More");
  await tour.visit("television", "Be the TV");
  await tour.visit("pond", "Lobby", "More", "Take a seat", "Hop about");

  await tour.player.choose("Back", ...Array<string>(7).fill("Add a bot"));
  await tour.player.page.locator("tr").nth(7).waitFor();
  await tour.inspect("lobby-of-eight");

  await tour.player.choose("Start now");
  await tour.player.isPlaying();
  await tour.inspect("race-of-eight");
}

async function tourGames(tour: Tour, site: string): Promise<void> {
  const { player } = tour;
  for (const game of ["trail", "ducks", "asteroids", "runner", "castle"]) {
    await player.page.goto(`${site}play?game=${game}&seed=1`);
    await player.isPlaying();
    await tour.inspect(game);
  }
  await tour.visit("paused", "Pause");

  await player.page.goto(`${site}play?mode=classic`);
  await player.isCountingDown();
  await tour.inspect("countdown");
  await player.page.keyboard.down("ArrowUp");
  await player.page.waitForSelector(".card:is([data-identity=won], [data-identity=game-over])");
  await player.page.keyboard.up("ArrowUp");
  await tour.inspect("result");

  await tour.visit("replays", "Main menu", "Records", "Replays");
  await tour.visit("kept-run", "Crossing: Classic");
  await player.choose("Watch");
  await player.page.keyboard.press("p");
  await tour.visit("viewer");
}

interface Manner {
  languages?: string[];
  settings?: string[];
}

async function tourAll(
  t: TestContext,
  size: string,
  device: BrowserContextOptions,
  { languages = [], settings }: Manner = {},
): Promise<void> {
  const server = await startServer(t, "--name", "Lily Pond", "--public-pages", "true");
  await shortRace(server, "POND", 4, "--count", 3, "--name", "Wolfeschlegelstei");
  const tour = new Tour(await Player.open(t, browser, device, `${server.site}play`), size, languages);
  if (settings)
    await tour.player.choose(
      "Settings",
      "Accessibility",
      ...settings.map((name) => `${name}: Next`),
      "Back",
      "Back",
    );

  await tourMenus(tour);
  await tourLobby(tour);
  await tourGames(tour, server.site);

  await tour.player.page.goto(server.site);
  await tour.inspect("front-page");
  await tour.player.page.goto(`${server.site}players/1`);
  await tour.inspect("player-page");
  await tour.player.page.goto(`${server.site}r/NOWHERE`);
  await tour.visit("cannot-join");

  await tour.player.page.goto(`${server.site}r/POND?autoplay`);
  await tour.player.isPlaying();
  await tour.inspect("race");
  await tour.visit("podium");

  assert.deepEqual([...tour.faults, ...tour.player.complaints], []);
}

// Each takes over a minute, so `scripts/check-release browsers` has the rest.
const rest = { skip: process.env.HOPLINE_ALL_SCREENS === undefined };

test("an upright phone", (t) => tourAll(t, "390x844", phone(390, 844)));
test("a phone on its side", rest, (t) => tourAll(t, "844x390", phone(844, 390)));
test("a small phone", rest, (t) => tourAll(t, "360x640", phone(360, 640)));
test("a desktop", rest, (t) => tourAll(t, "1920x1080", desk(1920, 1080)));
test("larger text and high contrast", rest, (t) =>
  tourAll(t, "access", phone(390, 844), { settings: ["Larger text", "High contrast"] }),
);
test("every language", rest, (t) =>
  tourAll(t, "languages", phone(390, 844, 1), { languages: ["es", "pt", "fr", "de", "ru", "ja", "zh"] }),
);
