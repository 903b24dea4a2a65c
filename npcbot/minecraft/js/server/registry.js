// The game's data at the embedded world's version.

// Not 1.21.4: minecraft-data gives that version 1.21.3's registries, on which Mojang's client is reported to crash.
const VERSION = '1.21.3'

/** @type {any} */
const data = require('prismarine-registry')(VERSION)
// minecraft-data files the ores under this "material" and leaves out the better pickaxes' speeds.
data.materials.incorrect_for_wooden_tool = data.materials['mineable/pickaxe']

/** @type {any} */
const Block = require('prismarine-block')(data)
/** @type {any} */
const Column = /** @type {any} */ (require('prismarine-chunk'))(data)

/**
 * An entry's number in one of the registries that are sent at login.
 * @param {string} registry
 * @param {string} name
 * @returns {number}
 */
function sentId (registry, name) {
  const { entries } = data.loginPacket.dimensionCodec[`minecraft:${registry}`]
  return entries.findIndex((/** @type {{key: string}} */ entry) => entry.key === `minecraft:${name}`)
}

const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator']
const DIFFICULTIES = ['peaceful', 'easy', 'normal', 'hard']

module.exports = { VERSION, data, Block, Column, sentId, GAME_MODES, DIFFICULTIES }
