// Mobs that stand where they are summoned, fall, and can be killed.
const { Vec3 } = require('vec3')
const { advance } = require('../collision')
const { toNbt } = require('../text')

const TICKS_TO_FADE = 20

/** @type {Plugin['server']} */
exports.server = serv => {
  serv.spawnMob = (/** @type {string} */ name, /** @type {Vec3} */ position, /** @type {{tags?: string[], label?: Text}} */ { tags = [], label } = {}) => {
    /** @type {Entity} */
    const mob = Object.assign(serv.newEntity(name, position), { health: 20, tags })
    if (label) serv.show(mob, { custom_name: { type: 'optional_component', value: toNbt(label) } })
    let gone = Infinity
    mob.on('died', () => { gone = serv.tickCount + TICKS_TO_FADE })
    mob.on('tick', () => {
      if (serv.tickCount >= gone) return serv.removeEntity(mob)
      mob.velocity = new Vec3(mob.velocity.x * 0.6, (mob.velocity.y - 0.08) * 0.98, mob.velocity.z * 0.6)
      advance(serv.terrain, mob)
    })
    return mob
  }
}
