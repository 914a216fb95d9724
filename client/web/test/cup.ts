// A whole cup in real time, with every kind of player. It takes minutes, so `scripts/check-release cup` runs it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { Desktop } from "./desktop";
import { desk, phone, Player, sharedBrowser } from "./player";
import { host, program, type Scope, scratchFolder, source, startServer, waitFor } from "./programs";

const browser = await sharedBrowser();
// In seconds. If nobody finishes Trail, it runs to its limit of four minutes.
const longestRace = 300;

class Terminal {
  private readonly folder: string;

  constructor(scope: Scope) {
    scope.after(() => this.tmux("kill-server"));
    this.folder = scratchFolder(scope);
  }

  async join(address: string, name: string): Promise<void> {
    const words = ["join", address, "--name", name, "--terminal", "--mute", "--data-dir", this.folder];
    this.tmux("new-session", "-d", "-x", "80", "-y", "24", program("hopline"), ...words);
    await this.shows(name);
  }

  async shows(text: string, seconds = 60): Promise<void> {
    await waitFor(`${text} in the terminal`, () => this.tmux("capture-pane", "-p").includes(text), seconds);
  }

  press(key: string): void {
    this.tmux("send-keys", key);
  }

  tmux(...words: string[]): string {
    const own = ["-u", "-S", join(this.folder, "tmux"), "-f", "/dev/null"];
    const env = { PATH: process.env.PATH, HOME: this.folder, LANG: "C.UTF-8" };
    return spawnSync("tmux", [...own, ...words], { env, encoding: "utf8" }).stdout;
  }
}

// Each name's points, as that player's page has them.
async function standingsOn(player: Player): Promise<Map<string, number>> {
  const rows = await player.page.locator(".card tr").all();
  const entryOf = async (row: (typeof rows)[number]) =>
    [await row.locator("bdi").innerText(), parseInt(await row.locator(".last").innerText())] as const;
  return new Map(await Promise.all(rows.map(entryOf)));
}

// Where a game gives a phone no buttons, the field is one.
async function tapControls(player: Player): Promise<void> {
  const buttons = player.page.locator("#controls button:is(.up, .action)");
  const box = await (
    (await buttons.count()) > 0 ? buttons.last() : player.page.locator("#canvas")
  ).boundingBox();
  assert(box);
  await player.touch("touchStart", { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  await player.touch("touchEnd");
}

test("two at a window, a phone, a terminal and a bot play a cup, while one watches and one leaves and returns", async (t) => {
  const server = await startServer(t);
  const pat = await Player.open(t, browser, phone(390, 844, 1), `${server.site}play?name=Pat`);
  await pat.choose("Online", "Rooms", "New room");
  await pat.reads(".head", /oom [A-Z]{6}/);
  const room = /oom ([A-Z]{6})/.exec(await pat.page.innerText(".head"))?.[1] ?? "";
  const address = `${host}:${String(server.port)}/${room}`;

  // More is on the lobby's last line, and Players is its first item.
  const window = await Desktop.start(t, ["join", address, "--name", "Ann"]);
  window.run("xdotool", "search", "--name", "Hopline", "windowsize", "640", "384");
  window.press("Up", "Return");
  await window.shows("More");
  window.press("Return");
  await window.shows("Who is playing");
  window.press("w");
  window.pushPad("A");
  await pat.page.locator("tr").nth(2).waitFor();
  window.press("Escape");

  const terminal = new Terminal(t);
  await terminal.join(address, "Tess");
  const watcher = await Player.open(t, browser, desk(640, 540), `${server.site}r/${room}?watch`);
  await watcher.sees("lobby");
  await pat.choose("Start a cup");
  await pat.choose("Races: Previous", "Races: Previous", "Ducks");
  await watcher.reads(".head", /Cup, race 1 of 3/);

  server.bot(room, "--mode", "race", "--name", "Robo", "--load", "--seconds", 1200);
  await pat.reads("tr", /Robo/);
  await pat.choose("Start now");

  const picture = (name: string) =>
    pat.page.screenshot({ path: join(source, "build/web-pictures/cup", `${name}.png`) });
  let before = new Map<string, number>();

  for (let race = 1; race <= 3; race++) {
    await pat.isPlaying();
    await window.shows("Playing");
    for (const button of ["A", "up"] as const) {
      window.press("w", "space");
      window.pushPad(button);
      terminal.press(button === "A" ? "Space" : "Up");
      await tapControls(pat);
    }
    await pat.sees("podium", longestRace);
    await picture(`podium-${String(race)}`);

    await pat.sees(race < 3 ? "vote" : "cup");
    await picture(`standings-${String(race)}`);
    const now = await standingsOn(pat);
    assert.equal(now.size, 5);
    for (const [name, points] of now)
      assert(points > (before.get(name) ?? 0), `${name} gained nothing in race ${String(race)}`);
    before = now;
    if (race === 3) break;

    if (race === 1) {
      terminal.press("C-c");
      await pat.reads("tr", /Tess.*away/s);
      await terminal.join(address, "Tess");
    }

    await window.shows("After");
    await terminal.shows("After");

    // In Runner a slow test would crash before it had pressed anything.
    const skipsFirst = (await pat.page.locator(".item").first().innerText()).includes("Runner");
    if (skipsFirst) {
      window.press("d");
      terminal.press("Right");
    }

    window.press("space");
    window.pushPad("A");
    terminal.press("Enter");
    await pat.reads(".item", /3 votes/);
    await pat.page.locator(".item button").nth(Number(skipsFirst)).tap();
  }

  await watcher.sees("cup");
  assert.deepEqual(await standingsOn(watcher), before);
  assert.equal(await pat.page.locator(".card tr small").count(), 5);

  const verdict = await pat.page.innerText("h1");
  await window.shows(verdict);
  await terminal.shows(verdict);
  assert.deepEqual(
    watcher.results.map(({ hash }) => hash),
    pat.results.map(({ hash }) => hash),
  );
  assert.equal(pat.results.length, 3);
  assert.deepEqual([...pat.complaints, ...watcher.complaints], []);
});
