// A browser keeps its token, ranks under its own name, races a ghost from the board, and hides a paused field.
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

// Runs in the page. Whether the field is sky blue at its top, its middle and its foot.
function blueOf(canvas: HTMLCanvasElement): boolean[] {
  return [0.02, 0.5, 0.98].map((share) => {
    const pixel = canvas.getContext("2d")?.getImageData(canvas.width / 2, canvas.height * share, 1, 1);
    const [red = 0, , blue = 0] = pixel?.data ?? [];
    return blue > red + 100;
  });
}

test("a pause's curtain covers all that an upright phone shows of Trail", async (t) => {
  const server = await startServer(t);
  const player = await Player.open(t, browser, phone(), `${server.site}play?game=trail&mode=endless`);
  await player.isPlaying();
  await player.choose("Pause");
  await player.sees("paused");

  const canvas = player.page.locator("canvas").first();
  await waitFor("the curtain", async () => (await canvas.evaluate(blueOf))[1]);
  assert.deepEqual(await canvas.evaluate(blueOf), [true, true, true]);
});
