// Sand, gravel and the like fall when nothing is under them.
const { Vec3 } = require('vec3')
const { advance } = require('../collision')
const { AIR, SIDES, isReplaceable, stateOf } = require('../states')
const { MIN_Y } = require('../terrain')

const FALLS = /^(sand|red_sand|gravel)$|anvil$|_concrete_powder$/

/** @type {Plugin['server']} */
exports.server = serv => {
  const { terrain } = serv

  /** @param {BlockState} block @param {Vec3} position */
  function drop (block, position) {
    /** @type {Entity} */
    const falling = Object.assign(serv.newEntity('falling_block', position), { block, objectData: block.id, velocity: new Vec3(0, 0, 0) })
    falling.on('tick', () => {
      falling.velocity = new Vec3(0, (falling.velocity.y - 0.04) * 0.98, 0)
      advance(terrain, falling)
      if (!falling.onGround && falling.position.y >= MIN_Y) return
      serv.removeEntity(falling)
      const at = falling.position.floored()
      if (isReplaceable(terrain.get(at))) serv.setBlock(at, block)
      else serv.scatter({ name: block.name, count: 1 }, at)
    })
  }

  serv.onDisturbed(FALLS, 2, (position, block) => {
    if (!isReplaceable(terrain.get(position.plus(SIDES.down)))) return
    serv.setBlock(position, AIR)
    drop(block, position.offset(0.5, 0, 0.5))
  })

  serv.on('record', record => {
    record.falling = Object.values(serv.entities).flatMap(({ block, position }) => block ? [{ name: block.name, position: position.toArray() }] : [])
  })
  serv.on('restored', ({ falling = [] }) => {
    for (const { name, position: [x, y, z] } of falling) drop(stateOf(name), new Vec3(x, y, z))
  })
}
