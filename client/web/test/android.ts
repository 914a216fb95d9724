// The APK that HOPLINE_APK names: its signature and manifest, and its unpacked files in Chromium, served by the app's
// own class under its own origin. Only Android's side of the bridge is a stand-in.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { phone, Player, sharedBrowser } from "./player";
import { host, type Scope, scratchFolder, shortRace, source, startServer, waitFor } from "./programs";

const apk = process.env.HOPLINE_APK ?? "";
const browser = await sharedBrowser();
const run = (command: string, ...words: string[]) => execFileSync(command, words, { encoding: "utf8" });

const unpacked = scratchFolder({ after });
run("unzip", "-q", apk, "-d", unpacked);
run(
  "javac",
  "-d",
  unpacked,
  join(source, "client/android/Site.java"),
  join(source, "client/web/test/AskSite.java"),
);
const askSite = (question: string, about = "") =>
  run("java", "-Xshare:auto", "-cp", unpacked, "AskSite", question, about);

// Runs in the page.
function standInForAndroid(): void {
  const report = (window as unknown as { toAndroid: (...call: unknown[]) => void }).toAndroid;
  const bridge = ["quit", "save", "keepAwake"].map((name) => [
    name,
    (...values: unknown[]) => report(name, ...values),
  ]);
  Object.assign(window, { hoplineApp: Object.fromEntries(bridge) as unknown });
  navigator.vibrate = () => (report("vibrate"), true);
}

class App {
  readonly calls: unknown[][] = [];
  private readonly answers = new Map<string, string>();

  private constructor(public player: Player) {}

  static async start(scope: Scope, invite = ""): Promise<App> {
    const app = new App(await Player.arrive(scope, browser, phone()));
    const context = app.player.page.context();

    // Chrome asks the user before a page reaches a home network. A WebView has no such question.
    await context.grantPermissions(["local-network-access"]);
    await context.exposeFunction("toAndroid", (...call: unknown[]) => app.calls.push(call));
    await context.addInitScript(standInForAndroid);
    await context.route("**", (route) => route.fulfill(app.answerTo(route.request().url())));
    await app.player.page.goto(askSite("page", invite));
    return app;
  }

  back = () => this.player.page.evaluate(askSite("back"));
  called = (name: string) =>
    waitFor(`a call of ${name}`, () => this.calls.find(([called]) => called === name));

  async restart(): Promise<void> {
    const ended = this.player.page;
    this.player = await this.player.inAnotherTab("about:blank");
    await ended.close();
    await this.player.page.goto(askSite("page"));
  }

  private answerTo(url: string): { status: number; contentType?: string; path?: string } {
    if (!this.answers.has(url)) this.answers.set(url, askSite("file", url));
    const [asset = "", contentType] = this.answers.get(url)?.split(" ") ?? [];

    const path = join(unpacked, "assets", asset);
    return asset && existsSync(path) ? { status: 200, contentType, path } : { status: 404 };
  }
}

test("it is signed and aligned, asks only for the network and vibration, and has its licences", () => {
  assert.match(run("apksigner", "verify", "--verbose", apk), /v2 scheme \(APK Signature Scheme v2\): true/);
  run("zipalign", "-c", "4", apk);
  assert.match(run("unzip", "-v", apk, "resources.arsc"), /Stored/);

  const badging = run("aapt", "dump", "badging", apk);
  const permissions = [...badging.matchAll(/uses-(?:implied-)?permission: name='(.*?)'/g)].map(
    ([, name]) => name,
  );
  assert.deepEqual(permissions, ["android.permission.INTERNET", "android.permission.VIBRATE"]);
  assert.match(badging, /launchable-activity: name='org.hopline.game.GameActivity'/);
  assert.match(badging, /targetSdkVersion:'34'/);
  assert.doesNotMatch(badging, /debuggable/);

  const manifest = run("aapt", "dump", "xmltree", apk, "AndroidManifest.xml");
  assert.match(manifest, /android:scheme\(\w+\)="hopline"/);
  assert.match(manifest, /usesCleartextTraffic\(\w+\)=\(type 0x12\)0xffffffff/);

  assert(readFileSync(join(unpacked, "classes.dex"), "latin1").includes("Lorg/hopline/game/GameActivity;"));
  assert.match(readFileSync(join(unpacked, "assets/web/licences.txt"), "utf8"), /utf8proc[^]*musl/);
});

test("no other site's page or file is served", () => {
  const origin = new URL(askSite("page")).origin;
  for (const url of [
    `${origin}.example/index.html`,
    `${origin}:81/index.html`,
    `${origin}/../classes.dex`,
    "file:///x",
  ])
    assert.equal(askSite("file", url), "");
});

test("with no network it plays every game, and pauses in the background", async (t) => {
  const app = await App.start(t);
  const { player } = app;
  await player.page.context().setOffline(true);

  for (const game of ["Trail", "Crossing", "Ducks", "Asteroids", "Runner", "Castle"]) {
    await player.choose("Games", game);
    await player.page.locator(".card[data-identity=game] button").first().tap();
    await player.isPlaying();

    await player.setHidden(true);
    await player.setHidden(false);
    await player.sees("paused");
    await player.choose("Main menu");
  }
  assert.deepEqual(await app.called("keepAwake"), ["keepAwake", true]);
  assert.deepEqual(player.complaints, []);
});

test("Back goes back and then quits, as Quit does, and the profile lasts and can be exported", async (t) => {
  const app = await App.start(t);
  await app.player.choose("Games", "Runner", "Play");
  await app.player.sees("game-over");
  await app.called("vibrate");
  await app.player.choose("Quit");
  await app.called("quit");

  app.calls.length = 0;
  await app.restart();
  await app.player.choose("Records", "Stats");
  await app.player.reads("tr.highlighted", /^Overall1/);
  await app.back();
  await app.player.choose("Back", "Settings", "Profile", "Export");
  const [, , base64] = await app.called("save");
  assert.match(Buffer.from(base64 as string, "base64").toString("latin1"), /^SQLite format 3/);

  for (const page of ["settings", "title"]) {
    await app.back();
    await app.player.sees(page);
  }
  assert(!app.calls.some(([name]) => name === "quit"));
  await app.back();
  await app.called("quit");
});

test("an invite that is opened or shared leads into a race on a server with no certificate", async (t) => {
  const server = await startServer(t);
  const bot = await shortRace(server, "POND", 2, "--name", "Native");
  const fingerprint = await server.running.said(/invite link: \S+#(\w+)/);

  const watcher = await App.start(t, `Come and see! ${server.site}r/POND?watch`);
  await watcher.player.reads("tr", /Native/);

  const racer = await App.start(t, `hopline://${host}:${String(server.port)}/POND#${fingerprint}`);
  await racer.player.isPlaying();
  assert.equal((await racer.player.result()).hash, (await bot.result()).hash);
  assert.deepEqual(racer.player.complaints, []);
});
