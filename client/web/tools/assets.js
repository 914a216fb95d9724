// Packs the game's sprites and sounds, and draws the pictures that home screens and chat programs ask for.
import { Resvg } from "@resvg/resvg-js";
import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { packOf, soundPackOf } from "../src/pack_names.js";

/** @typedef {import("./output.js").Output} Output */

export const assets = fileURLToPath(new URL("../../../assets", import.meta.url));

/**
 * Each file of that kind, by a name such as "ui/coin_0".
 * @param {string} top
 * @param {string} extension
 */
function filesIn(top, extension) {
  return readdirSync(join(assets, top))
    .sort()
    .flatMap((folder) => {
      const files = readdirSync(join(assets, top, folder)).filter((file) => file.endsWith(extension));
      return files.sort().map((file) => ({
        folder,
        name: `${folder}/${parse(file).name}`,
        bytes: readFileSync(join(assets, top, folder, file)),
      }));
    });
}

/** @param {Output} output */
export function packSprites(output) {
  /** @type {Record<string, Record<string, string>>} */
  const packs = {};
  for (const { name, bytes } of filesIn("sprites", ".svg"))
    (packs[packOf(name)] ??= {})[name] = bytes.toString().replaceAll("\n", "").replaceAll('"', "'");

  const urls = Object.entries(packs).map(
    ([pack, sprites]) =>
      /** @type {const} */ ([pack, output.addHashed(`${pack}.json`, JSON.stringify(sprites))]),
  );
  return Object.fromEntries(urls);
}

/**
 * Ogg files repeat a long header, which gzip takes out of them only when they are together.
 * @param {Output} output
 */
export function packSounds(output) {
  const effects = filesIn("sounds", ".ogg").filter(({ folder }) => folder !== "music");

  const packs = [...new Set(effects.map(({ name }) => soundPackOf(name)))].map((pack) => {
    const sounds = effects.filter(({ name }) => soundPackOf(name) === pack);
    const url = output.addHashed(`${pack}.pack`, Buffer.concat(sounds.map(({ bytes }) => bytes)));
    const sizes = Object.fromEntries(sounds.map(({ name, bytes }) => [name, bytes.length]));
    return /** @type {const} */ ([pack, { url, sizes }]);
  });
  return Object.fromEntries(packs);
}

/** @param {Output} output */
export function copyMusic(output) {
  const tunes = filesIn("sounds", ".ogg").filter(({ folder }) => folder === "music");
  return Object.fromEntries(
    tunes.map(({ name, bytes }) => [name, output.addHashed(`${parse(name).name}.ogg`, bytes)]),
  );
}

/**
 * A sprite with its corner there, as SVG.
 * @param {string} name
 * @param {number} x
 * @param {number} y
 */
function placed(name, x, y, scale = 1) {
  const href = `data:image/svg+xml;base64,${readFileSync(join(assets, "sprites", `${name}.svg`), "base64")}`;
  return `<image href="${href}" transform="translate(${String(x)} ${String(y)}) scale(${String(scale)})"/>`;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {string[]} parts
 */
function png(width, height, parts) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${String(width)}" height="${String(height)}">${parts.join("")}</svg>`;
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng();
}

/**
 * A home screen may cut it to a circle, so the frog keeps well inside.
 * @param {number} size
 */
export function icon(size) {
  const ground = '<rect width="100%" height="100%" fill="#2f8fc7"/>';
  return png(size, size, [ground, placed("ui/icon_0", size * 0.14, size * 0.14, (size * 0.72) / 128)]);
}

// What a link unfurls with.
export function card() {
  const traffic = [
    placed("crossing/truck_0", 40, 375),
    placed("crossing/car_1", 930, 375),
    placed("crossing/bus_0", 820, 503),
    placed("crossing/car_3", 190, 503),
  ];
  const frogs = ["poppy", "clover", "sunny", "indigo"].map((frog, index) =>
    placed(`frogs/${frog}-face_0`, 330 + 135 * index, 400 + 50 * (index % 2), 1.1),
  );
  return png(1200, 630, [
    placed("crossing/board_0", -40, 0),
    ...traffic,
    placed("ui/logo_0", 150, 70, 1.25),
    ...frogs,
  ]);
}
