// From the front page into a royale, out of it, and into the next.
import assert from "node:assert/strict";
import { test } from "node:test";
import { phone, Player, sharedBrowser } from "./player";
import { startServer } from "./programs";

const browser = await sharedBrowser();

test("a phone is one tap from a royale, and one more from the next", async (t) => {
  const server = await startServer(t, "--public-pages", "true");
  const player = await Player.open(t, browser, phone(360, 640, 1), server.site);
  await player.page.getByRole("link", { name: "Royale" }).tap();
  await player.sees("lobby");
  await player.choose("I'm ready");

  await player.isPlaying();
  await player.reads(".figures.left", /FROGS LEFT\s*100/);
  await player.reads(".figures.right", /FLOOD\s*\d+ rows/);
  assert((await player.page.locator(".track li").count()) <= 11);

  await player.sees("out");
  await player.choose("Next match");
  await player.sees("lobby");
  assert.deepEqual(player.complaints, []);
});
