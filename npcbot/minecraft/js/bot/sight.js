// Lines of sight: what someone is looking at, and whether a block can be seen.
const { Vec3 } = require('vec3')
const { wholeOf } = require('./double_chests')

const EYES = 1.62
const GAZE_RANGE = 48
const SEEN_THROUGH = /^(air|cave_air|void_air|water|barrier)$/
const NOT_CREATURES = /^(item|experience_orb|arrow|marker|fishing_bobber|area_effect_cloud|falling_block|.*_display|interaction)$/

/** @typedef {import('./wilderness').Land} Land */

/** @param {any} entity */
const describe = entity => ({
  name: entity.username ?? entity.name,
  position: entity.position.toArray(),
  entity: entity.id,
  player: entity.type === 'player',
  yaw: entity.yaw
})

/** @param {{name: string, position: Vec3}} block */
const describeBlock = ({ name, position }) => ({ name, position: position.toArray() })

/** Nearest first. @param {any} bot */
const creatures = bot => /** @type {any[]} */ (Object.values(bot.entities))
  .filter(entity => entity !== bot.entity && entity.name && !NOT_CREATURES.test(entity.name) && !entity.dead)
  .sort((one, other) => one.position.distanceTo(bot.entity.position) - other.position.distanceTo(bot.entity.position))

/**
 * The first of `others`, or else the block, that someone is looking at.
 * @param {Land} land @param {{position: Vec3, yaw: number, pitch: number}} viewer @param {any[]} others
 * @returns {{name: string, position: number[], entity?: number} | null}
 */
function gazeOf (land, { position: feet, yaw, pitch }, others) {
  const eyes = feet.offset(0, EYES, 0)
  const ray = new Vec3(-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch))
  for (let distance = 0; distance < GAZE_RANGE; distance += 0.1) {
    const point = eyes.plus(ray.scaled(distance))
    const hit = others.find(({ position, width, height }) => point.xzDistanceTo(position) < width / 2 + 0.3 && point.y > position.y && point.y < position.y + height)
    if (hit) return describe(hit)
    const name = land.name(point.floor())
    if (!SEEN_THROUGH.test(name)) return describeBlock({ name, position: wholeOf(land, point) })
  }
  return null
}

/** Whether a line from its eyes to the middle of a block, its top or a near side meets no other. @param {any} bot @param {Vec3} at */
function isInSight (bot, at) {
  const eyes = bot.entity.position.offset(0, EYES, 0)
  const [east, south] = [eyes.x - at.x, eyes.z - at.z].map(away => away > 0.5 ? 0.98 : 0.02)
  return [[0.5, 0.5, 0.5], [0.5, 0.98, 0.5], [east, 0.5, 0.5], [0.5, 0.5, south]].some(([x, y, z]) => {
    const way = at.offset(x, y, z).minus(eyes)
    return bot.world.raycast(eyes, way.unit(), way.norm())?.position.equals(at) !== false
  })
}

module.exports = { EYES, creatures, describe, describeBlock, gazeOf, isInSight }
