// Runs Hopline's programs for a test, in folders and on ports of the test's own.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

function variable(name: string): string {
  const value = process.env[name];
  if (value === undefined) throw new Error(`${name} is not set; run scripts/test-web`);
  return value;
}

export const host = variable("HOPLINE_TEST_HOST");
export const source = variable("HOPLINE_SOURCE");
export const webFolder = join(source, "build/web");
export const program = (name: string) => join(variable("HOPLINE_BIN"), name);

// A test, or anything else that tidies up after itself.
export interface Scope {
  after(tidy: () => unknown): void;
}

export interface ResultLine {
  game: string;
  room: string;
  seat: number;
  outcome: string;
  score: number;
  hash: string;
  transport: string;
  corrections: number;
  reconnects: number;
}

type Nothing = false | null | undefined;

export async function waitFor<T>(
  what: string,
  probe: () => T | Nothing | Promise<T | Nothing>,
  seconds = 60,
): Promise<T> {
  const deadline = Date.now() + seconds * 1000;
  while (Date.now() < deadline) {
    const found = await probe();
    if (found !== false && found !== null && found !== undefined) return found;
    await pause(25);
  }
  throw new Error(`gave up waiting for ${what}`);
}

export function scratchFolder(scope: Scope): string {
  const folder = mkdtempSync(join(tmpdir(), "hopline-web-"));
  scope.after(() => {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  return folder;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, host);
  await once(server, "listening");

  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

// It does not outlive its scope.
export class Running {
  readonly process: ChildProcess;
  output = "";

  constructor(scope: Scope, command: string, words: (string | number)[], env: Record<string, string> = {}) {
    scope.after(() => this.process.kill("SIGKILL"));
    const home = scratchFolder(scope);
    this.process = spawn(command, words.map(String), {
      env: { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", ...env },
    });

    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => (this.output += text));
    }
  }

  async said(pattern: RegExp, seconds = 60): Promise<string> {
    const found = await waitFor(String(pattern), () => pattern.exec(this.output), seconds).catch(
      (error: unknown) => {
        throw new Error(`${String(error)} in:\n${this.output}`);
      },
    );
    return found[1] ?? found[0];
  }

  async result(): Promise<ResultLine> {
    return JSON.parse(await this.said(/^(\{.*\})$/m, 240)) as ResultLine;
  }

  async stop(): Promise<void> {
    this.process.kill();
    await once(this.process, "exit");
  }
}

// Gives a value for DISPLAY. Its socket is the abstract one, which belongs to this network namespace.
export async function startDisplay(scope: Scope): Promise<string> {
  // Without -noreset, each xdotool that ends restarts the server, which drops a game that is just connecting.
  const manner = ["-noreset", "-nolisten", "tcp", "-nolisten", "unix"];
  const xvfb = new Running(scope, "Xvfb", ["-displayfd", 1, "-screen", 0, "1280x768x24", ...manner]);
  return `:${await xvfb.said(/^(\d+)$/m)}`;
}

export interface Server {
  running: Running;
  port: number;
  // The top of the site on its game port, with the final slash.
  site: string;
  api: <T>(path: string) => Promise<T[]>;
  bot: (room: string, ...words: (string | number)[]) => Running;
}

export async function startServer(scope: Scope, ...words: (string | number)[]): Promise<Server> {
  const where = words.includes("--port") ? ["--bind", host] : ["--bind", host, "--port", 0];
  const running = new Running(scope, program("hopline-server"), [...where, "--http-port", 0, ...words]);
  const port = Number(await running.said(/listening on port (\d+)/));
  const httpPort = await running.said(/HTTP on port (\d+)/);

  return {
    running,
    port,
    site: `http://${host}:${String(port)}/`,
    api: async <T>(path: string) =>
      (await (await fetch(`http://${host}:${httpPort}/api/${path}`)).json()) as T[],
    bot: (room, ...more) =>
      new Running(scope, program("hopline-bot"), [`${host}:${String(port)}/${room}`, ...more]),
  };
}

// A bot makes a race of one crossing, which starts when that many seats are taken.
export async function shortRace(
  server: Server,
  room: string,
  seats: number,
  ...words: (string | number)[]
): Promise<Running> {
  const shape = [
    "--mode",
    "race",
    "--seed",
    7,
    "--option",
    "rounds=1",
    "--option",
    "crossings=1",
    "--room-size",
    seats,
  ];
  const bot = server.bot(room, ...shape, ...words);

  await waitFor("the room", async () =>
    (await server.api<{ room: string }>("rooms")).some((each) => each.room === room),
  );
  return bot;
}
