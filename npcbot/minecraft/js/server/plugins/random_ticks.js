// Random ticks, on which plants grow and farmland dries. Only the blocks that react to one are kept track of.
const { keyOf } = require('../terrain')

const BLOCKS_A_SECTION = 4096
const ACTIVE_WITHIN = 128

/** @typedef {import('vec3').Vec3} Vec3 */

/** @type {Plugin['server']} */
exports.server = serv => {
  /** @type {{blocks: RegExp, react: BlockTick}[]} */
  const reactions = []
  /** @type {Map<string, {position: Vec3, react: BlockTick}>} */
  const living = new Map()
  serv.onRandomTick = (blocks, react) => reactions.push({ blocks, react })

  /** @param {Vec3} position @param {BlockState} block */
  function note (position, { name }) {
    const react = reactions.find(({ blocks }) => blocks.test(name))?.react
    if (react) living.set(keyOf(position), { position, react })
    else living.delete(keyOf(position))
  }
  serv.on('blockChanged', note)
  serv.on('columnLoaded', (x, z) => {
    for (const position of serv.terrain.find(x, z, name => reactions.some(({ blocks }) => blocks.test(name)))) note(position, serv.terrain.get(position))
  })

  serv.on('tick', () => {
    for (const { position, react } of living.values()) {
      if (Math.random() >= serv.rules.randomTickSpeed / BLOCKS_A_SECTION) continue
      if (serv.players.some(player => player.position.xzDistanceTo(position) < ACTIVE_WITHIN)) react(position, serv.terrain.get(position))
    }
  })
}
