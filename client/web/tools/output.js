// The folder that is being made, with a gzipped twin for each file that gains by one.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";

/** @param {string | Uint8Array} content */
export function hashOf(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

export class Output {
  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
    this.draft = `${folder}.partial`;
    rmSync(this.draft, { recursive: true, force: true });
  }

  /**
   * @param {string} name
   * @param {string | Uint8Array} content
   */
  add(name, content) {
    const path = join(this.draft, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);

    if (![".png", ".ogg", ".woff", ".html"].includes(extname(name))) this.addTwin(name);
    return name;
  }

  /**
   * Zopfli's gzip is a twentieth smaller than zlib's, but slow, so what the last build made of the same content is kept.
   * @param {string} name
   */
  addTwin(name) {
    const path = join(this.draft, name);
    const earlier = join(this.folder, `${name}.gz`);

    if (name.startsWith("assets/") && existsSync(earlier)) copyFileSync(earlier, `${path}.gz`);
    else writeFileSync(`${path}.gz`, execFileSync("zopfli", ["--i1", "-c", path], { maxBuffer: Infinity }));
  }

  /**
   * Under a name that changes whenever its content does. Returns that.
   * @param {string} name
   * @param {string | Uint8Array} content
   */
  addHashed(name, content) {
    return this.add(`assets/${name.replace(".", `-${hashOf(content)}.`)}`, content);
  }

  // A server that is running never sees half of it.
  finish() {
    rmSync(this.folder, { recursive: true, force: true });
    renameSync(this.draft, this.folder);
  }
}
