// The folder that is being made, with a gzipped twin for each file that gains by one.
import { createHash } from "node:crypto";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { gzipSync } from "node:zlib";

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

    if (![".png", ".ogg", ".woff", ".html"].includes(extname(name)))
      writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
    return name;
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
