// What stands in for a block of another version of the game, or of a mod.
const { data } = require('../registry')
// `npcbot import` reads the same table. The NPC takes its `otherwise` for something built, and leaves it alone.
const { rules, otherwise: OTHERWISE } = require('../../../../../game_api/knowledge/stand_ins.json')

/** @type {[RegExp, string][]} The first that matches, and that gives a block of ours, is used. */
const RULES = rules.map(([pattern, block]) => [new RegExp(pattern), block])

/** @param {string} name Without `minecraft:`. */
function standInFor (name) {
  const own = name.replace(/.*:/, '')
  const [pattern, block] = RULES.find(([each]) => each.test(own)) ?? [/$/, OTHERWISE]
  const chosen = block.replace('$1', pattern.exec(own)?.[1] ?? '')
  return data.blocksByName[chosen] ? chosen : OTHERWISE
}

module.exports = { standInFor }
