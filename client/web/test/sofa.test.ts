// Three people at one browser: the two sides of its keyboard, and a pad.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { desk, Player, sharedBrowser } from "./player";
import { source, startServer } from "./programs";

const browser = await sharedBrowser();

interface PadSpy {
  pad: { index: number; axes: number[]; buttons: { pressed: boolean }[] } | null;
}

// Runs in the page.
function offerPad(): void {
  const own = window as unknown as PadSpy;
  own.pad = { index: 0, axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [own.pad as unknown as Gamepad | null];
}

// Runs in the page, for the frames that it takes to be seen.
async function pushA(): Promise<void> {
  const button = (window as unknown as PadSpy).pad?.buttons[0];
  for (const pressed of [true, false]) {
    if (button) button.pressed = pressed;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  }
}

// Runs in the page.
function pullOutPad(): void {
  const own = window as unknown as PadSpy;
  const event = Object.assign(new Event("gamepaddisconnected"), { gamepad: own.pad });
  own.pad = null;
  dispatchEvent(event);
}

test("keys and a pad each take a seat and a pane, and a pad that is pulled out keeps both", async (t) => {
  const server = await startServer(t);
  const player = await Player.arrive(t, browser, desk(1280, 720));
  const { page } = player;
  await page.addInitScript(offerPad);
  await page.goto(`${server.site}play?name=Ann`);

  await player.choose("Party");
  for (const key of ["w", "ArrowUp"]) await page.keyboard.press(key);
  await page.evaluate(pushA);
  await player.reads("tr.highlighted", /Pad/);

  await player.choose("Play here", "Change game", "Ducks");
  await player.reads(".head", /Ducks/);
  await player.choose("Start now");
  await player.reads(".pane .caption", /aim.*Enter: shoot/);
  await player.isPlaying();
  assert.equal(await page.locator(".pane").count(), 3);

  // A shot before the first duck is not fired.
  const shotsOf = (pane: number) => page.locator(".plate").nth(pane).innerText();
  const full = await shotsOf(1);
  while ((await shotsOf(1)) === full) await page.keyboard.press("Enter");
  assert.match(await shotsOf(0), /Ann.*SHOTS 3/);
  assert.match(await shotsOf(2), /SHOTS 3/);
  await page.screenshot({ path: join(source, "build/web-pictures/sofa.png") });

  await page.evaluate(pullOutPad);
  await player.sees("paused");
  await player.reads("#toast", /The seat is kept/);
  assert.equal(await page.locator(".pane").count(), 3);
  assert.deepEqual(player.complaints, []);
});
