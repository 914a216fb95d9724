// Someone at the game's own window, on a display of the test's own, with keys and a pad.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import {
  program,
  type ResultLine,
  Running,
  type Scope,
  scratchFolder,
  startDisplay,
  waitFor,
} from "./programs";

export class Desktop {
  private constructor(
    private readonly env: Record<string, string>,
    readonly data: string,
    private readonly running: Running,
  ) {}

  static async start(scope: Scope, words: (string | number)[]): Promise<Desktop> {
    const env = { DISPLAY: await startDisplay(scope), SDL_RENDER_DRIVER: "software" };
    const data = scratchFolder(scope);
    const withPad = { ...env, LD_PRELOAD: program("virtual-pad.so") };
    const running = new Running(scope, program("hopline"), [...words, "--mute", "--data-dir", data], withPad);

    const desktop = new Desktop(env, data, running);
    await desktop.shows("Lobby");
    desktop.run("xdotool", "search", "--name", "Hopline", "windowfocus", "--sync");
    return desktop;
  }

  run(command: string, ...words: string[]): string {
    return spawnSync(command, words, {
      env: { ...process.env, ...this.env },
      encoding: "utf8",
    }).stdout.trim();
  }

  async shows(heading: string): Promise<void> {
    const isOnShow = () => {
      assert.equal(this.running.process.exitCode, null, `the game has ended: ${this.running.output}`);
      return this.run("xdotool", "search", "--onlyvisible", "--name", `Hopline - ${heading}`) !== "";
    };
    await waitFor(`the window's ${heading}`, isOnShow, 240);
  }

  press(...keys: string[]): void {
    this.run("xdotool", "key", "--delay", "120", ...keys);
  }

  // See tests/pad/virtual_pad.cpp.
  pushPad(button: "A" | "up"): void {
    this.running.process.kill(button === "A" ? "SIGUSR1" : "SIGUSR2");
  }

  // As a camera would.
  scan(): string {
    return this.run(
      "sh",
      "-c",
      "xwd -root -silent | convert xwd:- png:- | zbarimg --quiet --raw --nodbus -Sdisable -Sqr.enable png:-",
    );
  }

  // Of the replay that it has kept, played through again.
  async lastHash(): Promise<string> {
    const save =
      "import sqlite3, sys; open(sys.argv[2], 'wb').write(sqlite3.connect(sys.argv[1]).execute('SELECT replay FROM runs').fetchone()[0])";
    const file = join(this.data, "race.hopreplay");
    await waitFor(
      "its replay",
      () => spawnSync("python3", ["-c", save, join(this.data, "profile.sqlite"), file]).status === 0,
    );

    const [line = ""] = execFileSync(program("hopline"), ["replay", "--check", file], {
      encoding: "utf8",
    }).split("\n");
    return (JSON.parse(line) as ResultLine).hash;
  }
}
