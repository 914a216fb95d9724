// What a player earns stays theirs: across reloads, tabs and sites, and whatever the browser refuses.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desk, Player, sharedBrowser } from "./player";
import { source, startServer, waitFor } from "./programs";

const browser = await sharedBrowser();
const small = desk(640, 540);

async function hasPlayed(player: Player, site: string, games: number): Promise<void> {
  await player.page.goto(`${site}play`);
  await player.choose("Records", "Stats");
  await player.reads("tr.highlighted", new RegExp(`^Overall${String(games)}0\\d+1 970`));
}

// Runs in the page.
async function isStored(text: string): Promise<boolean> {
  const resultOf = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));

  const database = await resultOf(indexedDB.open("hopline"));
  const reading = database.transaction("files").objectStore("files").getAll();
  const files = (await resultOf(reading)) as { bytes: Uint8Array }[];
  return files.some(({ bytes }) => new TextDecoder().decode(bytes).includes(text));
}

// Runs in the page.
async function storeAsRelease2(files: { name: string; bytes: number[] }[]): Promise<void> {
  const request = indexedDB.open("hopline", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("files", { keyPath: "name" });
    for (const { name, bytes } of files) store.put({ name, bytes: new Uint8Array(bytes) });
  };

  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

async function bring(player: Player, item: string, buffer: Buffer): Promise<void> {
  const chooser = player.page.waitForEvent("filechooser");
  await player.choose(item);
  await (await chooser).setFiles({ name: "brought", mimeType: "application/octet-stream", buffer });
}

async function takeAway(player: Player, item: string): Promise<Buffer> {
  const download = player.page.waitForEvent("download");
  await player.choose(item);
  return readFileSync(await (await download).path());
}

test("two tabs add up, a reload keeps it all, and an export carries it to another site", async (t) => {
  const [server, elsewhere] = [await startServer(t), await startServer(t)];
  const one = await Player.open(t, browser, small, `${server.site}play`);
  await one.choose("Settings", "Name");
  await one.page.keyboard.type("Ann\n");
  await waitFor("the name to be stored", () => one.page.evaluate(isStored, "Ann"));

  // Both have read the profile before either writes to it.
  await one.openACourse(`${server.site}play`);
  const other = await one.inAnotherTab("about:blank");
  await other.openACourse(`${server.site}play`);

  for (const player of [other, one]) {
    await player.winIt();
    await player.reads(".head p", /on this device/);
  }
  await other.page.close();
  await hasPlayed(one, server.site, 2);

  await one.choose("Back", "Back", "Settings", "Profile");
  await one.reads(".head p", /Every other site or address has a profile of its own/);
  const file = await takeAway(one, "Export");

  await one.page.goto(`${elsewhere.site}play`);
  await one.choose("Settings", "Profile");
  await bring(one, "Import", file.subarray(0, file.length / 2));
  await one.reads(".head p", /damaged/);
  await one.choose("Back");

  await bring(one, "Import", file);
  await one.reads(".head p", /2 games/);
  await one.choose("Replace", "Back");
  await one.reads("button", /Name.*Ann/);
  await one.choose("Back", "Records", "Replays", "Crossing: Classic");
  const replay = await takeAway(one, "Save as a file");
  await hasPlayed(one, elsewhere.site, 2);

  await one.choose("Back", "Replays");
  await bring(one, "Open a file", replay);
  await one.choose("Race it");
  await one.isCountingDown();
  assert.deepEqual(one.complaints, []);
});

test("the first release's profile can be imported", async (t) => {
  const server = await startServer(t);
  const player = await Player.open(t, browser, small, `${server.site}play`);

  await player.choose("Settings", "Profile");
  await bring(player, "Import", readFileSync(join(source, "tests/fixtures/v1/profile.sqlite")));
  await player.choose("Replace", "Back", "Back", "Records", "Replays");
  await player.page.locator(".valued button").first().click();
  await player.choose("Watch");
  await player.sees("viewer");
});

test("what the second release kept in a browser still opens", async (t) => {
  const server = await startServer(t);
  const player = await Player.open(t, browser, small, `${server.site}healthz`);
  const files = ["profile.sqlite", "settings.toml"].map((name) => ({
    name,
    bytes: [...readFileSync(join(source, "tests/fixtures/v2", name))],
  }));

  await player.page.evaluate(storeAsRelease2, files);
  await player.page.goto(`${server.site}play?language=en`);
  await player.choose("Characters");
  await player.reads(".head p", /2\D?626 coins/);
  await player.choose("Back", "Settings");
  await player.reads("button", /Name.*Łucja/);
});

test("play goes on where storage and sound are refused, and the player is told", async (t) => {
  const server = await startServer(t);
  const player = await Player.arrive(t, browser, small);
  await player.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("refused", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: refuse });
    AudioContext.prototype.decodeAudioData = () =>
      Promise.reject(new DOMException("no decoder", "EncodingError"));
  });

  await player.winACourse(`${server.site}play`);
  await player.choose("Main menu");
  await player.reads(".head p", /does not let Hopline keep anything/);
  await player.choose("Back", "Records", "Stats");
  await player.reads("tr.highlighted", /^Overall1/);
  assert.deepEqual(player.complaints, []);
});

test("sound starts at the first touch, and music with the first match", async (t) => {
  const server = await startServer(t);
  const player = await Player.arrive(t, browser, small);
  await player.page.addInitScript(() => {
    const { start } = Object.getOwnPropertyDescriptors(AudioBufferSourceNode.prototype);
    AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode) {
      document.body.dataset[this.loop ? "music" : "effect"] = this.context.state;
      Reflect.apply(start.value as () => void, this, []);
    };
  });

  await player.page.goto(`${server.site}play`);
  await player.sees("title");
  assert.equal(await player.page.getAttribute("body", "data-effect"), null);

  await player.choose("Games", "Crossing");
  await player.page.waitForSelector("body[data-effect=running]:not([data-music])");
  await player.choose("Classic");
  await player.page.waitForSelector("body[data-music=running]");
});
