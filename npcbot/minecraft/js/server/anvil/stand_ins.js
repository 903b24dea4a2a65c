// What stands in for a block of another version of the game, or of a mod.
const { data } = require('../registry')

/** @type {[RegExp, string][]} The first that matches, and that gives a block of ours, is used. */
const RULES = [
  [/^grass$|^bush$|_dry_grass$|^firefly_bush$/, 'short_grass'],
  [/^potted_/, 'flower_pot'],
  [/dandelion$|eyeblossom$/, 'dandelion'],
  [/^wildflowers$/, 'pink_petals'],
  [/^leaf_litter$|_flower$|_clump$|_sapling$|_button$|_sign$|_pressure_plate$/, 'air'],
  [/(?:^|_)(wall_torch|torch|chain|lantern|chest|lightning_rod)$/, '$1'],
  [/_bars$/, 'iron_bars'],
  [/_shelf$/, 'bookshelf'],
  [/_(log|wood|leaves|planks|fence|fence_gate|door|trapdoor)$/, 'oak_$1'],
  [/_(stairs|slab|wall)$/, 'cobblestone_$1'],
  [/_ore$|^(sulfur|cinnabar)$/, 'stone']
]
// The NPC takes this for something built, and leaves it alone.
const OTHERWISE = 'cobblestone'

/** @param {string} name Without `minecraft:`. */
function standInFor (name) {
  const own = name.replace(/.*:/, '')
  const [pattern, block] = RULES.find(([each]) => each.test(own)) ?? [/$/, OTHERWISE]
  const chosen = block.replace('$1', pattern.exec(own)?.[1] ?? '')
  return data.blocksByName[chosen] ? chosen : OTHERWISE
}

module.exports = { standInFor }
