// The tags that a client needs to know what can be climbed, mined fast or swum in.
//
// flying-squid ships 1.21.1's tags, by number. 1.21.3 renumbered blocks, items, entities and damage types, so as they
// come a ladder is not climbable and a lantern is. They are carried over by name.
const { data } = require('./registry')

/** @type {any} */
const older = require('minecraft-data')('1.21.1')

/** @param {any} version @param {string} registry @returns {string[] | undefined} */
function namesIn (version, registry) {
  const builtIn = { 'minecraft:block': 'blocks', 'minecraft:item': 'items', 'minecraft:entity_type': 'entities' }[registry]
  if (!builtIn) return version.loginPacket.dimensionCodec[registry]?.entries.map((/** @type {any} */ entry) => entry.key)
  const names = []
  for (const { id, name } of version[`${builtIn}Array`]) names[id] = name
  return names
}

const tags = require('flying-squid/src/lib/plugins/loginTags.json').tags.map((/** @type {any} */ { tagType, tags }) => {
  const [before, now] = [namesIn(older, tagType), namesIn(data, tagType)]
  if (!before || !now) return { tagType, tags }
  const numbers = new Map(now.map((name, id) => /** @type {const} */ ([name, id])).filter(Boolean))
  /** @param {number[]} entries */
  const renumber = entries => entries.flatMap(id => numbers.get(before[id]) ?? [])
  return { tagType, tags: tags.map((/** @type {any} */ { tagName, entries }) => ({ tagName, entries: renumber(entries) })) }
})

module.exports = { tags }
