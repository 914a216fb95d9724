// The browser's figures in docs/performance.md. `scripts/bench browser` runs these; nothing here is a test.
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { phone, Player, sharedBrowser } from "./player";
import {
  host,
  program,
  type ResultLine,
  Running,
  type Scope,
  type Server,
  source,
  startServer,
  waitFor,
} from "./programs";
import { type SpriteSpy, watchSprites } from "./sprites";

const browser = await sharedBrowser();
const runs = Number(process.env.HOPLINE_BENCH_RUNS ?? 5);

function percentile(values: number[], share: number): number {
  const sorted = [...values].sort((one, other) => one - other);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? NaN;
}

function summary(values: number[], digits: number): string {
  const at = (share: number) => percentile(values, share).toFixed(digits);
  return `${at(0.5)} (${at(0)} to ${at(1)})`;
}

// Gives the address that leads to this machine over that link.
function slowLink(
  scope: Scope,
  roundTripMilliseconds: number,
  megabits: number,
  percentLost = 0,
): Promise<string> {
  const words = [
    join(source, "tests/bench/slow_link.py"),
    host,
    roundTripMilliseconds,
    megabits,
    percentLost,
  ];
  const link = new Running(scope, "python3", words);
  return link.said(/^([\d.]+)$/m);
}

// Its browser has no cache and no open connection.
async function secondsToLobby(scope: Scope, link: string): Promise<number> {
  const player = await Player.arrive(scope, browser, phone());
  const began = performance.now();
  await player.page.goto(link, { waitUntil: "commit" });
  await player.page.waitForFunction(() => document.querySelector("[data-identity=lobby]"));

  const seconds = (performance.now() - began) / 1000;
  await player.page.context().close();
  return seconds;
}

const races = { trail: ["--game", "trail"], crossing: ["--option", "rounds=9"] };
type Race = keyof typeof races;

function testEachRace(name: string, measure: (t: TestContext, race: Race) => Promise<void>): void {
  for (const race of ["trail", "crossing"] as const) test(`${name} (${race})`, (t) => measure(t, race));
}

// Its room POND has one seat left.
async function serverWithRivals(t: TestContext, race: Race): Promise<Server> {
  const server = await startServer(t);
  const rivals = ["--mode", "race", "--room-size", 8, "--count", 7, "--load", "--seconds", 3600];
  server.bot("POND", ...races[race], ...rivals);

  await waitFor("the room", async () => (await server.api("rooms")).length > 0);
  return server;
}

async function serverWithLobby(t: TestContext, race: Race): Promise<Server> {
  const server = await startServer(t);
  server.bot("POND", ...races[race], "--mode", "race", "--room-size", 8);

  await waitFor("the room", async () => (await server.api("rooms")).length > 0);
  return server;
}

async function inLongRace(t: TestContext, player: Player, race: Race): Promise<void> {
  const server = await serverWithRivals(t, race);
  await player.page.goto(`${server.site}r/POND?autoplay`);
  await player.isPlaying();
}

for (const megabits of [9, 1.6]) {
  testEachRace(`from a cold link to the lobby at ${String(megabits)} Mbit/s and 150 ms`, async (t, race) => {
    const server = await serverWithLobby(t, race);
    const link = `http://${await slowLink(t, 150, megabits)}:${String(server.port)}/r/POND`;

    const seconds = [];
    for (let run = 0; run < runs; run++) seconds.push(await secondsToLobby(t, link));
    t.diagnostic(`${summary(seconds, 2)} s`);
  });
}

// In milliseconds, from when `enter` has led into a match.
async function scriptTimes(
  t: Scope,
  enter: (player: Player) => Promise<void>,
  seconds: number,
): Promise<number[]> {
  const player = await Player.arrive(t, browser, phone());
  await player.page.addInitScript(() => {
    const askForFrame = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (work) =>
      askForFrame((now) => {
        const start = performance.now();
        work(now);
        performance.measure("frame", { start });
      });
  });
  await enter(player);

  await player.page.evaluate(() => performance.clearMeasures());
  await pause(seconds * 1000);
  const times = await player.page.evaluate(() =>
    performance.getEntriesByName("frame").map((each) => each.duration),
  );
  await player.page.context().close();
  return times;
}

testEachRace("script in a frame of a race of eight", async (t, race) => {
  const times = await scriptTimes(t, (player) => inLongRace(t, player, race), 20);
  const at = (share: number) => percentile(times, share).toFixed(1);
  t.diagnostic(`median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, over ${String(times.length)} frames`);
});

// All have the same pilot, so they stay in sight of each other.
async function medianFrameAmong(t: TestContext, mode: string, frogs: number): Promise<number> {
  const server = await startServer(t);
  const match = ["--game", "trail", "--mode", mode, "--seed", 1];
  const rivals = server.bot("POND", ...match, "--room-size", frogs, "--count", frogs - 1);
  await waitFor("the room", async () => (await server.api("rooms")).length > 0);

  const enter = async (player: Player) => {
    await player.page.goto(`${server.site}r/POND?autoplay`);
    await player.isPlaying();
  };
  const times = await scriptTimes(t, enter, 8);
  rivals.process.kill();
  return percentile(times, 0.5);
}

test("script in a frame with 100 frogs, beside one with eight", async (t) => {
  const eight = [];
  const hundred = [];
  const ratios = [];
  for (let run = 0; run < runs; run++) {
    const [few, many] = [await medianFrameAmong(t, "race", 8), await medianFrameAmong(t, "royale", 100)];
    eight.push(few);
    hundred.push(many);
    ratios.push(many / few);
  }
  t.diagnostic(`${summary(eight, 1)} ms and ${summary(hundred, 1)} ms, a ratio of ${summary(ratios, 2)}`);
});

// Runs in the page. It notes how many frames are drawn from the next touch until the frog looks different.
function countFramesToAnswer(): void {
  const own = window as unknown as SpriteSpy;
  const frog = () => JSON.stringify(own.drawn.find(({ name }) => name.startsWith("frogs/")));
  const count = (before: string, frames: number) =>
    requestAnimationFrame(() => {
      if (frog() === before) count(before, frames + 1);
      else document.body.dataset.frames = String(frames);
    });

  delete document.body.dataset.frames;
  addEventListener("pointerdown", () => count(frog(), 1), { once: true, capture: true });
}

test("frames from a touch to its hop", async (t) => {
  const server = await startServer(t);
  const player = await Player.arrive(t, browser, phone(390, 844, 1));
  await watchSprites(player);
  await player.page.goto(`${server.site}play?mode=classic&seed=7`);
  await player.isPlaying();

  const frames = [];
  for (let touch = 0; touch < 30; touch++) {
    const arrow = await player.middleOf(`#controls .${touch % 2 === 0 ? "left" : "right"}`);
    await pause(600);
    await player.page.evaluate(countFramesToAnswer);
    await player.page.touchscreen.tap(arrow.x, arrow.y);
    frames.push(Number(await waitFor("the hop", () => player.page.getAttribute("body", "data-frames"))));
  }
  t.diagnostic(
    `${summary(frames, 0)}; the very next for ${String(frames.filter((each) => each === 1).length)} of 30`,
  );
});

interface MemorySpy {
  gameMemory: WebAssembly.Memory;
}

// Runs in the page.
function watchGameMemory(): void {
  const instantiate = WebAssembly.instantiate.bind(WebAssembly);

  Object.assign(WebAssembly, {
    instantiate: async (code: WebAssembly.Module, imports: WebAssembly.Imports) => {
      const made = await instantiate(code, imports);
      const gameMemory = Object.values(made.exports).find((each) => each instanceof WebAssembly.Memory);
      Object.assign(window, { gameMemory });
      return made;
    },
  });
}

async function memoryOf({ page, devTools }: Player): Promise<string> {
  await devTools.send("HeapProfiler.collectGarbage");
  const heap = await devTools.send("Runtime.getHeapUsage");
  const { nodes } = await devTools.send("Memory.getDOMCounters");
  const game = await page.evaluate(() => (window as unknown as MemorySpy).gameMemory.buffer.byteLength);

  const sizes = [heap.usedSize, heap.backingStorageSize, heap.embedderHeapUsedSize, game];
  const megabytes = sizes.map((size) => (size / 1e6).toFixed(1)).join(", ");
  return `script, buffers, documents and WebAssembly ${megabytes} MB; ${String(nodes)} nodes`;
}

testEachRace("memory over ten minutes of races", async (t, race) => {
  const player = await Player.arrive(t, browser, phone(390, 844, 1));
  await player.page.addInitScript(watchGameMemory);
  await inLongRace(t, player, race);

  for (let minute = 1; minute <= 10; minute++) {
    await pause(60_000);
    console.log(`minute ${String(minute)}: ${await memoryOf(player)}`);
  }
  t.diagnostic(`${String(player.results.length)} matches ended meanwhile`);
});

// Bots stand in for browsers: they have the same netcode over the same WebSocket, and sixteen fit on two cores.
for (const roundTrip of [100, 300]) {
  for (const percent of [0, 1, 2, 5, 10]) {
    test(`corrections at ${String(roundTrip)} ms and ${String(percent)}% loss each way`, async (t) => {
      const server = await startServer(t);
      const address = `${await slowLink(t, roundTrip, 100, percent)}:${String(server.port)}`;
      const race = ["--mode", "race", "--option", "rounds=1", "--count", 16, "--room-size", 4];
      const bots = new Running(t, program("hopline-bot"), [address, "--websocket", ...race]);

      await waitFor("the bots", () => bots.process.exitCode !== null, 300);
      const results = [...bots.output.matchAll(/^\{.*\}$/gm)].map(([line]) => JSON.parse(line) as ResultLine);
      const corrected = results.filter(({ corrections }) => corrections > 0);
      const total = corrected.reduce((sum, { corrections }) => sum + corrections, 0);
      t.diagnostic(
        `${String(results.length)} finished, ${String(corrected.length)} corrected, ${String(total)} times in all`,
      );
    });
  }
}
