// What the server says of an entity, by the name that minecraft-data gives the field.

const TAMEABLE = /^(wolf|cat|parrot|horse|donkey|mule|llama)$/
/** @type {Record<string, number>} minecraft-data names no fields before 1.19.4. These held from 1.17 until then. */
const OLD_NUMBERS = { shared_flags: 0, air_supply: 1, custom_name: 2, health: 9, baby: 16, wool: 17, player_mode_customisation: 17, owneruuid: 18 }
// It came in with 1.17, and moved all later fields up by one.
const FROZEN_TICKS = 7

/** @param {any} bot @param {any} entity @param {string} key */
function field ({ registry }, { name = 'player', metadata }, key) {
  const keys = registry.entitiesByName[name]?.metadataKeys
  if (keys) return metadata[keys.indexOf(key)]
  if (key === 'owneruuid' && !TAMEABLE.test(name)) return undefined
  return metadata[OLD_NUMBERS[key] - Number(OLD_NUMBERS[key] > FROZEN_TICKS && registry.version['<']('1.17'))]
}

module.exports = { field }
