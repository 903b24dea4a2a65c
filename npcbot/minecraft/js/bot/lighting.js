// Where torches are needed. Light is worked out from the blocks, since not every server sends it.
const { DOOR } = require('./doors')
const { vec } = require('./job')
const { sectionsNear, bestBlocks } = require('./search')
const { Land, FACES, SIDEWAYS } = require('./wilderness')

const TORCH = 14
// Monsters spawn below 8 before Minecraft 1.18, and only at 0 since. A little more than that looks lit.
const ENOUGH = { outdoors: 4, indoors: 8 }
const HIGHEST_CLIMB = 8

/** @typedef {import('vec3').Vec3} Vec3 */

/** Every spot within the radius that can be walked to. @param {Land} land @param {Vec3} start @param {number} radius */
function floorsAround (land, start, radius) {
  /** @param {Vec3} at */
  const passable = at => !land.solid(at) || DOOR.test(land.name(at))
  /** @param {Vec3} at */
  const standable = at => passable(at) && passable(at.offset(0, 1, 0)) && !passable(at.offset(0, -1, 0))
  const reached = new Map([[String(start), start]])
  for (const feet of reached.values()) {
    for (const side of SIDEWAYS) {
      const next = [0, 1, -1, -2].map(dy => feet.plus(side).offset(0, dy, 0)).find(standable)
      if (next && next.xzDistanceTo(start) <= radius && Math.abs(next.y - start.y) <= HIGHEST_CLIMB) reached.set(String(next), next)
    }
  }
  return [...reached.values()].filter(at => standable(at) && !land.liquid(at))
}

/** Adds a lamp's light to `levels`. @param {Land} land @param {Map<string, number>} levels @param {Vec3} lamp @param {number} brightness */
function shine (land, levels, lamp, brightness) {
  const front = [{ at: lamp, level: brightness }]
  for (const { at, level } of front) {
    if (level <= (levels.get(String(at)) ?? 0)) continue
    levels.set(String(at), level)
    for (const next of FACES.map(side => at.plus(side))) if (land.kind(next.x, next.y, next.z)?.transparent) front.push({ at: next, level: level - 1 })
  }
}

/** @type {Record<string, Operation>} */
module.exports = {
  // Spots for torches, after which no floor within the radius is dark.
  dark_spots (avatar, { around, radius }) {
    const { bot } = avatar
    const land = new Land(avatar)
    const centre = vec(around).offset(0, 0.6, 0).floored()
    /** @type {Map<string, number>} */
    const levels = new Map()
    const names = bot.registry.blocksArray.filter((/** @type {any} */ { emitLight, name }) => emitLight >= 10 && name !== 'light').map((/** @type {any} */ { name }) => name)
    const range = centre.distanceTo(bot.entity.position) + radius + TORCH
    for (const { name, position } of bestBlocks(bot, sectionsNear(bot, range), { names, radius: range, limit: 150 }, () => 0)) {
      shine(land, levels, position, bot.registry.blocksByName[name].emitLight)
    }
    /** @param {Vec3} at */
    const isIndoors = at => [2, 3, 4, 5, 6].some(up => land.solid(at.offset(0, up, 0)) && !land.name(at.offset(0, up, 0)).endsWith('_leaves'))
    const needs = floorsAround(land, centre, radius).map(at => ({ at, level: isIndoors(at) || bot.registry.version['<']('1.18') ? ENOUGH.indoors : ENOUGH.outdoors }))
    /** @param {Vec3} at */
    function takesTorch (at) {
      const floor = bot.blockAt(at.offset(0, -1, 0), false)
      const inTheWay = SIDEWAYS.some(side => DOOR.test(land.name(at.plus(side)))) ||
        Object.values(bot.players).some((/** @type {any} */ { entity }) => entity && entity !== bot.entity && entity.position.distanceTo(at.offset(0.5, 0, 0.5)) < 1.2)
      return /air$|^(short_)?grass$/.test(land.name(at)) && floor.shapes.join() === '0,0,0,1,1,1' && !floor.name.endsWith('_leaves') && !inTheWay && !land.keptOff(at)
    }
    const usable = new Set(needs.map(({ at }) => at).filter(takesTorch))
    const torches = []
    for (;;) {
      const dark = needs.filter(({ at, level }) => (levels.get(String(at)) ?? 0) < level).map(({ at }) => at)
      const options = dark.filter(at => usable.has(at))
      if (!options.length) return torches
      const every = Math.ceil(options.length / 200)
      const [{ at }] = options.filter((_, index) => index % every === 0)
        .map(at => ({ at, lights: dark.filter(other => other.manhattanDistanceTo(at) <= TORCH - ENOUGH.outdoors).length }))
        .sort((one, other) => other.lights - one.lights)
      shine(land, levels, at, TORCH)
      torches.push(at.toArray())
    }
  }
}
