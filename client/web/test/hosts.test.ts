// The places that the game is served from: a front page, a static host, an HTTPS proxy, and a server that is
// upgraded meanwhile.
import assert from "node:assert/strict";
import { createHash, X509Certificate } from "node:crypto";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desk, phone, Player, sharedBrowser } from "./player";
import {
  freePort,
  host,
  program,
  Running,
  type Scope,
  scratchFolder,
  shortRace,
  source,
  startServer,
  waitFor,
  webFolder,
} from "./programs";

const keys = scratchFolder({ after: (tidy) => process.on("exit", tidy) });
const [certificate, key] = [join(keys, "site.crt"), join(keys, "site.key")];
execFileSync(
  "openssl",
  [
    "req",
    "-x509",
    "-newkey",
    "ec",
    "-pkeyopt",
    "ec_paramgen_curve:P-256",
    "-nodes",
    "-subj",
    "/CN=test",
    "-addext",
    `subjectAltName=IP:${host}`,
    "-out",
    certificate,
    "-keyout",
    key,
  ],
  { stdio: "ignore" },
);

const publicKey = new X509Certificate(readFileSync(certificate)).publicKey.export({
  type: "spki",
  format: "der",
});
const browser = await sharedBrowser(
  `--ignore-certificate-errors-spki-list=${createHash("sha256").update(publicKey).digest("base64")}`,
);
const small = desk(640, 540);

async function startCaddy(scope: Scope, site: string, env: Record<string, string> = {}): Promise<Running> {
  const file = join(scratchFolder(scope), "Caddyfile");
  writeFileSync(file, `{\n admin off\n auto_https off\n}\n${site}`);

  const caddy = new Running(scope, "caddy", ["run", "--config", file, "--adapter", "caddyfile"], env);
  await caddy.said(/serving initial configuration/);
  return caddy;
}

test("the front page leads to play, a room, a live match and a replay, and names stay text everywhere", async (t) => {
  const markup = "<img src=x>{{a}}";
  const server = await startServer(t, "--public-pages", "true", "--name", "<i>Pond</i>");
  await shortRace(server, "POND", 2, "--name", "<b>&amp;'\"</b>");
  const player = await Player.open(
    t,
    browser,
    small,
    `${server.site}play?game=runner&name=${encodeURIComponent(markup)}`,
  );
  const hasNoMarkup = async () =>
    assert.equal(await player.page.locator("img[src=x], bdi *, h1 i:not([class])").count(), 0);

  await player.result();
  await player.choose("Leaderboard");
  await player.reads("tr bdi", /^<img src=x>\{\{a\}\}$/);
  await hasNoMarkup();

  const follow = async (name: string | RegExp) => {
    await player.page.goto(server.site);
    await hasNoMarkup();
    await player.page.getByRole("link", { name, exact: true }).last().click();
  };
  await follow("Play");
  await player.reads("#guide", /to hop/);
  await follow(/<img src=x>/);
  await player.reads("h1", /^<img src=x>\{\{a\}\}$/);
  await hasNoMarkup();
  await follow(/^\d+$/);
  await player.sees("viewer");
  await follow("Watch");
  await player.reads("tr bdi", /^<b>&amp;\x27\x22<\/b>$/);
  await hasNoMarkup();
  await follow("Join");
  await player.reads(".racers bdi", /^<b>&amp;\x27\x22<\/b>$/);
  await hasNoMarkup();
  assert.deepEqual(player.complaints, []);
});

test("the folder alone, on a static host, plays alone and joins a server by its address", async (t) => {
  const [plain, secure] = [await freePort(), await freePort()];
  const files = `handle_path /games/* {\n root * ${webFolder}\n file_server\n }`;
  await startCaddy(
    t,
    `http://${host}:${String(plain)} {\n ${files}\n}\nhttps://:${String(secure)} {\n tls ${certificate} ${key}\n ${files}\n}`,
  );
  const server = await startServer(t);
  await shortRace(server, "POND", 8);

  const player = await Player.open(t, browser, small, `http://${host}:${String(plain)}/games/`);
  await player.choose("Games", "Runner", "Play");
  await player.reads("#toast", /played in this page/);
  await player.choose("Pause", "Main menu");

  const joinByAddress = async () => {
    await player.choose("Online", "Enter an address");
    await player.page.keyboard.type(`${host}:${String(server.port)}/pond\n`);
    await player.sees("lobby");
  };
  await joinByAddress();
  assert.equal(new URL(player.page.url()).port, String(plain));

  await player.page.goto(`https://${host}:${String(secure)}/games/`);
  await joinByAddress();
  assert.equal(player.page.url(), `${server.site}r/POND`);
  assert.deepEqual(player.complaints, []);
});

test("behind Compose's Caddy it races, can be installed, and then plays with no network", async (t) => {
  const port = await freePort();
  const server = await startServer(t, "--trusted-proxies", host);
  const site = `https://${host}:${String(port)}/`;

  const caddyfile = readFileSync(join(source, "docker/Caddyfile"), "utf8").replace(
    "reverse_proxy",
    `tls ${certificate} ${key}\n reverse_proxy`,
  );
  const caddy = await startCaddy(t, caddyfile, {
    SITE: `https://:${String(port)}`,
    GAME: `${host}:${String(server.port)}`,
  });
  await shortRace(server, "POND", 8);

  const player = await Player.open(t, browser, phone(), `${site}r/POND`);
  await player.reads(".note", new RegExp(`^${site}r/POND`));
  new Running(t, program("hopline-bot"), [`${site}r/POND`, "--name", "Native", "--mode", "race"], {
    SSL_CERT_FILE: certificate,
  });
  await player.reads("tr", /Native/);

  await player.page.goto(`${site}play`);
  await player.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  const { installabilityErrors } = await player.devTools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  await caddy.stop();
  await player.devTools.send("Network.clearBrowserCache");
  await player.page.goto(`${site}index.html`);
  await player.choose("Games", "Runner", "Play");
  await player.reads("#toast", /played in this page/);
  await player.sees("game-over");
});

test("it works under a sub-path, and over the server's own HTTPS", async (t) => {
  const port = await freePort();
  const server = await startServer(
    t,
    "--trusted-proxies",
    host,
    "--public-pages",
    "true",
    "--web-certificate",
    certificate,
    "--web-key",
    key,
  );
  const proxy = `reverse_proxy ${host}:${String(server.port)} {\n header_up X-Forwarded-Prefix /fun/hopline\n }`;
  await startCaddy(t, `http://${host}:${String(port)} {\n handle_path /fun/hopline/* {\n ${proxy}\n }\n}`);
  await shortRace(server, "POND", 8);

  const top = `http://${host}:${String(port)}/fun/hopline/`;
  const player = await Player.open(t, browser, small, top);
  await player.page.getByRole("link", { name: "Join", exact: true }).click();
  await player.reads(".note", new RegExp(`^${top}r/POND`));
  assert.equal(await player.page.getAttribute("meta[property='og:image']", "content"), `${top}card.png`);

  await player.page.goto(`${server.site.replace("http", "https")}r/POND`);
  await player.sees("lobby");
  assert.deepEqual(player.complaints, []);
});

test("a page from before an upgrade takes all of the new game when it misses a file of the old", async (t) => {
  const folder = join(scratchFolder(t), "web");
  cpSync(webFolder, folder, { recursive: true, filter: (path) => !path.endsWith(".gz") });
  const server = await startServer(t, "--web-dir", folder);
  const player = await Player.open(t, browser, small, `${server.site}play`);
  await player.sees("title");

  // A release in which Runner's sprites differ, and so the script that names them.
  const assets = join(folder, "assets");
  const [pack = "", script = ""] = [/^runner-.*json$/, /^main-/].map((name) =>
    readdirSync(assets).find((file) => name.test(file)),
  );
  renameSync(join(assets, pack), join(assets, "runner-new.json"));
  writeFileSync(
    join(assets, "main-new.js"),
    readFileSync(join(assets, script), "utf8").replace(pack, "runner-new.json"),
  );
  rmSync(join(assets, script));
  writeFileSync(
    join(folder, "index.html"),
    readFileSync(join(folder, "index.html"), "utf8").replace(script, "main-new.js"),
  );

  await player.choose("Games", "Runner");
  await player.page.waitForSelector("script[src*=main-new]", { state: "attached" });

  const fetched = player.page.waitForResponse(/runner-new/);
  await player.choose("Games", "Runner");
  assert.equal((await fetched).status(), 200);
});

test("a browser that is too old, or has no scripts, gets a sentence", async (t) => {
  const server = await startServer(t);
  const old = await Player.arrive(t, browser, small);
  await old.page.addInitScript(() => Reflect.deleteProperty(WebAssembly, "Tag"));
  await old.page.goto(`${server.site}play`);
  await waitFor("the sentence", async () =>
    (await old.page.innerText("body")).includes("too old for Hopline"),
  );

  const scriptless = await Player.open(t, browser, { javaScriptEnabled: false }, `${server.site}play`);
  assert.match(await scriptless.page.content(), /needs JavaScript/);
});
