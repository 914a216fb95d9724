// From a host's QR code to one race for a phone, a browser at a desk and the window, while a fourth watches.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { Desktop } from "./desktop";
import { desk, phone, Player, sharedBrowser } from "./player";
import { freePort, host, program, Running, startServer, shortRace, waitFor } from "./programs";

const browser = await sharedBrowser();

// Hops on at a pace that keeps changing, so that it is not in step with the traffic, until that frog is across.
async function hopAcross(player: Player, hop: () => Promise<void>): Promise<void> {
  for (let count = 0; player.results.length === 0; count++) {
    await hop();
    await player.page.waitForTimeout(140 + ((count * 97) % 160));
  }
}

test("a phone, a browser and the window finish one race with one hash, and a fourth watches", async (t) => {
  const port = await freePort();
  const window = await Desktop.start(t, [
    "host",
    "--port",
    port,
    "--room",
    "pond",
    "--name",
    "Ann",
    "--bots",
    1,
  ]);
  const link = await waitFor("a QR code", () => window.scan() || null);
  assert.equal(link, `http://${host}:${String(port)}/r/POND`);

  // Down to one round of one crossing, and on to Hide it and back.
  window.press(
    "Down",
    "Down",
    "Left",
    "Left",
    "Down",
    "Left",
    "Left",
    "Down",
    "Down",
    "Down",
    "Down",
    "Right",
    "Return",
  );
  await waitFor("the QR code to go", () => window.scan() === "");
  window.press("Return");
  window.run("xdotool", "search", "--name", "Hopline", "windowsize", "800", "480");

  const enter = async (device: BrowserContextOptions, address: string) => {
    const player = await Player.open(t, browser, device, address);
    await player.sees("lobby");
    return player;
  };
  const byTouch = await enter(phone(390, 844, 1), link);
  const byKeys = await enter(desk(640, 540), link);
  const watcher = await enter(desk(400, 300), `${link}?watch`);
  assert.equal(await byTouch.page.evaluate(() => isSecureContext), false);

  await byTouch.reads("tr.highlighted", /^[A-Z][a-z]+ [A-Z][a-z]+/);
  await byTouch.choose("Name");
  await byTouch.page.keyboard.type("Zoë\n");
  await watcher.reads("tr", /Zoë/);

  await byTouch.choose("I'm ready");
  await byKeys.page.keyboard.press("Enter");
  window.press("Left", "Down", "Down", "Down", "Down", "Return");
  await byTouch.isPlaying();

  const field = await byTouch.middleOf("#canvas");
  window.press("Up");
  window.run("xdotool", "keydown", "Up");
  await Promise.all([
    hopAcross(byTouch, () => byTouch.swipe(field, 0, -60)),
    hopAcross(byKeys, () => byKeys.page.keyboard.press("ArrowUp")),
  ]);
  window.run("xdotool", "keyup", "Up");

  const results = await Promise.all([byTouch, byKeys, watcher].map((player) => player.result()));
  const hash = await window.lastHash();
  assert.deepEqual(
    results.map((result) => [result.hash, result.transport]),
    Array(3).fill([hash, "websocket"]),
  );
  assert.deepEqual(
    results.map((result) => result.score > 0 && result.outcome !== "left"),
    [true, true, true],
  );
  assert.equal(results[2]?.outcome, "watched");
  assert.deepEqual(
    [byTouch, byKeys, watcher].flatMap((player) => player.complaints),
    [],
  );
});

test("a link that is copied in a browser leads another browser and a native client into the room", async (t) => {
  const server = await startServer(t);
  await shortRace(server, "POND", 8);
  const player = await Player.open(t, browser, desk(), `${server.site}r/pond`);

  const copied = async (item: string) => {
    await player.choose("Invite friends", item, "Back", "Name");
    await player.page.keyboard.press("Control+V");
    const text = await player.page.inputValue("#field");
    await player.choose("Cancel");
    return text;
  };

  const fingerprint = await server.running.said(/invite link: \S+#(\w+)/);
  assert.equal(await copied("Copy app link"), `hopline://${host}:${String(server.port)}/POND#${fingerprint}`);
  const link = await copied("Copy invite");
  assert.equal(link, `${server.site}r/POND#${fingerprint}`);

  new Running(t, program("hopline-bot"), [link, "--name", "Native", "--mode", "race"]);
  const friend = await Player.open(t, browser, phone(), link);
  await friend.reads("tr", /Native/);
});
