// The world from above, for the console's map.
const { Vec3 } = require('vec3')

const ABOVE = 20
const BELOW = 24
const UNSEEN = /^(.*air|barrier|light|short_grass)$/

/** @type {Record<string, Operation>} */
module.exports = {
  // For each column its top block's name and height, or null. Under a roof, the roof is left off.
  overview ({ bot }, { x, z, size }) {
    const feet = bot.entity.position.floored()
    const at = new Vec3(0, 0, 0)
    /** @param {number} bx @param {number} bz @param {number} from @param {number} to */
    const top = (bx, bz, from, to) => {
      const column = bot.world.getColumn(bx >> 4, bz >> 4)
      for (let y = from; column && y >= to; y--) {
        const name = bot.registry.blocksByStateId[column.getBlockStateId(at.set(bx & 15, y, bz & 15))]?.name
        if (name && !UNSEEN.test(name)) return [name, y]
      }
      return null
    }
    const roof = top(feet.x, feet.z, feet.y + ABOVE, feet.y + 2)
    const from = feet.y + (roof && !/leaves|log/.test(String(roof[0])) ? 1 : ABOVE)
    return Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, step) => top(x + step, z + row, from, feet.y - BELOW)))
  }
}
