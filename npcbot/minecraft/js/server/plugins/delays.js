// Blocks that act a few ticks after something has changed beside them, and places in which they don't.
const { keyOf, positionOf } = require('../terrain')

// The rest wait, so that a flood slows down and the world does not.
const MOST_A_TICK = 400

/** @typedef {import('vec3').Vec3} Vec3 */

/** @type {Plugin['server']} */
exports.server = serv => {
  /** @type {{blocks: RegExp, ticks: number, react: BlockTick}[]} */
  const reactions = []
  /** @type {Map<string, number>} The tick at which each is due. */
  const due = new Map()
  /** @type {Map<string, Vec3[]>} */
  const preserved = new Map()
  /** @param {BlockState} block */
  const reactionOf = ({ name }) => reactions.find(({ blocks }) => blocks.test(name))

  serv.onDisturbed = (blocks, ticks, react) => reactions.push({ blocks, ticks, react })
  serv.isPreserved = (/** @type {Vec3} */ at) => [...preserved.values()].some(([low, high]) => at.max(low).min(high).equals(at))

  serv.on('blockChanged', (position, block, before) => {
    if (block.name !== before.name) due.delete(keyOf(position))
  })
  serv.on('disturbed', (position, block) => {
    const reaction = reactionOf(block)
    if (reaction && !due.has(keyOf(position)) && !serv.isPreserved(position)) due.set(keyOf(position), serv.tickCount + reaction.ticks)
  })

  serv.on('tick', () => {
    for (const [key] of [...due].filter(([, tick]) => tick <= serv.tickCount).slice(0, MOST_A_TICK)) {
      due.delete(key)
      const block = serv.terrain.get(positionOf(key))
      reactionOf(block)?.react(positionOf(key), block)
    }
  })

  /** @param {Vec3[]} corners */
  const preserve = ([one, other]) => preserved.set(`${one}${other}`, [one.min(other), one.max(other)])

  // Our own command. A scene is drawn as it should stay, with sand in the air or water with no rim.
  serv.command('preserve', line => {
    preserve([line.blockPosition(), line.blockPosition()])
    return 'Nothing there will fall, flow or be blown up'
  })
  serv.command('unpreserve', line => {
    const [low, high] = [line.blockPosition(), line.blockPosition()]
    for (const [key, corners] of preserved) if (corners.every(at => at.max(low).min(high).equals(at))) preserved.delete(key)
    return 'Nothing there is preserved now'
  })

  serv.on('record', record => Object.assign(record, { due: [...due.keys()], preserved: [...preserved.values()].map(corners => corners.map(keyOf)) }))
  serv.on('restored', saved => {
    for (const key of saved.due ?? []) due.set(key, 0)
    for (const corners of saved.preserved ?? []) preserve(corners.map(positionOf))
  })
}
