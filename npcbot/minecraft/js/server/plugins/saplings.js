// Saplings grow into small trees, all of one shape. Dark oak needs four together, and is left out.
const { isLit } = require('../light')
const { AIR, SIDES, changed, stateOf } = require('../states')

const SAPLING = /^(oak|birch|spruce|jungle|acacia|cherry)_sapling$/
const LIGHT_TO_GROW = 9
const ODDS = { randomTick: 1 / 7, boneMeal: 0.45 }

/** @typedef {import('vec3').Vec3} Vec3 */

/** @type {Plugin['server']} */
exports.server = serv => {
  const { terrain } = serv

  /** @param {Vec3} position @param {string} wood */
  function growTree (position, wood) {
    const trunk = Array.from({ length: 4 + Math.floor(Math.random() * 3) }, (_, up) => position.offset(0, up, 0))
    const top = trunk[trunk.length - 1]
    if (trunk.some(at => terrain.get(at).solid && !terrain.get(at).name.endsWith('_leaves'))) return
    for (const at of trunk) serv.putBlock(at, stateOf(`${wood}_log`))
    serv.putBlock(position.plus(SIDES.down), stateOf('dirt'))
    for (let y = -2; y <= 1; y++) {
      const reach = y < 0 ? 2 : 1
      for (let x = -reach; x <= reach; x++) {
        for (let z = -reach; z <= reach; z++) {
          const isBareCorner = Math.abs(x * z) === reach ** 2 && (y === 1 || Math.random() < 0.5)
          if (!isBareCorner && terrain.get(top.offset(x, y, z)) === AIR) serv.putBlock(top.offset(x, y, z), stateOf(`${wood}_leaves`, { distance: '1' }))
        }
      }
    }
  }

  /** @param {Vec3} position @param {BlockState} sapling */
  function advance (position, sapling) {
    if (sapling.props.stage === '0') serv.putBlock(position, changed(sapling, { stage: '1' }))
    else growTree(position, sapling.name.replace('_sapling', ''))
  }

  serv.onRandomTick(SAPLING, (position, sapling) => {
    if (Math.random() < ODDS.randomTick && isLit(terrain, position.plus(SIDES.up), LIGHT_TO_GROW, { sky: serv.isDay() })) advance(position, sapling)
  })

  serv.onApply(/^bone_meal$/, (player, position, block) => {
    if (!SAPLING.test(block.name)) return false
    if (Math.random() < ODDS.boneMeal) advance(position, block)
    player.useUpOne()
    return true
  })
}
