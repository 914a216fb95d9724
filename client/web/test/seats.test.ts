// A seat and a game outlast what phones and links do to them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { phone, Player, sharedBrowser } from "./player";
import { shortRace, startServer } from "./programs";
import { startRelay } from "./relay";

const browser = await sharedBrowser();
const small = phone(360, 640, 1);

test("there is no correction at a round trip of 300 ms", async (t) => {
  const server = await startServer(t);
  const bot = await shortRace(server, "POND", 2);
  const relay = await startRelay(t, server.port, 300);
  const player = await Player.open(t, browser, small, `${relay.site}r/POND?name=Ann&autoplay`);

  const { hash, corrections, reconnects, seat } = await player.result();
  assert.deepEqual(
    { hash, corrections, reconnects, seat },
    { hash: (await bot.result()).hash, corrections: 0, reconnects: 0, seat: 1 },
  );
  await player.reads("[data-identity=podium] table", /Ann/);
});

test("a seat is back after an outage of 5 s, a hidden tab and a reload", async (t) => {
  const server = await startServer(t);
  // A rival who never finishes keeps the race going.
  await shortRace(server, "POND", 2, "--script", "/dev/null");
  const relay = await startRelay(t, server.port);
  const player = await Player.open(t, browser, small, `${relay.site}r/POND?name=Ann`);
  await player.isPlaying();

  let score = 0;
  const scoresAgain = async () => {
    await player.page.waitForFunction(() => !/Connection lost|No word/.test(document.body.innerText));
    await player.reads(".racers .followed", /Ann/);

    // Each new lane scores, and what the room refuses would be taken back.
    const current = async () =>
      parseInt((await player.page.innerText(".figure:has-text('SCORE') b")).replace(/\D/g, ""));
    while ((await current()) <= score) {
      await player.page.locator("#controls .up").tap();
      await player.page.waitForTimeout(200);
    }
    score = await current();
  };

  relay.setDown(true);
  await Promise.all([player.reads("#notice", /Connection lost/), pause(5000)]);
  relay.setDown(false);
  await scoresAgain();

  await player.setHidden(true);
  await pause(1500);
  await player.setHidden(false);
  await scoresAgain();

  await player.page.reload();
  await player.isPlaying();
  await scoresAgain();
  assert.deepEqual((await server.api<{ players: string[] }>("rooms"))[0]?.players, ["Bot", "Ann"]);
});

test("a hidden tab pauses a game alone, which is on the server and is ranked", async (t) => {
  const server = await startServer(t);
  const player = await Player.open(t, browser, small, `${server.site}play?game=runner&name=Ann`);
  await player.isPlaying();

  await player.setHidden(true);
  await player.sees("paused");
  const watcher = await Player.open(t, browser, small, `${server.site}play?watch`);
  await watcher.page.waitForSelector(
    "#notice:has-text('The player has paused'), .card[data-identity=nothing-live]",
  );

  await player.setHidden(false);
  await player.choose("Resume");
  const { score } = await player.result();
  await player.choose("Leaderboard");
  await player.reads("tr", new RegExp(`Ann${String(score)}`));
});

test("a game alone is played in the page, which says so, when the server refuses it", async (t) => {
  const server = await startServer(t, "--password", "lilypad");
  const player = await Player.open(t, browser, small, `${server.site}play?game=runner`);

  await player.reads("#toast", /played in this page, unranked/);
  await player.sees("game-over");
});

test("a password is typed unseen, and lets a browser in", async (t) => {
  const server = await startServer(t, "--password", "lilypad");
  const player = await Player.open(t, browser, small, `${server.site}play?join`);

  await player.choose("Enter password");
  assert.equal(await player.page.getAttribute("#field:focus", "type"), "password");
  await player.page.keyboard.type("lilypad\n");
  await player.sees("lobby");
});

test("Back goes back a screen at a time, and then leaves", async (t) => {
  const server = await startServer(t);
  await shortRace(server, "POND", 8);
  const player = await Player.open(t, browser, small, `${server.site}r/POND`);
  const back = async (pageId: string) => {
    await player.page.waitForFunction(() => history.state !== null);
    await player.page.evaluate(() => history.back());
    await player.sees(pageId);
  };

  await player.choose("Invite friends");
  await back("lobby");
  await back("leave-room");
  await player.choose("Leave");
  await player.page.waitForURL(`${server.site}play`);

  await player.choose("Settings", "Keys");
  await back("settings");
  await back("title");
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});
