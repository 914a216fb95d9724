// Each game by touch alone, and what a finger must not do to the page.
import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { desk, phone, Player, sharedBrowser, type Spot } from "./player";
import { startServer, waitFor } from "./programs";
import { watchSprites } from "./sprites";

const browser = await sharedBrowser();

async function playing(t: TestContext, game: string, device: BrowserContextOptions = phone()) {
  const server = await startServer(t);
  const player = await Player.arrive(t, browser, device);
  const sprites = await watchSprites(player);

  await player.page.goto(`${server.site}play?${game}&seed=7`);
  await player.isPlaying();
  return { player, sprites };
}

// A busy machine may stall the page. A game alone then counts down again, and drops what is pressed meanwhile.
// Only then is the gesture made again.
async function hop(
  player: Player,
  gesture: () => Promise<void>,
  hasLanded: () => Promise<unknown>,
): Promise<void> {
  await gesture();

  await waitFor("the hop", async () => {
    if (await player.page.locator(".countdown").isVisible()) {
      await player.isPlaying();
      if (!(await hasLanded())) await gesture();
    }
    return Boolean(await hasLanded());
  });
}

async function hold(player: Player, spots: Spot[], until: () => Promise<unknown>): Promise<void> {
  await player.touch("touchStart", ...spots);
  await until();
  await player.touch("touchEnd");
}

async function spread(player: Player, { x, y }: Spot): Promise<void> {
  const fingers = (reach: number) => [
    { x: x - reach, y },
    { x: x + reach, y },
  ];

  await player.touch("touchStart", ...fingers(20));
  for (const reach of [60, 110, 170]) await player.touch("touchMove", ...fingers(reach));
  await player.touch("touchEnd");
}

const button = (player: Player, label: string) => player.middleOf(`#controls button:has-text("${label}")`);
const frog = /^frogs\/clover_/;

for (const [width, height] of [
  [390, 844],
  [360, 640],
  [844, 390],
  [640, 300],
] as const) {
  test(`the crossing follows the frog in cells of 32 pixels, sharply, at ${String(width)}x${String(height)}`, async (t) => {
    const { player, sprites } = await playing(t, "mode=classic", phone(width, height, 2.625));
    const board = await sprites.find(/^crossing\/board/);
    // The board is a whole number of the screen's pixels wide.
    assert(Math.round(board.width) >= 20 * 32, `a cell is ${String(board.width / 20)} pixels`);
    assert(Math.abs(board.sharpness - 2.625) < 0.01);

    const field = await player.middleOf("#canvas");
    const columnOf = async () => {
      const [own, ground] = [await sprites.find(frog), await sprites.find(/^crossing\/board/)];
      return Math.round(((own.x - ground.x) / ground.width) * 20 + 9.5);
    };

    const start = await columnOf();
    for (let hops = 1; hops <= 8; hops++) {
      await hop(
        player,
        () => player.swipe(field, -60, 0),
        async () => (await columnOf()) === start - hops,
      );
    }

    const canvas = await player.page.locator("#canvas").boundingBox();
    const own = await sprites.find(frog);
    assert(canvas && own.x > canvas.x + 16 && own.y < canvas.y + canvas.height);
  });
}

test("the crossing is won with the arrows under the field", async (t) => {
  const server = await startServer(t);
  const player = await Player.arrive(t, browser, phone());
  await player.winACourse(`${server.site}play`);
  assert.equal((await player.result()).score, 1970);
});

test("Trail fills an upright phone, takes one thumb, and fetches a land only as it comes near", async (t) => {
  const { player, sprites } = await playing(t, "game=trail");
  const score = () => player.page.innerText(".score b");
  const thumb = { x: 300, y: 700 };

  const canvas = await player.page.locator("#canvas").boundingBox();
  assert(canvas && canvas.width === 390 && canvas.y + canvas.height === 844 && canvas.height > 760);

  await hop(
    player,
    () => player.page.touchscreen.tap(thumb.x, thumb.y),
    async () => (await score()) === "1",
  );

  const start = await sprites.find(frog);
  await hop(
    player,
    () => player.swipe(thumb, -60, 0),
    () => sprites.seen(frog, ({ x }) => x < start.x - 5),
  );
  assert.equal(await score(), "1");

  const fetched = await player.page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  const lands = fetched.flatMap(
    (url) => /trail-(meadow|town|marsh|desert|snow|harbour)\b.*json/.exec(url)?.[1] ?? [],
  );
  assert.deepEqual(lands, ["meadow"]);

  // The flood ends it, and a tap beside the card is one more try.
  await player.sees("game-over");
  await waitFor("the next run", async () => {
    if (await player.page.locator(".card").isVisible()) await player.page.touchscreen.tap(195, 835);
    return (await score()) === "0";
  });
});

test("ducks are shot by a tap, and by the stick and its button", async (t) => {
  const { player, sprites } = await playing(t, "game=ducks");

  const sight = await sprites.find(/^ducks\/sight/);
  const stick = await player.middleOf(".stick");
  await hold(player, [{ x: stick.x + 50, y: stick.y }], () =>
    sprites.find(/^ducks\/sight/, ({ x }) => x > sight.x + 20),
  );

  await sprites.find(/^ducks\/duck/);
  await hold(player, [await button(player, "Shoot")], () =>
    player.page.waitForFunction(() => document.querySelectorAll(".right img").length < 3),
  );

  await waitFor("a hit", async () => {
    const retry = player.page.getByRole("button", { name: "Retry" });
    if (await retry.isVisible()) await retry.tap();

    const duck = await sprites.seen(/^ducks\/duck/);
    if (duck) await player.page.touchscreen.tap(duck.x, duck.y);
    return /[1-9]/.test(await player.page.innerText(".score b"));
  });
});

test("the ship is steered by one thumb while the other fires", async (t) => {
  const { player, sprites } = await playing(t, "game=asteroids", phone(844, 390));
  const ship = await sprites.find(/^asteroids\/ship/);
  const stick = await player.middleOf(".stick");

  await hold(player, [{ x: stick.x, y: stick.y - 50 }, await button(player, "Fire")], async () => {
    await sprites.find(/^asteroids\/bolt/);
    await sprites.find(/^asteroids\/ship/, ({ y }) => y < ship.y - 20);
  });
});

test("the runner jumps and rolls", async (t) => {
  const { player, sprites } = await playing(t, "game=runner");

  await hold(player, [await button(player, "Roll")], () => sprites.find(/^frogs\/clover-side_1[0-3]$/));
  await hold(player, [await button(player, "Jump")], () => sprites.find(/^frogs\/clover-side_[89]$/));
  assert.equal(await sprites.seen(/^runner\/jump/), undefined);
});

test("the hero walks and jumps at once", async (t) => {
  const { player, sprites } = await playing(t, "game=castle");
  const position = () => player.page.innerText(".figure:has-text('POSITION') b");
  const start = parseInt(await position());

  await hold(player, [await player.middleOf("#controls .right"), await button(player, "Jump")], async () => {
    await sprites.find(/^frogs\/clover-side_[89]$/);
    await waitFor("a step", async () => parseInt(await position()) > start + 1);
  });
});

test("no swipe, pinch or long press scrolls, zooms, selects or reloads, and a notch covers nothing", async (t) => {
  const { player } = await playing(t, "mode=classic");
  await player.page.evaluate(() => (document.body.dataset.loaded = "once"));

  const insets = { top: 47, bottom: 34, left: 0, right: 0 };
  await player.devTools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await player.page.waitForFunction(
    () => (document.querySelector(".pause")?.getBoundingClientRect().top ?? 0) >= 47,
  );
  const [pause, down] = [
    await player.page.locator(".pause").boundingBox(),
    await player.page.locator("#controls .down").boundingBox(),
  ];
  assert(pause && down && pause.y >= insets.top && down.y + down.height <= 844 - insets.bottom);

  const abuse = async () => {
    for (const y of [70, 400, 780]) {
      await player.swipe({ x: 30, y }, 0, 300);
      await spread(player, { x: 195, y });
    }
    await player.devTools.send("Input.synthesizeTapGesture", {
      x: 30,
      y: 70,
      duration: 700,
      gestureSourceType: "touch",
    });

    const state = await player.page.evaluate(() => [
      scrollY,
      visualViewport?.scale,
      getSelection()?.toString(),
      document.body.dataset.loaded,
    ]);
    assert.deepEqual(state, [0, 1, "", "once"]);
  };
  await abuse();
  await player.page.keyboard.press("Escape");
  await abuse();
});

test("the mouse and a pad work too", async (t) => {
  const { player, sprites } = await playing(t, "mode=classic", desk());
  const start = await sprites.find(frog);

  const isFurtherLeft = ({ x }: Spot) => x < start.x - 35;
  await hop(
    player,
    () => player.page.mouse.click(start.x - 100, start.y),
    () => sprites.seen(frog, isFurtherLeft),
  );
  const moved = await sprites.find(frog, isFurtherLeft);

  const setPad = (axes: number[], pressed = -1) =>
    player.page.evaluate(
      (pad) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === pad.pressed }));
        navigator.getGamepads = () => [{ index: 0, axes: pad.axes, buttons } as unknown as Gamepad];
      },
      { axes, pressed },
    );

  await setPad([1, 0]);
  await sprites.find(frog, ({ x }) => x > moved.x + 35);
  await setPad([0, 0], 9);
  await player.sees("paused");
  await setPad([0, 0], 13);
  await player.reads("button:focus", /Retry/);
});
