// Where someone can be set down safely.
const { Vec3 } = require('vec3')
const { isCube, fluidIn } = require('./states')
const { MIN_Y, MAX_Y } = require('./terrain')

const UNSAFE = /^(magma_block|barrier|.*fire|cobweb|sweet_berry_bush|powder_snow|wither_rose)$|_leaves$/

/** @typedef {import('./terrain').Terrain} Terrain */

/** @param {BlockState} block */
const isRoom = block => !block.solid && !fluidIn(block) && !UNSAFE.test(block.name)

/** @param {Terrain} terrain @param {Vec3} feet */
function isSafe (terrain, feet) {
  const floor = terrain.get(feet.offset(0, -1, 0))
  return isCube(floor) && !UNSAFE.test(floor.name) && isRoom(terrain.get(feet)) && isRoom(terrain.get(feet.offset(0, 1, 0)))
}

/** The nearest safe spot straight above or below. @param {Terrain} terrain @param {Vec3} spot @param {number} range */
function footingNear (terrain, spot, range) {
  const heights = Array.from({ length: 2 * range + 1 }, (_, index) => index % 2 ? (index + 1) / 2 : -index / 2)
  return heights.map(dy => spot.offset(0, dy, 0)).find(feet => isSafe(terrain, feet)) ?? null
}

/** The ground under the open sky or under a tree, if it is safe. @param {Terrain} terrain @param {number} x @param {number} z */
function surfaceAt (terrain, x, z) {
  for (let y = MAX_Y; y >= MIN_Y; y--) {
    const block = terrain.get(new Vec3(x, y, z))
    if (isRoom(block) || block.name.endsWith('_leaves')) continue
    const feet = new Vec3(x + 0.5, y + 1, z + 0.5)
    return isSafe(terrain, feet) && !block.name.endsWith('_log') ? feet : null
  }
  return null
}

module.exports = { footingNear, surfaceAt }
