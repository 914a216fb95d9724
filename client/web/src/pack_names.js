// Which pack holds a sprite or a sound. The bundler and the page must agree, so this is plain JavaScript for both.

/**
 * The menus show every game's icon, and only two games show a frog from its side. Behind a newcomer's lobby
 * there is only their own.
 * @param {string} name such as "crossing/car_0"
 */
export function packOf(name) {
  if (name.includes("/icon_")) return "ui";
  if (name.startsWith("frogs/clover-side_")) return "first-side";
  if (name.startsWith("frogs/") && name.includes("-side_")) return "sides";
  return name.slice(0, name.indexOf("/"));
}

/**
 * These are fetched after a match has begun: a game keeps its long sounds in a folder such as GAME-late.
 * @param {string} pack
 */
export function isLate(pack) {
  return pack.endsWith("-late") || pack === "party";
}

const lateSounds = ["ui/won", "ui/lost"];

// A lobby makes these, and should not fetch the rest of their folder for them.
const lobbySounds = ["party/emote", "party/hop"];

/** @param {string} name such as "ui/move" */
export function soundPackOf(name) {
  if (lobbySounds.includes(name)) return "ui";
  return lateSounds.includes(name) ? "ui-late" : name.slice(0, name.indexOf("/"));
}

// What every game needs. A game's own sprites come as soon as it is on show, which is behind its lobby, and its
// sounds when a first match counts down.
export const firstSpritePacks = ["ui", "frogs"];
export const firstSoundPacks = ["ui"];
