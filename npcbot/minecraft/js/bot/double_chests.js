// A double chest is one chest, which is known by the position of its right half.
const { Vec3 } = require('vec3')

/** @type {Record<string, Vec3>} From the left half, by the way that it faces. */
const TO_THE_RIGHT_HALF = { north: new Vec3(1, 0, 0), east: new Vec3(0, 0, 1), south: new Vec3(-1, 0, 0), west: new Vec3(0, 0, -1) }

/** For any other block, its own position. @param {any} bot @param {Vec3} at @returns {Vec3} */
function wholeOf (bot, at) {
  const block = bot.blockAt(at, false)
  const { type, facing } = block?.name.endsWith('chest') ? block.getProperties() : { type: '', facing: '' }
  const other = type === 'left' && at.plus(TO_THE_RIGHT_HALF[facing])
  return other && bot.blockAt(other, false)?.name === block.name ? other : at
}

module.exports = { wholeOf }
