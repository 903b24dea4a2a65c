// A blast goes out in rays, each of which breaks blocks until their resistance has used it up.
const { Vec3 } = require('vec3')
const { isClear } = require('../collision')
const { data } = require('../registry')
const { AIR } = require('../states')
const { keyOf } = require('../terrain')

const STEP = 0.3
const FADING = 0.225
const RAYS = 600
const DAMAGE = { most: 22, behindCover: 0.1 }

/** Spread evenly over a sphere. @param {number} index */
function ray (index) {
  const y = 1 - 2 * (index + 0.5) / RAYS
  const turn = index * Math.PI * (3 - Math.sqrt(5))
  return new Vec3(Math.cos(turn) * Math.sqrt(1 - y * y), y, Math.sin(turn) * Math.sqrt(1 - y * y))
}

/** @type {Plugin['server']} */
exports.server = serv => {
  const { terrain } = serv

  /** @param {Vec3} centre @param {number} power */
  function blocksReached (centre, power) {
    /** @type {Map<string, Vec3>} */
    const reached = new Map()
    for (let index = 0; index < RAYS; index++) {
      const step = ray(index).scaled(STEP)
      for (let at = centre, left = power * (0.7 + 0.6 * Math.random()); left > 0; at = at.plus(step), left -= FADING) {
        const { name } = terrain.get(at)
        if (name.endsWith('air')) continue
        left -= (data.blocksByName[name].resistance + STEP) * STEP
        if (left > 0) reached.set(keyOf(at.floored()), at.floored())
      }
    }
    return [...reached.values()].filter(at => !serv.isPreserved(at))
  }

  serv.explode = (/** @type {Vec3} */ centre, /** @type {number} */ power) => {
    serv.playSound('entity.generic.explode', centre)
    for (const entity of Object.values(serv.entities)) {
      const closeness = 1 - entity.position.distanceTo(centre) / (2 * power)
      if (closeness <= 0) continue
      const isExposed = isClear(terrain, centre.offset(0, 1, 0), entity.position.offset(0, entity.height * 0.9, 0))
      serv.hurt(entity, DAMAGE.most * closeness * (isExposed ? 1 : DAMAGE.behindCover), 'explosion')
    }
    for (const at of serv.rules.mobGriefing ? blocksReached(centre, power) : []) {
      if (serv.slotsAt(at) || Math.random() < 1 / power) serv.breakBlock(at)
      else serv.setBlock(at, AIR)
    }
  }
}
