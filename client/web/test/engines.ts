// Firefox and WebKit each race and keep a profile. `scripts/check-release browsers` runs this.
// It leaves their pictures in build/web-pictures.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import {
  freePort,
  host,
  type ResultLine,
  Running,
  type Scope,
  scratchFolder,
  shortRace,
  source,
  startDisplay,
  startServer,
  waitFor,
} from "./programs";

interface Engine {
  open: (link: string) => Promise<unknown>;
  run: (expression: string) => Promise<unknown>;
  pressUp: () => Promise<unknown>;
  picture: () => Promise<Uint8Array>;
}

const printed = (command: string) => execFileSync("sh", ["-c", command], { encoding: "utf8" }).trim();

async function firefox(scope: Scope): Promise<Engine> {
  const executablePath = printed("command -v firefox-esr");
  const home = scratchFolder({ after: (tidy) => process.on("exit", tidy) });
  const browser = await launch({
    browser: "firefox",
    executablePath,
    env: { PATH: process.env.PATH, HOME: home },
  });
  scope.after(() => browser.close());

  const page = await browser.newPage();
  await page.setViewport({ width: 1024, height: 640 });
  return {
    open: (link) => page.goto(link),
    run: (expression) => page.evaluate(expression),
    pressUp: () => page.keyboard.press("ArrowUp"),
    picture: () => page.screenshot(),
  };
}

async function webKit(scope: Scope): Promise<Engine> {
  const port = String(await freePort());
  const env = { DISPLAY: await startDisplay(scope), WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  new Running(scope, "WebKitWebDriver", [`--host=${host}`, `--port=${port}`], env);

  const ask = async (path: string, body?: object) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://${host}:${port}/${path}`, request);
    assert(response.ok, await response.clone().text());
    return ((await response.json()) as { value: unknown }).value;
  };
  await waitFor("WebKit's driver", () => ask("status").catch(() => null));

  const options = {
    binary: printed("ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser | head -n 1"),
    args: ["--automation"],
  };
  const started = await ask("session", {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
  });
  const session = `session/${(started as { sessionId: string }).sessionId}`;

  const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: "\uE013" }));
  return {
    open: (url) => ask(`${session}/url`, { url }),
    run: (expression) => ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    pressUp: () => ask(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions }] }),
    picture: async () => Buffer.from((await ask(`${session}/screenshot`)) as string, "base64"),
  };
}

for (const [name, start] of Object.entries({ firefox, webKit })) {
  test(`${name} races by keys to the native hash, and remembers its player`, async (t) => {
    const server = await startServer(t);
    const rival = await shortRace(server, "POND", 2);
    const engine = await start(t);

    const textOf = (selector: string) =>
      waitFor(
        selector,
        async () => (await engine.run(`document.querySelector("${selector}")?.textContent`)) as string | null,
      );
    const takePicture = async (moment: string) => {
      mkdirSync(join(source, "build/web-pictures", name), { recursive: true });
      writeFileSync(join(source, "build/web-pictures", name, `${moment}.png`), await engine.picture());
    };

    await engine.open(`${server.site}r/POND`);
    const player = await textOf(".racers .followed bdi");
    assert.equal(await engine.run("isSecureContext"), false);
    await engine.run("void (console.log = (line) => (window.result = line))");
    await textOf("#game.playing:not(:has(.countdown))");
    await takePicture("race");

    const hop = async () => {
      await engine.pressUp();
      return (await engine.run("window.result")) as string | null;
    };
    const result = JSON.parse(await waitFor("the result", hop, 240)) as ResultLine;
    assert.equal(result.hash, (await rival.result()).hash);
    assert(result.score > 0);
    await textOf("[data-identity=podium] table");
    await takePicture("podium");

    await shortRace(server, "LILY", 8);
    await engine.open(`${server.site}r/LILY`);
    assert.equal(await textOf("tr.highlighted bdi"), player);
    await takePicture("lobby");
  });
}
