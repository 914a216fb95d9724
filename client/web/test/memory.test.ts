// What a page lets go of. The figures are the benchmark's.
import { test } from "node:test";
import { desk, Player, sharedBrowser } from "./player";
import { startServer, waitFor } from "./programs";
import { watchSprites } from "./sprites";

const browser = await sharedBrowser();

// At the least, for one frog.
const nodesInSidePoses = 1500;

interface SkippingClock {
  skipped: number;
}

// Runs in the page, before its scripts.
function letFramesSkipTime(): void {
  const own = window as unknown as SkippingClock;
  own.skipped = 0;

  const askForFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (work) => askForFrame((now) => work(now + own.skipped));
}

// Those of the sprites' documents count too.
async function nodesOf({ devTools }: Player): Promise<number> {
  await devTools.send("HeapProfiler.collectGarbage");
  return (await devTools.send("Memory.getDOMCounters")).nodes;
}

test("a frog that has not been seen for minutes is forgotten, and can come back", async (t) => {
  const server = await startServer(t);
  const player = await Player.arrive(t, browser, desk());
  const sprites = await watchSprites(player);
  await player.page.addInitScript(letFramesSkipTime);

  // A game plays behind its page, so Asteroids can take Runner's place. It is first too, to be in both counts.
  await player.page.goto(`${server.site}play`);
  await player.choose("Games", "Asteroids");
  await sprites.find(/^asteroids/);
  await player.choose("Back", "Runner", "Play");
  await player.result();

  const before = await nodesOf(player);
  await player.choose("Main menu", "Games", "Asteroids");
  await waitFor("its poses to go", async () => {
    await player.page.evaluate(() => ((window as unknown as SkippingClock).skipped += 60_000));
    return (await nodesOf(player)) < before - nodesInSidePoses;
  });

  await player.choose("Back", "Runner");
  await sprites.find(/-side_/);
});
