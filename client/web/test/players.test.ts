// A browser keeps its token, ranks under its own name, and races a ghost from the board.
import assert from "node:assert/strict";
import { test } from "node:test";
import { phone, Player, sharedBrowser } from "./player";
import { startServer, waitFor } from "./programs";

const browser = await sharedBrowser();

interface Row {
  name: string;
  tag: string | null;
}

async function hopToTheEnd({ page }: Player): Promise<void> {
  await waitFor("the end", async () => {
    await page.keyboard.press("ArrowUp");
    return page.locator(".card[data-identity=game-over]").isVisible();
  });
}

async function playDaily(player: Player, site: string): Promise<void> {
  await player.page.goto(`${site}play?game=crossing&mode=daily&name=Ann`);
  await player.isPlaying();
  await hopToTheEnd(player);
  await player.reads(".card", /1st today|2nd today/);
}

test("a name stays with the browser that first ranked with it", async (t) => {
  const server = await startServer(t);
  const ann = await Player.arrive(t, browser, phone());
  await playDaily(ann, server.site);
  await playDaily(await Player.arrive(t, browser, phone()), server.site);
  await playDaily(ann, server.site);

  const rows = await server.api<Row>("leaderboard?game=crossing&mode=daily&period=all");
  assert.deepEqual(rows.map(({ name, tag }) => `${name} ${tag ? "tagged" : "own"}`).sort(), [
    "Ann own",
    "Ann tagged",
  ]);

  await ann.choose("Leaderboard", "Race a ghost");
  await ann.page.getByRole("button", { name: /^Ann#/ }).tap();
  await ann.choose("Race the ghost");
  await ann.isPlaying();
  assert.deepEqual(ann.complaints, []);
});
