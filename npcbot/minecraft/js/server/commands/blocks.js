// setblock, fill and forceload.
const { Vec3 } = require('vec3')
const { data } = require('../registry')
const { AIR, changed } = require('../states')
const { Mistake } = require('./line')

const MOST_FILLED = 32768

/** @param {Server} serv */
module.exports = serv => {
  /** @param {Vec3} position @param {{state: BlockState, nbt: any}} block @param {string} mode */
  function put (position, { state, nbt }, mode) {
    const before = serv.terrain.get(position)
    if (mode === 'keep' && before !== AIR) return false
    if (mode === 'destroy' && before !== AIR) serv.breakBlock(position)
    serv.slotsAt(position)?.fill(null)
    const done = serv.putBlock(position, state)
    const slots = serv.slotsAt(position)
    for (const { Slot, id, count = 1 } of nbt.Items ?? []) {
      const name = String(id).replace(/^minecraft:/, '')
      if (slots && Slot in slots && data.itemsByName[name]) slots[Slot] = { name, count }
    }
    serv.emit('blockData', position, nbt)
    return done || Object.keys(nbt).length > 0
  }

  serv.command('setblock', line => {
    const [position, block] = [line.blockPosition(), line.block()]
    // Mojang's server shapes the new block to its neighbours first, so that half of a door takes after the other half.
    const toOtherHalf = block.state.name.endsWith('_door') && serv.otherHalfOf(block.state)
    const other = toOtherHalf && serv.terrain.get(position.plus(toOtherHalf))
    if (other && other.name.endsWith('_door') && other.props.half !== block.state.props.half) block.state = changed(other, { half: block.state.props.half })
    if (!put(position, block, line.more ? line.choice('replace', 'keep', 'destroy') : 'replace')) throw new Mistake('Could not set the block')
    serv.updateNeighbours(position)
    return `Changed the block at ${position.toArray().join(', ')}`
  })

  serv.command('fill', line => {
    const [one, other, block] = [line.blockPosition(), line.blockPosition(), line.block()]
    const mode = line.more ? line.choice('replace', 'keep', 'destroy', 'hollow', 'outline') : 'replace'
    const only = mode === 'replace' && line.more ? line.block().test : () => true
    const [low, high] = [one.min(other), one.max(other)]
    const volume = high.minus(low).offset(1, 1, 1).volume()
    if (volume > MOST_FILLED) throw new Mistake(`Too many blocks in the specified area (maximum ${MOST_FILLED}, specified ${volume})`)
    const filled = []
    for (let y = low.y; y <= high.y; y++) {
      for (let x = low.x; x <= high.x; x++) {
        for (let z = low.z; z <= high.z; z++) {
          const position = new Vec3(x, y, z)
          const inside = x > low.x && x < high.x && y > low.y && y < high.y && z > low.z && z < high.z
          if ((inside && mode === 'outline') || !only(serv.terrain.get(position))) continue
          if (put(position, inside && mode === 'hollow' ? { state: AIR, nbt: {} } : block, mode)) filled.push(position)
        }
      }
    }
    filled.forEach(serv.updateNeighbours)
    if (!filled.length) throw new Mistake('No blocks were filled')
    return `Successfully filled ${filled.length} block(s)`
  })

  // Every chunk can always be reached here, so a scene written for Mojang's server has nothing to ask for.
  serv.command('forceload', () => 'No chunks were marked for force loading')
}
